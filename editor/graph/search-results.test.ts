import { expect, test } from 'vitest';
import { compile } from '../../compiler/compile.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { addNode } from './node-edits.ts';
import { searcherFor } from './search-results.ts';

const project = projectFrom({
  scenes: { level: {} },
  objects: {
    hero: {
      variables: { score: 0 },
      nodes: { start: 'event/on-start', shape: ['look/shape', { size: [30, 20] }], hp: 'play/health' },
    },
    shot: { nodes: { harm: 'play/damage' } },
  },
});
const FLOW = { end: 'start.started', side: 'inputs', port: { type: 'flow' } };
const inHero = searcherFor(project, project.graphs.hero);
const found = (text, graph, wire) => (graph ? searcherFor(project, project.graphs[graph], wire) : inHero)(text);
const names = (offers) => offers.map(({ shape, detail }) => `${shape.title} ${detail}`.trim());
const titles = (offers) => [...new Set(offers.map(({ shape }) => shape.title))];
const withOffer = ({ shape: { definition, set } }) =>
  addNode('hero', 'new', { type: definition.id, at: [0, 0], set })(project);
const errorsWith = (offer) => compile(withOffer(offer)).problems.filter(({ severity }) => severity === 'error');

test('with nothing typed, it begins with what suits the graph or the wire', () => {
  expect(titles(found('')).slice(0, 3)).toEqual(['Input', 'Platformer', 'Top-down']);
  expect(titles(found('', 'level')).slice(0, 2)).toEqual(['Text', 'On Start']);
  expect(titles(found('', 'game')).slice(0, 2)).toEqual(['State', 'Go To State']);
  expect(
    titles(found('', 'hero', FLOW))
      .slice(0, 7)
      .join(),
  ).toBe('Sound,Destroy,Add To,Spawn,Go To State,If,Wait');
});

test("another object's setting is offered after all else, and only if it fits the wire", () => {
  expect(names(found('set shot damage amount'))).toContain('Set Setting shot Damage amount');
  const all = names(found('damage'));
  const first = all.findIndex((name) => name.includes('shot Damage'));
  expect(first).toBeGreaterThan(0);
  expect(all.slice(first).every((name) => name.includes('shot Damage'))).toBe(true);
  expect(titles(found('shot damage amount', 'hero', FLOW))).toEqual(['Set Setting']);
});

test("a formula that names something of the project's is offered, with its type", () => {
  const [offer] = found('score > 3');
  expect([names([offer]), offer.shape.outputs.result.type]).toEqual([['Formula score > 3'], 'boolean']);
  expect(errorsWith(offer)).toEqual([]);
  expect(names(found('Health.current'))[0]).toBe('Formula Health.current');
  expect(names(found('score')).indexOf('Formula score')).toBeGreaterThan(0);
  for (const text of ['a + b', 'nobody.home', 'score +', '"', '1 + 2'])
    expect(names(found(text))).not.toContain(`Formula ${text}`);
});

test('a Bar shows the Health of an object that has one, above its picture', () => {
  const [offer] = found('health bar');
  expect(offer.shape.set.value).toEqual({ formula: 'Health.fraction' });
  expect(offer.shape.set).toMatchObject({ offset: [0, -15], size: [30, 4] });
  expect(errorsWith(offer)).toEqual([]);
  expect(found('health bar', 'shot')[0].shape.set).toEqual({});
});

test('a new bullet is small, harms, and is used up', () => {
  const [{ shape, prepare }] = found('weapon new');
  expect(Object.values(prepare(project).graphs[shape.set.bullet].nodes)).toMatchObject([
    { type: 'look/sprite', set: { scale: [0.5, 0.5] } },
    { type: 'movement/projectile' },
    { type: 'play/damage', set: { usedUp: true } },
  ]);
});
