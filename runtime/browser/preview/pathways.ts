// Reads from a part's fields the way that its instance has before it. It is here, and not with the nodes, so that no export holds it.
import { piecesOf, type Plain, type Vector } from '../../index.ts';

type Pathway = (read: (field: string) => Plain, here: Vector) => readonly Vector[];

/** By the type of a part. */
export const PATHWAYS = new Map<string, Pathway>([
  [
    'ai/pathfind-to',
    (read, here) => [here, ...(read('outputs.path') as unknown as Vector[]).slice(read('state.next') as number)],
  ],
  [
    'movement/follow-path',
    (read, here) => {
      // The Curve that it follows shows the way already.
      if (read('state.lane')) return [];
      const start = read('state.isPlaced') ? { x: read('state.x') as number, y: read('state.y') as number } : here;
      const pieces = piecesOf(
        read('inputs.path') as unknown as Vector[],
        read('inputs.curved') === true,
        read('inputs.repeat') === 'loop',
      );
      return pieces.map(({ x, y }) => ({ x: start.x + x, y: start.y + y }));
    },
  ],
]);
