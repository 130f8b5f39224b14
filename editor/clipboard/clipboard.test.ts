import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { copyNodes, pasteNodes } from './clipboard.ts';
import { removeFromGraph } from '../graph/node-edits.ts';

const project = projectFrom({
  objects: {
    hero: {
      nodes: {
        start: 'event/on-start',
        add: 'math/add',
        run: 'movement/platformer',
        copy: { type: 'movement/platformer', copyOf: 'run' },
      },
      wires: ['add.result copy.speed', 'start.started copy.jump'],
    },
  },
});
const copied = ['start', 'add', 'copy'];
const paste = pasteNodes('hero', copyNodes(project.graphs.hero, copied), [0, 0]);
const inputsOf = ({ graphs }) => graphs.hero.wires.map(({ to }) => to.split('.')[1]).sort();

test('a pasted linked copy brings no second wire to a value that it shares', () => {
  const pasted = paste(project);
  expect(inputsOf(pasted)).toEqual(['jump', 'jump', 'speed']);
  expect(check(pasted).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('a linked copy that is cut and pasted keeps its wires', () => {
  expect(inputsOf(paste(removeFromGraph('hero', copied)(project)))).toEqual(['jump', 'speed']);
});
