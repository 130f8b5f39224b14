import { expect, test } from 'vitest';
import { start } from '../../compiler/testing/sketch.ts';

function sounding(set, nodes, wires) {
  return start({
    settings: { assets: { bell: { name: 'bell', kind: 'sound', file: 'assets/bell.ogg', duration: 0.5 } } },
    files: { 'assets/bell.ogg': 'OggS' },
    objects: {
      thing: {
        nodes: {
          key: ['input/action', { action: 'press' }],
          bell: ['sound/sound', { sound: 'bell', ...set }],
          ...nodes,
        },
        wires: ['key.pressed bell.play', ...wires],
      },
    },
  }).step(1, { press: true });
}

const told = ({ messages }) => messages.map(({ tick, kind }) => `${tick} ${kind}`);

test('a sound ends by its measured length and its pitch', () => {
  const ending = (pitch) => told(sounding({ pitch }, { say: 'flow/log' }, ['bell.ended say.do']).step(60));
  expect(ending(1)).toEqual(['1 play', '32 log']);
  expect(ending(2)).toEqual(['1 play', '17 log']);
});

test('a sound is played by an instance that is destroyed in the same tick', () => {
  expect(told(sounding({}, { destroy: 'instance/destroy' }, ['key.pressed destroy.do']))).toEqual(['1 play']);
});

test('a linked copy is the same sound, so ended can play it again', () => {
  const game = sounding({}, { again: { type: 'sound/sound', copyOf: 'bell' } }, ['bell.ended again.play']);
  expect(told(game.step(70))).toEqual(['1 play', '32 play', '63 play']);
});

test('a loop is in the world until it is stopped', () => {
  const game = sounding({ loop: true }, {}, ['key.released bell.stop']).step(90, { press: true });
  expect(game.read('thing', 'bell.state.looping')).not.toBe(0);
  expect(game.step().read('thing', 'bell.state.looping')).toBe(0);
});
