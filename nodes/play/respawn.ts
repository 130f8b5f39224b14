// The Respawn part: brings an instance back to its checkpoint, for as long as it has lives.
import { Box, type Game, measureInstance, NOBODY, NONE } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { pick } from '../engine-ports.ts';
import { boolean, flow, number } from '../ports.ts';
import { addTo } from './tally.ts';
import { Vitals } from './vitals.ts';

const RESPAWN = {
  inputs: {
    lives: number(0, { min: 0, summary: 'How many it begins with. 0 is endless.' }),
    livesIn: pick('variable', {
      options: ['number'],
      summary:
        'A variable that holds its lives, in place of that number. A HUD can show it, and it lasts from level to level.',
    }),
    delay: number(0, { unit: 's', min: 0, summary: 'How long it stands still before it comes back.' }),
    whenFallen: boolean(true, { summary: 'Falling out of the bottom of the scene costs a life, as dying does.' }),
    safeTime: number(1, { unit: 's', min: 0, advanced: true, summary: 'How long afterwards it cannot be hurt.' }),
    lose: flow({ advanced: true, summary: 'Costs a life.' }),
    gain: flow({ advanced: true, summary: 'Gives a life.' }),
  },
  outputs: {
    lost: flow({ summary: 'Fires for each life that it loses.' }),
    respawned: flow(),
    outOfLives: flow({ summary: 'Fires in place of respawned after its last life. It is then destroyed.' }),
    livesLeft: number(0, { summary: 'With endless lives, it is 0.' }),
  },
  /** `level` is the handle of the level in which (x, y) is. */
  state: { x: 0, y: 0, angle: 0, level: NONE, checkpoint: 0, isDown: false, downFor: 0 },
};

type Respawn = PartOf<typeof RESPAWN>;

const box = new Box();

/** Returns how many it then has, which is Infinity if they are endless. */
function addLives(
  { table, config, inputs, outputs: { livesLeft } }: Respawn,
  row: number,
  more: number,
  game: Game,
): number {
  const kept = addTo(game, config.livesIn, table.id.data[row], more);
  if (kept === undefined && inputs.lives.data[row] <= 0) return Infinity;
  return (livesLeft.data[row] = kept ?? Math.max(0, livesLeft.data[row] + more));
}

function loseLife(part: Respawn, row: number, game: Game): boolean {
  const { active, outputs, state } = part;
  if (active.data[row] === 0) return false;
  if (state.isDown.data[row] !== 0) return true;
  state.isDown.data[row] = 1;
  state.downFor.data[row] = 0;
  if (addLives(part, row, 0, game) > 0) addLives(part, row, -1, game);
  outputs.lost.raise(row);
  return true;
}

function comeBack(part: Respawn, row: number, game: Game): void {
  const { table, inputs, outputs, state } = part;
  const vitals = game.service(Vitals);
  const { health } = vitals.of(table);
  if (addLives(part, row, 0, game) <= 0) {
    outputs.outOfLives.raise(row);
    return game.events.doom(table.id.data[row]);
  }
  state.isDown.data[row] = 0;
  table.position.x.data[row] = state.x.data[row];
  table.position.y.data[row] = state.y.data[row];
  table.angle.data[row] = state.angle.data[row];
  if (health) {
    vitals.set(health, row, Infinity);
    vitals.protect(health, row, inputs.safeTime.data[row]);
  }
  vitals.of(table).steady?.(row);
  outputs.respawned.raise(row);
}

export const respawn = defineNode({
  id: 'play/respawn',
  kind: 'part',
  title: 'Respawn',
  summary: 'When the instance dies or falls out of the scene, it comes back at its last Checkpoint, or where it began.',
  keywords: ['lives', 'retry', 'revive', 'pit', 'game over', 'extra life', 'death', 'reset position'],
  graphs: ['object'],
  single: true,
  motion: 'adjuster',
  order: 3,
  ...RESPAWN,
  install(part, game) {
    const { table, state } = part;
    table.trackMotion();
    table.down = state.isDown;
    Object.assign(game.service(Vitals).of(table), { revive: (row: number) => loseLife(part, row, game), home: state });
  },
  start(part, row, game) {
    part.outputs.livesLeft.data[row] = part.inputs.lives.data[row];
    addLives(part, row, 0, game);
  },
  loops: {
    decide(part, game) {
      const { table, inputs, state } = part;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (state.level.data[row] !== game.scenes.handle) {
          state.level.data[row] = game.scenes.handle;
          state.checkpoint.data[row] = NOBODY;
          state.x.data[row] = table.position.x.data[row];
          state.y.data[row] = table.position.y.data[row];
          state.angle.data[row] = table.angle.data[row];
        }
        addLives(part, row, Number(inputs.gain.data[row] !== 0), game);
        if (inputs.lose.data[row] !== 0) loseLife(part, row, game);
      }
    },
    steer(part, game) {
      const { table, inputs, state } = part;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (state.isDown.data[row] === 0) continue;
        if ((state.downFor.data[row] += game.delta) >= inputs.delay.data[row]) comeBack(part, row, game);
        table.motion?.guide(row, table.position.x.data[row], table.position.y.data[row]);
      }
    },
    settle(part, game) {
      const { table, inputs } = part;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (inputs.whenFallen.data[row] === 0) continue;
        measureInstance(game, table, row, box);
        const { height } = game.description.scenes[game.scenes.sceneOf(table.layer.data[row])] ?? game.description;
        if (box.y - box.halfHeight > height) loseLife(part, row, game);
      }
    },
  },
});
