import { expect, test } from 'vitest';
import { compile } from '../../compiler/compile.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { nodesHidingTrouble } from './hidden-trouble.ts';
import { lookOf } from './looks.ts';

test("only the game's States offer a scene", () => {
  const nodes = { state: 'state/state' };
  const project = projectFrom({ game: { nodes }, objects: { bat: { nodes } } });
  const inputs = (graph) => lookOf(project, project.graphs[graph], 'state').inputs.map(({ name }) => name);
  expect([inputs('game'), inputs('bat')]).toEqual([['scene', 'first', 'hud'], ['first']]);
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
