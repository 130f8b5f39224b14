// Remembers what a function gave for each thing.

/** For a function of one thing that never changes. */
export function once<Thing extends object, T>(work: (thing: Thing) => T): (thing: Thing) => T {
  const results = new WeakMap<Thing, T>();
  return (thing) => {
    if (!results.has(thing)) results.set(thing, work(thing));
    return results.get(thing) as T;
  };
}
