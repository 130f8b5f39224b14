import { expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { EXAMPLES, exampleFolder } from '../../cli/testing/command.ts';
import { compile } from '../../compiler/compile.ts';
import { readProject } from '../../compiler/project/files.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { nodesHidingTrouble } from './hidden-trouble.ts';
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

test("an Input shows its own player's keys", () => {
  const input = (player) => ['input/action', { action: 'jump', player }];
  const project = projectFrom({
    settings: { inputs: { jump: { name: 'Jump', kind: 'button' } } },
    objects: { bat: { nodes: { a: input('2'), b: input('any') } } },
  });
  expect(['a', 'b'].map((id) => lookOf(project, project.graphs.bat, id).picture.player)).toEqual([2, undefined]);
});

test('a node is to be unfolded if a problem names a port that is folded away', () => {
  const nodes = {
    start: 'event/on-start',
    set: ['instance/set-setting', { setting: 'shot.harm.amount' }],
    s: 'sound/sound',
  };
  const project = projectFrom({
    objects: { bat: { nodes, wires: ['start.started set.do'] }, shot: { nodes: { harm: 'play/damage' } } },
  });
  expect(nodesHidingTrouble(project, project.graphs.bat, compile(project).problems)).toEqual(['set']);
});
