// Recording a play, and playing it back.
import { expect, test } from 'vitest';
import { parseReplay } from '../compiler/project/replay-file.ts';
import { start } from '../compiler/testing/sketch.ts';
import { Recorder } from './debug/recorder.ts';
import { playReplay } from './replay.ts';

const sketch = (amount) => ({
  variables: { presses: 0 },
  game: {
    nodes: { key: ['input/action', { action: 'press' }], add: ['variable/add', { variable: 'presses', amount }] },
    wires: ['key.pressed add.do'],
  },
});

function record() {
  const { game } = start(sketch(1));
  const recorder = new Recorder(game, { seed: 1 });
  for (let tick = 0; tick < 20; tick++) {
    const input = { actions: [tick % 3 === 0 ? -1 : 0, tick % 2, tick % 7 === 0 ? 1 : 0, 0] };
    recorder.note(input);
    game.step(input);
  }
  return { hash: game.world.hash(), replay: JSON.parse(JSON.stringify(recorder.replay())) };
}

test('a recording plays back to the same world', () => {
  const [{ hash, replay }, { game }] = [record(), start(sketch(1))];
  expect(playReplay(game, replay)).toEqual([]);
  expect(game.world.hash()).toBe(hash);
});

test('a replay says which fact a change has broken', () => {
  expect(playReplay(start(sketch(2)).game, record().replay)).toEqual(['At tick 20, the variable presses is 6, not 3.']);
});

test.each(['Fire', ''])('a replay that uses the unknown input %j is refused', (name) => {
  const replay = { ticks: 5, inputs: [{ tick: 2, actions: { [name]: 1 } }], expect: [] };
  expect(() => playReplay(start(sketch(1)).game, replay)).toThrow(`At tick 2 it uses the input "${name}"`);
});

test('a replay says where it first differs, and not what follows from that', () => {
  const expectations = [3, 9, 16].map((tick) => ({ tick, variables: { presses: 1 }, options: { Volume: 1 } }));
  expect(playReplay(start(sketch(1)).game, { ...record().replay, expect: expectations })).toEqual([
    'At tick 9, the variable presses is 2, not 1.',
  ]);
});

test('players, the pointer and a rebinding are recorded too', () => {
  const nodes = { start: 'event/on-start', bind: ['input/rebind', { action: 'press' }] };
  const make = () => start({ settings: { players: 2 }, game: { nodes, wires: ['start.started bind.listen'] } }).game;
  const [game, again] = [make(), make()];
  const recorder = new Recorder(game, { seed: 1 });
  for (let tick = 0; tick < 9; tick++) {
    const input = {
      actions: [0, 0, 0, 0, 0.5, tick % 2, 1, 0],
      pointer: [tick, 7, tick % 2],
      control: tick === 3 ? 'KeyZ' : undefined,
    };
    recorder.note(input);
    game.step(input);
  }
  playReplay(again, parseReplay(JSON.stringify(recorder.replay())));
  expect([again.world.hash(), again.input.bindings.controlsOf(1, 0, 1)]).toEqual([game.world.hash(), ['KeyZ']]);
});
