import { expect, test } from 'vitest';
import { spotOn } from './label-spots.ts';

const node = (x, y) => ({ x, y, width: 100, height: 60 });

test("a wire's value moves along it to clear a node, and narrows between two", () => {
  expect(spotOn([0, 0], [600, 0], []).at).toEqual([300, 0]);
  const { at, room } = spotOn([0, 0], [600, 0], [node(280, -30)]);
  expect(at[0] + room / 2).toBeLessThanOrEqual(280);
  expect(spotOn([0, 0], [60, 0], [node(-100, -30), node(60, -30)])).toEqual({ at: [30, 0], room: 72 });
});
