// Which versions are let go as they grow old.

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Up to each age, one version is kept from each stretch of this length. */
const STRETCHES = [
  { upTo: HOUR, length: 1 },
  { upTo: 2 * DAY, length: HOUR },
  { upTo: 60 * DAY, length: DAY },
  { upTo: Infinity, length: 7 * DAY },
];
/** However old they are, as they are when someone comes back to a project. */
const ALWAYS_KEPT = 20;

/** Takes them from the newest. The last of each stretch stays, and so does any that has a name. */
export function tooOld<Version extends { readonly time: number; readonly name?: string }>(
  versions: readonly Version[],
  now: number,
): Version[] {
  const seen = new Set<string>();
  return versions.slice(ALWAYS_KEPT).filter(({ time, name }) => {
    const { length } = STRETCHES.find(({ upTo }) => now - time < upTo) ?? STRETCHES[0];
    const stretch = `${length} ${Math.floor(time / length)}`;
    return name === undefined && seen.size === seen.add(stretch).size;
  });
}
