// Where instances are shown between two ticks.
import { expect, test } from 'vitest';
import { formula, placed, start } from '../../../compiler/testing/sketch.ts';
import { Smoothing } from './smoothing.ts';

test('each instance is shown between its own two places, when others are destroyed and spawned around it', () => {
  const nodes = {
    tick: 'event/on-tick',
    move: ['instance/move-by', { by: [8, 0] }],
    ends: ['flow/if', { condition: formula('y = 10 or y = 20') }],
    destroy: 'instance/destroy',
    spawn: ['instance/spawn', { object: 'walker', at: [300, 99] }],
  };
  const wires = ['tick.tick move.do, move.then ends.do, ends.yes destroy.do, destroy.then spawn.do'];
  const instances = Object.fromEntries([10, 20, 30, 40, 50].map((y) => [`i${y}`, placed('walker', y, y)]));
  const { game } = start({ objects: { walker: { nodes, wires } }, scenes: { level: { instances } } });
  const [table] = game.instances.objects;
  const smoothing = new Smoothing();
  const shownAt = (between) => {
    smoothing.between = between;
    const { x, y } = smoothing.of(table);
    return Object.fromEntries(Array.from({ length: table.count }, (_, row) => [y[row], x[row]]));
  };
  smoothing.remember(game);
  game.step();
  expect(shownAt(0.25)).toEqual({ 30: 32, 40: 42, 50: 52, 99: 300 });
  expect(shownAt(1)).toEqual({ 30: 38, 40: 48, 50: 58, 99: 300 });
});
