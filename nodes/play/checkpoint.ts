// The Checkpoint part.
import { Box, measureInstance, NOBODY, NONE, orPlayers } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { groupOrPlayers, ofEvent } from '../engine-ports.ts';
import { boolean, flow, instance } from '../ports.ts';
import { Vitals } from './vitals.ts';

const own = new Box();
const visitor = new Box();

export const checkpoint = defineNode({
  id: 'play/checkpoint',
  kind: 'part',
  title: 'Checkpoint',
  summary: 'Whoever touches this, and has a Respawn part, comes back here from then on.',
  keywords: ['save point', 'flag', 'respawn point', 'continue', 'progress', 'lap'],
  subtitle: 'for',
  graphs: ['object'],
  needs: ['physics/body'],
  acts: true,
  single: true,
  inputs: { for: groupOrPlayers('Whose checkpoint it is.', { needs: 'play/respawn' }) },
  outputs: {
    reached: flow({ summary: 'Fires when it takes the place of another checkpoint, or of the start.' }),
    isCurrent: boolean(false, { summary: 'Whether the last to reach it still comes back here.' }),
    by: ofEvent('other', instance({ advanced: true })),
  },
  state: { holder: 0 },
  install({ index, id, table, active, config, outputs, state }, game) {
    const { instances } = game;
    game.touches.watch({
      node: index,
      id,
      table,
      active,
      other: orPlayers(config.for),
      began({ row, other }) {
        const [otherTable, otherRow] = [instances.runningTable(other), instances.rowOf(other)];
        const { home } = game.service(Vitals).of(otherTable);
        if (!home || home.checkpoint.data[otherRow] === table.id.data[row]) return false;
        measureInstance(game, table, row, own);
        measureInstance(game, otherTable, otherRow, visitor);
        home.checkpoint.data[otherRow] = table.id.data[row];
        // Its feet go where the checkpoint's are.
        home.x.data[otherRow] = otherTable.position.x.data[otherRow] + own.x - visitor.x;
        home.y.data[otherRow] =
          otherTable.position.y.data[otherRow] + own.y + own.halfHeight - visitor.y - visitor.halfHeight;
        if (otherTable.isTurned(otherRow)) home.angle.data[otherRow] = otherTable.angle.data[otherRow];
        state.holder.data[row] = other;
        outputs.reached.raise(row, other);
        return false;
      },
    });
  },
  loops: {
    meet({ table, outputs, state }, game) {
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const holder = state.holder.data[row];
        const at = holder === NOBODY ? NONE : game.instances.rowOf(holder);
        const home = at === NONE ? undefined : game.service(Vitals).of(game.instances.runningTable(holder)).home;
        outputs.isCurrent.data[row] = Number(home?.checkpoint.data[at] === table.id.data[row]);
      }
    },
  },
});
