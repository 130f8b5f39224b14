// Reading the clocks, setting their pace, and holding a flow back by them.
import { MAX_TIME_SCALE, TICK_SLACK } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { uiClock } from '../engine-ports.ts';
import { boolean, flow, number } from '../ports.ts';

export const clock = defineNode({
  id: 'time/clock',
  kind: 'value',
  title: 'Clock',
  summary: 'Game time, which follows the time scale and stands still in a pause, and UI time, which does neither.',
  keywords: ['time', 'seconds', 'elapsed', 'delta', 'paused'],
  outputs: {
    gameTime: number(0, { unit: 's' }),
    uiTime: { ...number(0, { unit: 's' }), label: 'UI time' },
    delta: number(0, { unit: 's', advanced: true, summary: 'The time that this tick stands for.' }),
    timeScale: number(1, { advanced: true }),
    paused: boolean(false, { advanced: true }),
  },
  args: ['game'],
  compute: {
    gameTime: (game) => game.clock.gameTime,
    uiTime: (game) => game.clock.uiTime,
    delta: (game) => game.delta,
    timeScale: (game) => game.clock.scale,
    paused: (game) => game.clock.paused,
  },
  glsl: { gameTime: 'uTime.x', uiTime: 'uTime.y' },
});

export const setScale = defineNode({
  id: 'time/set-scale',
  kind: 'action',
  title: 'Set Time Scale',
  summary: 'Slows the game down or speeds it up, from the next tick until the level changes. 0 stops it.',
  keywords: ['slow motion', 'bullet time', 'fast forward', 'freeze', 'speed'],
  inputs: { do: flow(), scale: number(0.5, { min: 0, max: MAX_TIME_SCALE }) },
  outputs: { then: flow() },
  do({ inputs, game }) {
    game.clock.scale = inputs.scale;
  },
});

export const cooldown = defineNode({
  id: 'time/cooldown',
  kind: 'action',
  title: 'Cooldown',
  summary: 'Lets a flow through, and then no other until a time has passed.',
  keywords: ['rate of fire', 'throttle', 'limit', 'reload', 'invulnerable', 'debounce'],
  inputs: {
    do: flow(),
    seconds: number(0.5, { unit: 's', min: 0 }),
    reset: flow({ advanced: true }),
    uiClock: uiClock(),
  },
  outputs: { ready: flow(), cooling: flow({ advanced: true, summary: 'The flows that come too soon.' }) },
  /** When it last let a flow through, by each clock. */
  state: { gameTime: -Infinity, uiTime: -Infinity },
  do({ inputs, state, game, self }) {
    const { gameTime, uiTime } = game.clock;
    const passed = inputs.uiClock || game.scenes.isMenu(self) ? uiTime - state.uiTime : gameTime - state.gameTime;
    if (passed < inputs.seconds - TICK_SLACK) return 'cooling';
    state.gameTime = gameTime;
    state.uiTime = uiTime;
    return 'ready';
  },
  reset({ state }) {
    state.gameTime = state.uiTime = -Infinity;
  },
});
