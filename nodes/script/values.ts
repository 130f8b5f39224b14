// Values on their way between a script and the world. Types are not checked when a script is compiled, so they are here.
import { copyPlain, formatNumber, type Game, NONE, type Plain, type Vector } from '../../runtime/index.ts';

const ITEMS_PER_STEP = 4;

export function show(value: unknown): string {
  if (typeof value === 'number') return formatNumber(value);
  return typeof value === 'object' ? JSON.stringify(value) : String(value as string);
}

export function finite(value: unknown, what: string): number {
  if (!Number.isFinite(value)) throw new Error(`${what} is ${show(value)}, which is not a number.`);
  return value as number;
}

export function point(value: unknown): Vector {
  if (typeof value !== 'object' || !value) throw new Error(`${show(value)} is not a point, such as { x: 0, y: 0 }.`);
  return { x: finite((value as Vector).x, 'x'), y: finite((value as Vector).y, 'y') };
}

/** A copy, since a script may keep or change what it is given. */
export function copied({ budget }: Game, value: Plain): Plain {
  if (Array.isArray(value)) budget.charge(value.length, ITEMS_PER_STEP);
  return copyPlain(value);
}

/** What a script gave, as a value of a port's type. */
export function typed(game: Game, type: string, value: unknown): Plain {
  const { assets, records } = game.description;
  if (type === 'boolean') return Boolean(value);
  if (type === 'text' || type === 'choice') return show(value);
  if (type === 'object') return game.instances.objects[Number(value)]?.index ?? NONE;
  if (type === 'image' || type === 'sound') return assets[Number(value)]?.kind === type ? Number(value) : NONE;
  if (type === 'vector') return { x: Number((value as Vector).x), y: Number((value as Vector).y) };
  if (type.startsWith('record:')) {
    const given = (value ?? {}) as Record<string, unknown>;
    const stray = Object.keys(given).find((key) => !records[type].some((field) => field.key === key));
    if (stray !== undefined) throw new Error(`a record has no "${stray}". Take its keys from fields, in [brackets].`);
    const fields = records[type].map(({ key, type: own, initial }) => [
      key,
      Object.hasOwn(given, key) ? typed(game, own, given[key]) : initial,
    ]);
    return Object.fromEntries(fields) as Plain;
  }
  if (!type.startsWith('list:')) return Number(value);
  if (!Array.isArray(value)) throw new Error(`a list was set to ${show(value)}. Give it an array.`);
  return Array.from(game.budget.grown(value), (item) => typed(game, type.slice('list:'.length), item));
}

const UNCHANGEABLE =
  'what is declared outside the node cannot change, as it is not saved with the game. Keep it in state.';

const UNFREEZABLE = /(ArrayBuffer|Iterator|Iterator Helper|Generator)\]$/;

export function refuseChange(): never {
  throw new Error(UNCHANGEABLE);
}

function isBuiltIn(value: object): boolean {
  const maker = typeof value === 'function' ? value : Object.hasOwn(value, 'constructor') && value.constructor;
  return typeof maker === 'function' && Function.prototype.toString.call(maker).includes('[native code]');
}

/** Freezes what a script's top level declared, and all within it. A Map or a Set loses the methods that change it. */
export function freezeAll(roots: readonly unknown[]): void {
  const found = new Set(roots);
  for (const value of found) {
    if (Object(value) !== value || isBuiltIn(value as object)) continue;
    if (ArrayBuffer.isView(value) || UNFREEZABLE.test(Object.prototype.toString.call(value)))
      throw new Error(`a typed array or an iterator could change, and ${UNCHANGEABLE} For a fixed list, use an array.`);
    if (value instanceof RegExp) {
      // Such a one remembers where it last matched. Its other methods begin afresh, or run to the end.
      if (value.global || value.sticky) Object.defineProperty(value, 'test', { value: refuseChange });
      continue;
    }
    for (const property of Object.values(Object.getOwnPropertyDescriptors(value))) found.add(property.value);
    const isCollection = [Map, Set, WeakMap, WeakSet].some((kind) => value instanceof kind);
    if (value instanceof Map || value instanceof Set) for (const entry of value) found.add(entry);
    if (isCollection && !Object.isFrozen(value))
      for (const name of ['set', 'add', 'delete', 'clear']) Object.defineProperty(value, name, { value: refuseChange });
    Object.freeze(value);
  }
}
