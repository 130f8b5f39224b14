import { expect, test } from 'vitest';
import { start } from '../compiler/testing/sketch.ts';
import { playReplay, Recorder } from './replay.ts';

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

test('a replay that uses an unknown input is refused', () => {
  const replay = { ticks: 5, inputs: [{ tick: 2, actions: { Fire: 1 } }], expect: [] };
  expect(() => playReplay(start(sketch(1)).game, replay)).toThrow('At tick 2 it uses the input "Fire"');
});
