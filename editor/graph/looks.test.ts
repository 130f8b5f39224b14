import { expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { EXAMPLES, exampleFolder } from '../../cli/testing/command.ts';
import { readProject } from '../../compiler/project/files.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { lookOf } from './looks.ts';

test("only the game's States offer a scene", () => {
  const nodes = { state: 'state/state' };
  const project = projectFrom({ game: { nodes }, objects: { bat: { nodes } } });
  const inputs = (graph) => lookOf(project, project.graphs[graph], 'state').inputs.map(({ name }) => name);
  expect([inputs('game'), inputs('bat')]).toEqual([['scene', 'first', 'hud'], ['first']]);
});

test.each(EXAMPLES)('no node of %s covers another', async (name) => {
  const project = readProject((await FolderStorage.open(exampleFolder(name)).read()).files);
  const covered = Object.values(project.graphs).flatMap((graph) => {
    const boxes = Object.keys(graph.nodes)
      .map((id) => lookOf(project, graph, id))
      .map(({ id, width, height }) => ({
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
