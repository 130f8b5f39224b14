// What a player sees and hears of a rollback.
import { expect, test } from 'vitest';
import { start } from '../../../compiler/testing/sketch.ts';
import { Corrections } from './corrections.ts';

function corrected(change) {
  const running = start({
    objects: {
      hero: {
        nodes: {
          body: 'physics/body',
          walk: 'movement/top-down',
          hum: ['sound/sound', { loop: true, autoplay: true }],
        },
      },
    },
  }).step();
  const { game } = running;
  const [corrections, [table], [{ looping }]] = [new Corrections(game), game.instances.objects, game.components.loops];
  const before = looping.data[0];
  corrections.around(() => change(table.position.x, looping));
  const shown = (column) => {
    let value = column.data[0];
    corrections.apply((lent, _, own) => lent === column && (value = own));
    return value;
  };
  return { corrections, before, x: () => shown(table.position.x), loop: () => shown(looping) };
}

test('an instance that a rollback has moved glides there, unless it has jumped far', () => {
  const near = corrected((x) => (x.data[0] = 20));
  const way = Array.from({ length: 25 }, () => [near.x(), near.corrections.fade()][0]);
  expect([way[0], way.at(-1), way.toSorted((a, b) => a - b)]).toEqual([0, 20, way]);
  expect(corrected((x) => (x.data[0] = 300)).x()).toBe(300);
});

test('a loop that a rollback has renumbered is not begun again, and one that it has stopped is silent', () => {
  const { before, loop } = corrected((_, looping) => looping.data[0]++);
  expect([loop(), corrected((_, looping) => (looping.data[0] = 0)).loop()]).toEqual([before, 0]);
});
