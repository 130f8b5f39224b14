// Brings a level's file and the designer's changes to its scene together. The file has its way only where it has changed.
import { alike, isRecord, tidied } from '../../plain-data.ts';
import { layersOf, type Scene } from '../../project/project.ts';
import { type Pair, point, type Source } from '../../project/schema-terms.ts';

/** `gave` is what the file said at the last import, and `now` what it says. */
export function followed<Now extends object>(old: object | undefined, gave: unknown, now: Now): Now {
  const [was, said] = [new Map(Object.entries(isRecord(gave) ? gave : {})), new Map(Object.entries(now))];
  const changed = [...new Set([...was.keys(), ...said.keys()])].filter(
    (key) => !old || !alike(was.get(key), said.get(key)),
  );
  return tidied({ ...old, ...Object.fromEntries(changed.map((key) => [key, said.get(key)])) }) as Now;
}

/** What has no source is the designer's. It moves with the level, if that has grown to the left or upwards. */
export function ownOf(scene: Scene, origin: Pair): Pick<Scene, 'layers' | 'instances'> {
  const before = point.catch(origin).parse(scene.source?.gave?.origin);
  const moved = ([x, y]: Pair = [0, 0]): Pair => [x + origin[0] - before[0], y + origin[1] - before[1]];
  const own = <T extends { source?: Source }>(all: Record<string, T>, move: (one: T) => T): Record<string, T> =>
    Object.fromEntries(
      Object.entries(all).flatMap(([id, one]) =>
        one.source ? [] : [[id, String(before) === String(origin) ? one : move(one)]],
      ),
    );
  return {
    layers: own(scene.layers, (one) =>
      one.tiles ? { ...one, tiles: { ...one.tiles, offset: moved(one.tiles.offset) } } : one,
    ),
    instances: own(scene.instances, (one) => ({ ...one, at: moved(one.at) })),
  };
}

/** The ids of the layers, from the back. If the file's order has changed, each of the designer's follows the one that it did. */
export function orderOf(old: Scene, imported: readonly string[]): string[] {
  const before = layersOf(old)
    .map(([id]) => id)
    .filter((id) => !old.layers[id].source || imported.includes(id));
  if (alike(old.source?.gave?.layers, imported) && imported.every((id) => before.includes(id))) return before;
  const order = [...imported];
  before.forEach((id, place) => old.layers[id].source ?? order.splice(order.indexOf(before[place - 1]) + 1, 0, id));
  return order;
}
