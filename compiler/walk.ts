// Walks and groups things without recursing, since chains of nodes may be long.

export interface Sorted<T> {
  /** Each item comes after all that it leads to. Incomplete if there is a cycle. */
  readonly order: T[];
  readonly cycle?: T[];
}

/** A depth-first walk from each root in turn, which takes an item's successors in the order given. */
export function postOrder<T>(roots: Iterable<T>, successorsOf: (item: T) => Iterable<T>): Sorted<T> {
  const order: T[] = [];
  const finished = new Map<T, boolean>();
  const path: T[] = [];
  const pending: Iterator<T>[] = [roots[Symbol.iterator]()];
  while (pending.length > 0) {
    const next = pending[pending.length - 1].next();
    if (next.done) {
      pending.pop();
      for (const item of path.splice(-1)) {
        finished.set(item, true);
        order.push(item);
      }
    } else if (!finished.has(next.value)) {
      finished.set(next.value, false);
      path.push(next.value);
      pending.push(successorsOf(next.value)[Symbol.iterator]());
    } else if (!finished.get(next.value)) {
      return { order, cycle: path.slice(path.indexOf(next.value)) };
    }
  }
  return { order };
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The item's place in the list, at whose end it is put if it is not there yet. */
export function placeIn<T>(list: T[], item: T): number {
  return list.includes(item) ? list.indexOf(item) : list.push(item) - 1;
}
