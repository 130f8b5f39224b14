import { expect, test } from 'vitest';
import { play, steered, thrown } from '../../compiler/testing/level.ts';
import { PRESS } from '../../compiler/testing/sketch.ts';

test('Hit-stop holds everything for its time, and a jump that is pressed meanwhile follows', () => {
  const stopper = thrown([60, 0], {
    nodes: { stop: ['feel/hit-stop', { seconds: 0.1 }] },
    wires: ['start.started stop.do'],
  });
  const game = play(['h s', '#'], { hero: steered('movement/platformer', {}, { logs: 'legs.jumped' }), stopper })
    .step(2)
    .tap()
    .step(2);
  expect([game.at('stopper'), game.lines]).toEqual([[40, 8], []]);
  expect([game.step().at('stopper'), game.lines]).toEqual([[41, 8], ['jumped']]);
});

test.each(['shake', 'flash', 'squash', 'floating-text'])(
  '%s leaves through the outbox, and changes nothing in the game',
  (name) => {
    const run = (seconds) =>
      play(['t'], {
        thing: { nodes: { press: PRESS, feel: [`feel/${name}`, { seconds }] }, wires: ['press.pressed feel.do'] },
      }).tap();
    const effectsOf = ({ messages }) => messages.filter(({ kind }) => kind === 'effect');
    expect([effectsOf(run(0.5)), effectsOf(run(0))]).toMatchObject([[{ tick: 1, seconds: 0.5 }], []]);
    expect(run(0.5).report.hash).toBe(run(0).report.hash);
  },
);

test('a Hit-stop that is asked for in every tick does not stop time for good', () => {
  const stopper = thrown([60, 0], {
    nodes: { tick: 'event/on-tick', stop: ['feel/hit-stop', { seconds: 0.05 }] },
    wires: ['tick.tick stop.do'],
  });
  expect(play(['s'], { stopper }).step(40).at('stopper')).toEqual([18, 8]);
});
