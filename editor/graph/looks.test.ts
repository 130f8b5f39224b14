import { expect, test } from 'vitest';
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
