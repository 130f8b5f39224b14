// Takes stock of a game's world: its memory, and how much there is of each thing.
import type { Game } from '../game.ts';
import { bytesOf, type SizeRow, sizeRow } from './figures.ts';

/** The world's memory, by graph. */
export function worldMemoryOf({ instances, world }: Game): SizeRow {
  const graphs = instances.tables.map(({ graph: { id, name }, bytes, count }) => ({
    id,
    name,
    bytes: count && bytes,
    rows: [],
  }));
  return sizeRow('world', [...graphs, sizeRow('engine', [], world.bytes - bytesOf(graphs))]);
}

/** What can be counted with no screen. */
export function countsOf({ instances, touches, flows }: Game): Record<string, number> {
  return {
    instances: instances.objects.reduce((sum, { count }) => sum + count, 0),
    'collision pairs': touches.pairs,
    'waiting flows': flows.count,
  };
}
