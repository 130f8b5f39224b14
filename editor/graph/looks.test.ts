import { expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { EXAMPLES, exampleFolder } from '../../cli/testing/command.ts';
import { readProject } from '../../compiler/project/files.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { looksOf } from './looks.ts';

test("only the game's States offer a scene", () => {
  const nodes = { state: 'state/state' };
  const project = projectFrom({ game: { nodes }, objects: { bat: { nodes } } });
  const inputs = (graph) =>
    looksOf(project, project.graphs[graph], new Set())
      .get('state')
      .inputs.map(({ name }) => name);
  expect([inputs('game'), inputs('bat')]).toEqual([['scene', 'first', 'hud'], ['first']]);
});

test.each(EXAMPLES)('no node of %s covers another', async (name) => {
  const project = readProject((await FolderStorage.open(exampleFolder(name)).read()).files);
  const covered = Object.values(project.graphs).flatMap((graph) => {
    const boxes = [...looksOf(project, graph, new Set()).values()].map(({ id, width, height }) => ({
      id,
      at: graph.nodes[id].at,
      size: [width, height],
    }));
    const meet = (a, b) =>
      [0, 1].every((axis) => a.at[axis] < b.at[axis] + b.size[axis] && b.at[axis] < a.at[axis] + a.size[axis]);
    return boxes.flatMap((a, n) =>
      boxes.slice(0, n).flatMap((b) => (meet(a, b) ? [`${graph.name}: ${a.id} and ${b.id}`] : [])),
    );
  });
  expect(covered).toEqual([]);
});
