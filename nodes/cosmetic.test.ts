// What is only seen changes nothing in a game.
import { expect, test } from 'vitest';
import { openProject } from '../cli/building.ts';
import { exampleFolder } from '../cli/testing/command.ts';
import { splitEnd } from '../compiler/project/project.ts';
import { formula, PRESS, start, startProject } from '../compiler/testing/sketch.ts';
import { library } from './library.ts';

const isCosmetic = ({ type }) => library.get(type).cosmetic;
const hashes = (run, ticks, input) => Array.from({ length: 6 }, () => run.step(ticks, input).report.hash);

test.each([...library.values()].filter(({ cosmetic }) => cosmetic).map((node) => [node.id, node]))(
  '%s changes no hash',
  (type, { kind, graphs = ['object'] }) => {
    const sketch = (extra, wires = []) => {
      const own = { nodes: { press: PRESS, ...extra }, wires };
      const thing = { nodes: { legs: 'movement/top-down', wander: 'ai/wander' } };
      return graphs.includes('object')
        ? { objects: { thing: { nodes: { ...thing.nodes, ...own.nodes }, wires } } }
        : { game: own, objects: { thing } };
    };
    const driven = [type, kind === 'part' ? { enabled: formula('time < 0.5') } : {}];
    const [plain, dressed] = [sketch({}), sketch({ aaa: driven }, kind === 'part' ? [] : ['press.pressed aaa.do'])];
    expect(hashes(start(dressed), 10, { press: true })).toEqual(hashes(start(plain), 10, { press: true }));
  },
);

test('Star Patrol goes through the same hashes with its explosions, trails and glow taken out', async () => {
  const project = await openProject(exampleFolder('star-patrol'));
  const bare = (graph) => {
    const nodes = Object.fromEntries(Object.entries(graph.nodes).filter(([, node]) => !isCosmetic(node)));
    const wires = graph.wires.filter(({ from, to }) => [from, to].every((end) => splitEnd(end)[0] in nodes));
    return { ...graph, nodes, wires };
  };
  const graphs = Object.fromEntries(Object.entries(project.graphs).map(([id, graph]) => [id, bare(graph)]));
  const [dressed, plain] = [project, { ...project, graphs }].map((one) =>
    startProject(one).step(2, { menu: 'accept' }),
  );
  const actions = dressed.game.description.actions.flatMap(({ name }) => [Number(name === 'Fire'), 0]);
  const bursts = ({ messages }) => messages.filter(({ cue }) => cue?.form === 'burst').length;
  expect(hashes(plain, 200, { actions })).toEqual(hashes(dressed, 200, { actions }));
  expect([bursts(dressed) > 0, bursts(plain)]).toEqual([true, 0]);
});
