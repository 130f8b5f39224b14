import { expect, test } from 'vitest';
import { library } from '../nodes/library.ts';
import { Game } from '../runtime/game.ts';
import { compile } from './compile.ts';
import { openExample } from './testing/examples.ts';
import { contentsOf, pageOf } from './testing/exported.ts';
import { projectFrom, start } from './testing/sketch.ts';

test('the program of the example is as recorded, so that a change to the compiler reads as a diff', async () => {
  const { problems, build } = compile(openExample('coin-run'));
  expect(problems).toEqual([]);
  await expect(build.description.program.join('\n\n')).toMatchFileSnapshot('testing/coin-run.program.txt');
});

test('where nodes are drawn, and the order in which files list them, change nothing', () => {
  const project = openExample('coin-run');
  const shuffled = structuredClone(project);
  for (const graph of Object.values(shuffled.graphs)) {
    const moved = Object.entries(graph.nodes).map(([id, node]) => [id, { ...node, at: node.at.map((n) => -n) }]);
    graph.nodes = Object.fromEntries(moved.reverse());
    graph.wires.reverse();
  }
  expect(compile(shuffled).build).toEqual(compile(project).build);
});

test('ids, names and text stay text, in the program and in the page', async () => {
  const odd = '"\'`${x}*/\\\n\u2028</script><!--<script>';
  const sketch = {
    settings: { title: odd },
    variables: { [odd]: odd },
    objects: {
      thing: {
        name: odd,
        nodes: {
          start: 'event/on-start',
          get: ['variable/get', { variable: odd }],
          [odd]: 'flow/log',
          task: ['task/task', { name: odd }],
        },
        wires: [`start.started ${odd}.do`, `get.value ${odd}.text`],
      },
    },
  };
  expect(start(sketch).step().lines).toEqual([odd]);
  const [page, plain] = [await pageOf(projectFrom(sketch)), await pageOf(projectFrom({}))];
  const markup = (text) => text.match(/<\/?script|<!--|-->/g);
  expect(markup(page)).toEqual(markup(plain));
  const { description } = contentsOf(page);
  expect(description.title).toBe(odd);
  const game = new Game(description, library);
  game.step();
  expect(game.outbox.take().map(({ text }) => text)).toContain(odd);
});

test('a game names only the families that it uses', () => {
  const { build } = compile(
    projectFrom({ objects: { hero: { nodes: { legs: 'movement/platformer', idle: 'math/add' } } } }),
  );
  expect(build.description.families).toEqual(['look', 'movement', 'physics']);
});

test('an output that is read only further down its own flow takes no column', () => {
  const nodes = { tick: 'event/on-tick', loop: 'flow/repeat', double: 'math/multiply', say: 'flow/log' };
  const wires = ['tick.tick loop.do', 'loop.each say.do', 'loop.index double.a', 'double.result say.text'];
  const { objects } = compile(projectFrom({ objects: { thing: { nodes, wires } } })).build.description;
  expect(objects[0].fields).toEqual([]);
});
