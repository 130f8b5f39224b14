// The Drop Zone part.
import { NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { DROP_ZONE, Zones } from './zones.ts';

export const dropZone = defineNode({
  id: 'pointer/drop-zone',
  kind: 'part',
  title: 'Drop Zone',
  summary: 'Takes a Draggable whose middle is let go on its Body or its picture, or that begins there.',
  keywords: ['slot', 'socket', 'drag and drop', 'inventory', 'target', 'pile', 'receive'],
  subtitle: 'accepts',
  graphs: ['object'],
  single: true,
  ...DROP_ZONE,
  install: (part, game) => void game.service(Zones).all.push(part),
  loops: {
    meet({ table, state }, game) {
      for (let row = table.first, rows = table.started; row < rows; row++)
        for (const item of state.held.data[row])
          if (game.instances.rowOf(item) === NONE) game.service(Zones).release(table.id.data[row], item);
    },
  },
});
