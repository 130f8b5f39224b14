import { expect, test } from 'vitest';
import { play, steered } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { placed } from '../../compiler/testing/sketch.ts';

const view = ({ game }) => ['x', 'y', 'zoom'].map((name) => game.scenes.camera[name].data[0]);
const watched = (set, ...places) =>
  play(
    [],
    {
      hero: steered(
        'movement/top-down',
        { timeToSpeed: 0, speed: 60 },
        { nodes: { camera: ['look/camera', { lag: 0, stayInScene: false, ...set }] } },
      ),
    },
    { instances: places.map((place) => placed('hero', ...place)) },
  );

test('the view moves only when its instance leaves the dead zone', () => {
  const game = watched({ deadZone: [40, 40] }, [100, 100]);
  expect(view(game.step(20, { x: 1 }))).toEqual(near([100, 100, 1]));
  expect(view(game.step(10, { x: 1 }).step(40, { x: -1 }))).toEqual(near([110, 100, 1]));
});

test('the view stays in its bounds at its zoom', () => {
  expect(view(watched({ zoom: 2, boundsFrom: [50, 50], boundsSize: [1000, 100] }, [60, 60]).step())).toEqual(
    near([170, 100, 2]),
  );
});

test('it frames all the players, and zooms out only when it must', () => {
  expect(view(watched({ framesAll: true }, [0, 0], [100, 50]).step())).toEqual(near([50, 25, 1]));
  expect(view(watched({ framesAll: true, margin: 30 }, [0, 0], [900, 50], [10, 100]).step())).toEqual(
    near([450, 50, 0.5]),
  );
});
