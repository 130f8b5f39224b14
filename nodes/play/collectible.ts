// The Collectible part.
import { NONE, orPlayers } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { groupOrPlayers, ofEvent, pick } from '../engine-ports.ts';
import { boolean, flow, instance, number } from '../ports.ts';
import { addTo } from './tally.ts';
import { Vitals } from './vitals.ts';

export const collectible = defineNode({
  id: 'play/collectible',
  kind: 'part',
  title: 'Collectible',
  summary: 'Is picked up at a touch: it adds to a variable or heals, and is destroyed.',
  keywords: ['coin', 'pickup', 'pick up', 'item', 'gem', 'key', 'power-up', 'score', 'collect', 'loot'],
  subtitle: 'by',
  graphs: ['object'],
  needs: ['physics/body'],
  acts: true,
  single: true,
  inputs: {
    by: groupOrPlayers('Who can pick it up.', { needs: 'physics/body' }),
    addsTo: pick('variable', {
      options: ['number'],
      summary: 'A variable of the game, of the scene or of the collector.',
    }),
    amount: number(1, { summary: 'Added to the variable.' }),
    heals: number(0, { min: 0, advanced: true, summary: "Hit points for the collector's Health." }),
    destroys: boolean(true, { advanced: true, summary: 'Otherwise it stays, and cannot be picked up again.' }),
  },
  outputs: { collected: flow(), collector: ofEvent('other', instance()) },
  state: { isTaken: false },
  install({ index, id, table, active, config, inputs, outputs, state }, game) {
    game.touches.watch({
      node: index,
      id,
      table,
      active,
      other: orPlayers(config.by),
      began({ row, other }) {
        if (state.isTaken.data[row] !== 0 || game.instances.rowOf(other) === NONE) return false;
        state.isTaken.data[row] = 1;
        if (config.addsTo && addTo(game, config.addsTo, other, inputs.amount.data[row]) === undefined)
          game.log.fault(
            index,
            "adds to a variable that is not the game's, the scene's or its collector's. Pick one of those.",
          );
        game.service(Vitals).heal(other, table.id.data[row], inputs.heals.data[row]);
        outputs.collected.raise(row, other);
        if (inputs.destroys.data[row] !== 0) game.events.doom(table.id.data[row]);
        return false;
      },
    });
  },
});
