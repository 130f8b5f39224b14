import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { setFormula } from '../formula/formula-edits.ts';
import { boxOf, overlaps } from './geometry.ts';
import { keepingClear } from './placing.ts';

test('a node that grows pushes aside those in its way, and no others', () => {
  const at = (x, y) => ({ type: 'play/health', at: [x, y] });
  const [{ width }] = [projectFrom({ objects: { a: { nodes: { a: at(0, 0) } } } })].map((one) =>
    boxOf(one, one.graphs.a, 'a'),
  );
  const nodes = { a: at(0, 0), b: at(width + 20, 0), c: at(2 * width + 40, 20), below: at(width + 20, 600) };
  const grow = setFormula('bat', 'a', 'max', { formula: '1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9' });
  const project = keepingClear('bat', 'a', grow)(projectFrom({ objects: { bat: { nodes } } }));
  const [a, b, c, below] = Object.keys(nodes).map((id) => boxOf(project, project.graphs.bat, id));
  expect(a.width).toBeGreaterThan(width + 20);
  expect([overlaps(a, b), overlaps(b, c), a.x, below.x]).toEqual([false, false, 0, width + 20]);
});
