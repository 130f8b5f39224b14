// The ready-made effects and screens, and the table of translations, as the editor adds them.
import { expect, test } from 'vitest';
import { compile } from '../../compiler/compile.ts';
import { compileEffect } from '../../compiler/effects/compile-effect.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { projectFrom, startProject } from '../../compiler/testing/sketch.ts';
import { addField, renameField } from '../data/record-edits.ts';
import { addEffect, EFFECT_NAMES } from '../effects/effect-edits.ts';
import { setInput } from '../graph/node-edits.ts';
import { usesOf } from '../search/uses.ts';
import { addTranslations, missingTexts } from '../settings/translation-edits.ts';
import { stateOfScreen } from './finding.ts';
import { addScreen } from './screen-edits.ts';

const GAME = { game: { nodes: { playing: ['state/state', { name: 'Playing', first: true, scene: 'level' }] } } };
const reopened = (project) => readProject(filesOf(project));

test.each([...EFFECT_NAMES, 'Effect'])('%s becomes a graph of the project that compiles to a shader', (name) => {
  const project = reopened(addEffect('look', name)(projectFrom({})));
  const { shader, problems } = compileEffect(project, project.graphs.look);
  expect([problems, shader]).toEqual([[], expect.stringContaining('void main')]);
});

test('the Pause screen brings Options and Controls, and the keys lead through them and back', () => {
  const project = reopened(addScreen('pause', 'Pause')(projectFrom(GAME)));
  expect(compile(project).problems).toEqual([]);
  const run = startProject(project).step();
  const actions = run.game.description.actions.flatMap(({ name }) => [Number(name === 'Pause'), 0]);
  const after = (...keys) =>
    keys.reduce((_, menu) => run.step(1, { menu, actions: [] }).step(2, { actions: [] }), run).report;
  expect(run.step(3, { actions }).report.state).toBe('Pause');
  expect(after('up', 'accept', 'left')).toMatchObject({ state: 'Options', options: { Volume: 0.9 } });
  expect([after('up', 'up', 'accept'), after('back'), after('back'), after('back')].map(({ state }) => state)).toEqual([
    'Controls',
    'Options',
    'Pause',
    'Playing',
  ]);
  expect(() => addScreen('again', 'Pause')(project)).toThrow('already');
});

test('the Title screen begins the game, shows its name as it is written, and leads to where it began before', () => {
  const plain = projectFrom(GAME);
  const named = { ...plain, settings: { ...plain.settings, title: '{Curly} Quest' } };
  const project = reopened(addScreen('title', 'Title')(named));
  expect(compile(project).problems).toEqual([]);
  const run = startProject(project).step(2);
  expect([run.report.state, run.step(1, { menu: 'accept' }).step(2).report.state]).toEqual(['Title', 'Playing']);
});

test.each(['Won', 'Game Over'])('the %s screen heeds no key for a moment, and then begins the game again', (name) => {
  const nodes = { ...GAME.game.nodes, key: ['input/action', { action: 'press' }], end: 'state/go-to' };
  const sketch = { game: { nodes, wires: ['key.pressed end.do'] } };
  const added = addScreen('ending', name)(projectFrom(sketch));
  const project = reopened(setInput('game', 'end', 'state', stateOfScreen(added, name))(added));
  expect(compile(project).problems).toEqual([]);
  const run = startProject(project).step(1, { actions: [1, 0, 1, 0] });
  const stateAfter = (ticks) => run.step(ticks, { actions: [] }).step(1, { menu: 'accept' }).step(3).report.state;
  expect([stateAfter(10), stateAfter(30)]).toEqual([name, 'Playing']);
});

test.each(['Title', 'Won', 'Pause'])('with the %s screen, a lone state not marked first is still played', (name) => {
  // Its id comes after any new one.
  const game = { nodes: { zzzzzzz: ['state/state', { name: 'Playing', scene: 'level' }] } };
  const project = reopened(addScreen('screen', name)(projectFrom({ game })));
  expect(compile(project).problems).toEqual([]);
  expect(startProject(project).step(2).step(1, { menu: 'accept' }).step(2).report.state).toBe('Playing');
});

test('a state that shows a menu is not paused', () => {
  const nodes = { ...GAME.game.nodes, title: 'state/state', menu: ['ui/menu', { states: ['title'] }] };
  const { graphs } = addScreen('pause', 'Pause')(projectFrom({ game: { nodes } }));
  expect(Object.values(graphs.game.nodes).find(({ type }) => type === 'input/action').set.states).toEqual(['playing']);
});

test('a new table of translations has the texts that the game shows, and no others', () => {
  const nodes = {
    menu: ['ui/menu', { title: 'Hello', buttons: ['Play', 'Play'] }],
    score: ['look/text', { text: 'Score {score#score}' }],
    number: ['look/text', { text: '{score#score}' }],
    log: ['flow/log', { text: 'Not shown' }],
  };
  const project = reopened(addTranslations('words')(projectFrom({ game: { nodes }, variables: { score: 0 } })));
  const texts = Object.values(project.tables.words.rows).flatMap(({ set }) => Object.values(set));
  expect([new Set(texts), texts.length, missingTexts(project)]).toEqual([
    new Set(['Hello', 'Play', 'Score {score}']),
    3,
    [],
  ]);
});

test('languages that come after the Options screen are offered in it, and the default outlasts its renaming', () => {
  const made = addTranslations('words')(addScreen('options', 'Options')(projectFrom(GAME)));
  const spanish = Object.keys(made.tables.words.fields)[1];
  const chosen = { ...made, settings: { ...made.settings, options: { language: { value: 'Español' } } } };
  const project = reopened(addField('words')(renameField('words', spanish, 'Deutsch')(chosen)));
  expect([compile(project).problems, startProject(project).report.options.Language]).toEqual([[], 'Deutsch']);
  expect(Object.values(project.graphs.options.nodes).map(({ set }) => set?.text)).toContain('Language');
  expect(Object.values(project.tables.words.fields).map(({ type }) => type)).toEqual(['text', 'text', 'text']);
  expect(usesOf(project, [{ kind: 'table', id: 'words' }])).toMatchObject([{ what: 'the translations' }]);
});
