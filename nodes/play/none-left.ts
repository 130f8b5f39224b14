// The On None Left event.
import { type Game, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed, group } from '../engine-ports.ts';
import { flow } from '../ports.ts';

function anyOf(members: number, { groups }: Game): boolean {
  for (const { table, tagged } of members === NONE ? [] : groups.membersOf(members))
    for (let row = 0; row < table.count; row++) if (table.id.data[row] > 0 && tagged?.data[row] !== 0) return true;
  return false;
}

export const onNoneLeft = defineNode({
  id: 'play/on-none-left',
  kind: 'event',
  title: 'On None Left',
  summary:
    'Fires when the last instance of an object, or with a tag, is gone. A level that begins with none does not fire it.',
  keywords: ['all destroyed', 'cleared', 'win', 'zero', 'last', 'all collected', 'count', 'level complete'],
  subtitle: 'of',
  inputs: { of: fixed(group({ missing: 'warning' })) },
  outputs: { fired: flow() },
  /** The level in which it last saw any. */
  state: { seenIn: NONE },
  loops: {
    think({ table, config, outputs, state }, game) {
      const any = anyOf(config.of, game);
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (!any && state.seenIn.data[row] === game.scenes.handle) outputs.fired.raise(row);
        state.seenIn.data[row] = any ? game.scenes.handle : NONE;
      }
    },
  },
});
