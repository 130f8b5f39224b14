// The Key Bindings widget, which lets the player rebind every input.
import { type Game, MAX_PLAYERS, namesOfControls, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { flow, number } from '../ports.ts';
import { addWidget } from './handling.ts';
import { IN, PLACE, UI } from './ports.ts';

const PATIENCE_SECONDS = 5;
export const ASKING = 'Press a key…';

/** Each way of each input that the project gives this player a control for, directions first. */
function waysFor({ description }: Game, player: number): { action: number; way: number; name: string }[] {
  const actions = description.actions.map((own, action) => ({ ...own, action }));
  return actions
    .sort((a, b) => b.ways.length - a.ways.length || (a.name < b.name ? -1 : 1))
    .flatMap(({ name, ways, action }) =>
      ways.flatMap((own, way) =>
        own.controls[player - 1]?.length ? [{ action, way, name: ways.length > 1 ? `${name} ${own.name}` : name }] : [],
      ),
    );
}

export const keyBindings = defineNode({
  ...UI,
  id: 'ui/key-bindings',
  title: 'Key Bindings',
  summary:
    "Lists all of the game's inputs with their keys. A press on one gives it the next key or button. Put it in a Menu.",
  keywords: ['rebind', 'remap', 'controls', 'options', 'ui', 'widget'],
  inputs: { in: IN, player: number(1, { min: 1, max: MAX_PLAYERS, advanced: true }), ...PLACE },
  outputs: { bound: flow({ advanced: true }) },
  /** `asked` is the place of the one that waits for a key. */
  state: { asked: NONE, ticksLeft: 0 },
  install(part, game) {
    const [{ inputs, state }, { input, clock }] = [part, game];
    addWidget(game, part, {
      shown(row) {
        const player = input.playerOf(inputs.player.data[row]);
        const bindings = waysFor(game, player).map(({ action, way, name }, item) => {
          const isAsked = item === state.asked.data[row];
          return [name, isAsked ? ASKING : namesOfControls(input.bindings.controlsOf(action, way, player))] as const;
        });
        return { bindings };
      },
      press(row, item) {
        state.asked.data[row] = item;
        state.ticksLeft.data[row] = clock.ticksIn(PATIENCE_SECONDS);
      },
    });
  },
  loops: {
    looks({ table, active, inputs, outputs, state }, game) {
      const { input } = game;
      for (let row = table.first; row < table.started; row++) {
        if (state.asked.data[row] === NONE) continue;
        const player = input.playerOf(inputs.player.data[row]);
        const asked = waysFor(game, player).at(state.asked.data[row]);
        if (asked && input.control !== '' && input.control !== 'Escape') {
          input.bindings.bind(asked.action, asked.way, player, input.control, false);
          outputs.bound.raise(row);
        }
        if (input.control !== '' || active.data[row] === 0 || --state.ticksLeft.data[row] <= 0)
          state.asked.data[row] = NONE;
        else input.listening.data[0] = 1;
      }
    },
  },
});
