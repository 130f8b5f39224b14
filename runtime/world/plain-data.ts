// Plain data, the only kind of value that the world holds, with its deep copy and comparison.

export type Plain = number | boolean | string | null | undefined | Plain[] | { [key: string]: Plain };

export interface Vector {
  x: number;
  y: number;
}

const MAX_DEPTH = 64;

/** Copies plain data. Throws on anything else, since that could not be saved or rewound. */
export function copyPlain<T>(value: T, depth = 0): T {
  if (typeof value !== 'object' || value === null) {
    if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint') {
      throw new Error(`a ${typeof value} cannot be kept. Use numbers, text, lists and plain objects`);
    }
    return value;
  }
  if (depth > MAX_DEPTH) throw new Error(`data that contains itself, or is over ${MAX_DEPTH} deep, cannot be kept`);
  if (Array.isArray(value)) return Array.from(value, (item: unknown) => copyPlain(item, depth + 1)) as T;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) {
    throw new Error(`a ${value.constructor.name} cannot be kept. Use numbers, text, lists and plain objects`);
  }
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyPlain(item, depth + 1)])) as T;
}

/** Whether two values hold the same, however deep. The order of a record's fields does not matter. */
export function samePlain(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [left, right] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(left);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(right).length) return false;
  return keys.every((key) => key in right && samePlain(left[key], right[key]));
}
