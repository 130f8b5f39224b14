// Where particles are at each age.
import { expect, test } from 'vitest';
import { reachOf, Swarm } from './swarm.ts';

const STILL = { x: 0, y: 0 };
const RECIPE = {
  ...{ life: 2, speed: 10, spread: 0, area: STILL, gravity: { x: 0, y: 8 }, drag: 0, spin: 0, variation: 0 },
  ...{ colours: [0xff0000, 0x0000ff], sizes: [2, 10, 4], opacities: [1, 0], form: 'soft' },
};

function dabsOf(swarm, now) {
  const dabs = [];
  swarm.each(now, (dab) => dabs.push({ ...dab }));
  return dabs;
}

test('a particle flies, falls and goes along its curves by its age, and then is let go', () => {
  const swarm = new Swarm();
  swarm.emit(RECIPE, 100, 50, 0, 5);
  swarm.emit(RECIPE, 0, 0, 0, 6);
  expect(dabsOf(swarm, 6)[0]).toMatchObject({ x: 110, y: 54, width: 10, colour: 0x800080, opacity: 0.5 });
  swarm.prune(7);
  expect([swarm.count, dabsOf(swarm, 7)]).toMatchObject([1, [{ x: 10, y: 4 }]]);
});

test('none is ever seen beyond the reach by which its emitter is culled', () => {
  const recipe = { ...RECIPE, spread: 360, area: { x: 30, y: 6 }, variation: 0.5, drag: 0.3 };
  const swarm = new Swarm();
  for (let n = 0; n < 500; n++) swarm.emit(recipe, 0, 0, 0, -n / 250);
  const far = dabsOf(swarm, 0).map(({ x, y, width }) => Math.hypot(x, y) + width / 2);
  expect([far.length > 300, Math.max(...far) <= reachOf(recipe)]).toEqual([true, true]);
});
