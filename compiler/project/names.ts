// Keeps the names of a project's things apart.

/** `name`, or else "name 2", "name 3" and so on. */
export function freeName(name: string, taken: Iterable<{ readonly name: string }>): string {
  const names = new Set(Array.from(taken, (thing) => thing.name));
  let free = name;
  for (let n = 2; names.has(free); n++) free = `${name} ${n}`;
  return free;
}
