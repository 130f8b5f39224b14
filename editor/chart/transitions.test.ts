import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { newId } from '../../compiler/project/ids.ts';
import { after, formula, PRESS, projectFrom } from '../../compiler/testing/sketch.ts';
import { addTransition, removeTransition, triggersFor } from './chart-edits.ts';
import { layOutChart } from './chart-layout.ts';
import { ANY, statesOf, transitionsOf } from './transitions.ts';

const go = (state) => ['state/go-to', { state }];
const STATES = {
  a: ['state/state', { name: 'A', first: true }],
  b: ['state/state', { name: 'B' }],
  health: 'play/health',
};
const arrowsOf = (project, graph) =>
  transitionsOf(project, project.graphs[graph]).map(({ from, to, label }) => `${from} > ${to}: ${label}`);

test('each way to a Go To State is an arrow from the state that it runs in, in any graph', () => {
  const nodes = {
    ...STATES,
    wait: after(120),
    toB: go('b'),
    press: [PRESS[0], { ...PRESS[1], states: ['b'] }],
    toA: go('a'),
    ask: ['flow/if', { condition: formula('A') }],
    over: go('game.over'),
  };
  const project = projectFrom({
    game: { nodes: { play: ['state/state', { first: true, scene: 'level' }], over: 'state/state' } },
    objects: {
      bat: {
        nodes,
        wires: [
          'a.enter wait.do, wait.done toB.do, press.pressed toA.do, health.hurt ask.do, ask.yes toB.do, health.died over.do',
        ],
      },
      big: { base: 'bat' },
    },
    scenes: {
      level: {
        nodes: { start: 'event/on-start', push: ['state/push', { state: 'game.over' }] },
        wires: ['start.started push.do'],
      },
    },
  });
  expect(arrowsOf(project, 'bat')).toEqual(['b > a: Press pressed', 'a > b: after 2 s', 'a > b: Health hurt']);
  expect(arrowsOf(project, 'game')).toEqual([`${ANY} > over: bat: Health died`, 'play > over: level: On Start (push)']);
});

test.each(['a', 'b', ANY])(
  'each trigger from %s makes one arrow and no problem, and removing that leaves no trace',
  (from) => {
    const project = projectFrom({
      settings: { messages: { m: { name: 'Hit' } } },
      objects: { bat: { nodes: STATES } },
    });
    const triggers = triggersFor(project, project.graphs.bat, from);
    expect(triggers.length).toBeGreaterThan(6);
    for (const trigger of triggers) {
      const ids = [newId(), newId(), newId()];
      const added = addTransition('bat', trigger, 'b', ids)(project);
      const transitions = transitionsOf(added, added.graphs.bat);
      expect(transitions, trigger.title).toMatchObject([{ from, to: 'b' }]);
      expect(check(added).problems).toEqual([]);
      expect(layOutChart(statesOf(added, added.graphs.bat), transitions).arrows[0].path).not.toContain('NaN');
      expect(removeTransition('bat', transitions[0])(added).graphs.bat).toEqual(project.graphs.bat);
    }
  },
);

test('removing an arrow leaves the others that share its Go To State', () => {
  const press = [PRESS[0], { ...PRESS[1], states: ['a', 'b'] }];
  const nodes = { ...STATES, c: 'state/state', wait: after(60), press, toC: go('c') };
  const wires = ['a.enter wait.do, wait.done toC.do, b.enter toC.do, press.pressed toC.do'];
  const project = projectFrom({ objects: { bat: { nodes, wires } } });
  const all = arrowsOf(project, 'bat');
  expect(all).toHaveLength(4);
  transitionsOf(project, project.graphs.bat).forEach((transition, place) => {
    const removed = removeTransition('bat', transition)(project);
    expect(arrowsOf(removed, 'bat')).toEqual(all.toSpliced(place, 1));
    expect(check(removed).problems).toEqual([]);
  });
});
