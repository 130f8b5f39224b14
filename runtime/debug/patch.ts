// The difference between two values of plain data. What a patch does not touch stays the same object.

export type Patch = { readonly to: unknown } | { readonly within: readonly (readonly [key: string, patch: Patch])[] };

/** A list in which more than this many items differ, such as a map's cells after a fill, is sent whole. */
const MAX_CHANGES = 20_000;

type Holder = Record<string, unknown>;

function haveOneShape(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) return Array.isArray(a) && Array.isArray(b) && a.length === b.length;
  const [own, others] = [Object.keys(a), Object.keys(b)];
  return own.length === others.length && own.every((key, place) => key === others[place]);
}

/** Gives nothing if they hold the same. */
export function difference(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!haveOneShape(before, after)) return { to: after };
  const within: [string, Patch][] = [];
  for (const key of Array.isArray(after) ? after.keys() : Object.keys(after as Holder)) {
    const patch = difference((before as Holder)[key], (after as Holder)[key]);
    if (patch) within.push([String(key), patch]);
    if (within.length > MAX_CHANGES) return { to: after };
  }
  return within.length > 0 ? { within } : undefined;
}

export function patched(before: unknown, patch: Patch | undefined): unknown {
  if (!patch) return before;
  if ('to' in patch) return patch.to;
  const changes = Object.fromEntries(
    patch.within.map(([key, inner]) => [key, patched((before as Holder)[key], inner)]),
  );
  return Array.isArray(before) ? Object.assign(before.slice(), changes) : { ...(before as Holder), ...changes };
}
