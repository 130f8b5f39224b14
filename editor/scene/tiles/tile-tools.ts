// What the pointer does with the brush, the rectangle, the fill, the eraser and the picker.
import { lookUp } from '../../../compiler/project/project.ts';
import { NONE } from '../../../runtime/index.ts';
import type { Point } from '../../graph/geometry.ts';
import { transact } from '../../project/store.ts';
import { notify } from '../../shell/notices.ts';
import { tilesOf } from '../layer-edits.ts';
import { mapOf } from '../layer-maps.ts';
import { minus } from '../points.ts';
import type { Block, Drag, Pointing, Sight } from '../sight.ts';
import { setTool, type TileTool } from '../tools.ts';
import { choosePaint, paintFor } from './stamps.ts';
import { stampIn, Stroke } from './stroke.ts';

export function cellAt({ project, scene, layer = '', shift }: Sight, point: Point): Point {
  return mapOf(project, scene, layer).grid.locate(...minus(point, shift));
}

function dragBlock(sight: Sight, from: Point, take: (block: Block) => void): Drag {
  const drag: Drag = {
    block: [from, from],
    move: ({ point }) => void (drag.block = [from, cellAt(sight, point)]),
    end: () => take(drag.block ?? [from, from]),
  };
  return drag;
}

/** Alt picks with any of them, and Shift erases. */
export function pressTiles(sight: Sight, { point, free: picks, shift }: Pointing, tool: TileTool): Drag {
  const { project, scene, layer = '' } = sight;
  const record = lookUp(scene.layers, layer);
  const [tiles, from] = [tilesOf(scene, layer), cellAt(sight, point)];
  if (tool === 'pick' || picks) {
    return dragBlock(sight, from, (block) => {
      const stamp = stampIn(mapOf(project, scene, layer), block);
      if (stamp.every((row) => row.every((tile) => tile === NONE)))
        return notify('info', `${record?.name ?? scene.name} has no tile there.`);
      choosePaint(tiles, stamp);
      if (tool === 'pick' || tool === 'erase') setTool({ kind: 'brush' });
    });
  }
  if (!record || record.locked) {
    notify(
      'error',
      record
        ? `The layer ${record.name} is locked. Unlock it, or choose another.`
        : `${scene.name} has no layer to paint on. Add one.`,
    );
    return {};
  }
  const erases = tool === 'erase' || shift;
  const stroke = new Stroke(project, scene, layer, paintFor(tiles), erases);
  const end = (): void => void transact(erases ? 'Erase tiles' : 'Paint tiles', stroke.finish());
  if (tool === 'rectangle') return dragBlock(sight, from, (block) => (stroke.rectangle(block), end()));
  if (tool === 'fill') stroke.fill(from);
  else stroke.line([from, from]);
  let last = from;
  const move = ({ point: to }: Pointing): void => {
    const cell = cellAt(sight, to);
    if (String(cell) !== String(last)) stroke.line([last, (last = cell)]);
  };
  return { move: tool === 'fill' ? undefined : move, end, cancel: () => stroke.map.reset() };
}
