// Makes the objects through which generated code passes numbers to a node's own code.

const prototypes = new Map<string, object>();

/**
 * A copy that shares its layout only with others of its `kind`. Engines give all plain `{ x, y }` one layout, and once
 * any of them has held something other than a number, every write of a fraction to any of them allocates.
 */
export function ownLayout(kind: string, record: object): object {
  const prototype = prototypes.get(kind) ?? {};
  prototypes.set(kind, prototype);
  const copy = Object.create(prototype) as Record<string, unknown>;
  for (const [name, value] of Object.entries(record) as [string, unknown][]) {
    copy[name] = typeof value === 'object' && value !== null && !Array.isArray(value) ? ownLayout(kind, value) : value;
  }
  return copy;
}
