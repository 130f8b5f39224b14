import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { setInput } from '../graph/node-edits.ts';
import { inTurn } from '../project/edit.ts';
import { addScene, duplicateScene, removeItem } from '../tree/tree-edits.ts';
import { liesOver, startFor } from './scene-states.ts';

const project = projectFrom({
  settings: { levels: ['one', 'two'] },
  scenes: { one: { name: 'Level 1' }, two: { name: 'Level 2' }, hud: {}, title: {} },
  game: {
    nodes: {
      playing: ['state/state', { scene: 'one', hud: 'hud', first: true }],
      title: ['state/state', { scene: 'title' }],
    },
  },
});
const statesIn = ({ graphs }) => Object.keys(graphs.game.nodes);

test("a level and a HUD are played in the levels' state, and another scene in its own", () => {
  expect(['two', 'hud', 'title'].map((scene) => startFor(project, scene))).toEqual([
    { state: 'playing', scene: 'two' },
    { state: 'playing' },
    { state: 'title' },
  ]);
});

test("a new scene's state goes when the scene becomes a HUD, or is removed", () => {
  expect(statesIn(addScene('new')(project))).toHaveLength(3);
  for (const edit of [setInput('game', 'playing', 'hud', 'new'), removeItem('scene', 'new')])
    expect(statesIn(inTurn(addScene('new'), edit)(project))).toEqual(['playing', 'title']);
});

test("the levels' state outlasts the first level", () => {
  const edited = removeItem('scene', 'one')(project);
  expect([edited.graphs.game.nodes.playing.set, check(edited).problems]).toEqual([
    { scene: 'two', hud: 'hud', first: true },
    [],
  ]);
});

test('the copy of a level is the next level', () => {
  const edited = duplicateScene('two', 'three')(project);
  expect([edited.graphs.three.name, edited.settings.levels, check(edited).problems]).toEqual([
    'Level 3',
    ['one', 'two', 'three'],
    [],
  ]);
});

test('a HUD and a pushed scene lie over the level', () => {
  const state = (set) => ['state/state', set];
  const nodes = {
    a: state({ scene: 'level', hud: 'hud' }),
    b: state({ scene: 'pause' }),
    push: ['state/push', { state: 'b' }],
  };
  const project = projectFrom({ game: { nodes } });
  expect(['level', 'hud', 'pause'].map((scene) => liesOver(project, scene))).toEqual([false, true, true]);
});
