import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { formula, placed, projectFrom, say, sheetWith } from '../../compiler/testing/sketch.ts';
import { editProject } from '../project/edit.ts';
import { currentProject, openProject, transact } from '../project/store.ts';
import { everythingIn, matching } from './find.ts';
import { thingsIn } from './things.ts';
import { usesOf } from './uses.ts';

const SCRIPT = `import { one } from './lib';
type Score = number;
export default defineNode({ inputs: { run: flow() }, run({ self }): void {
  { const variables = { score: 1 }; variables.score; }
  const é: Score = variables /* score */ .score + game.get(self, fields.Hero.hp) + one; 'variables.score';
  game.send(self, messages.Hit, { [fields.Hit.amount]: é }); game.goToState(states.Hero.Idle);
} });`;

const sheet = sheetWith({ animations: [{ name: 'walk', frames: [0], fps: 1 }] });
const SKETCH = {
  files: {
    ...sheet.files,
    'replays/idle.json': '{"format":1, "ticks":1,\n "inputs":[{"tick":1,"actions":{"Press":1}}]}',
  },
  settings: { ...sheet.settings, messages: { m: { name: 'Hit', fields: { f: { name: 'amount', type: 'number' } } } } },
  variables: { s: { name: 'score', type: 'number' } },
  scripts: { mine: SCRIPT, lib: 'export const one = 1;' },
  subgraphs: { status: { nodes: { text: ['look/text', { text: '{hp}' }] } } },
  objects: {
    hero: {
      name: 'Hero',
      variables: { h: { name: 'hp', type: 'number', exposed: true } },
      nodes: {
        idle: ['state/state', { name: 'Idle' }],
        look: ['look/sprite', { image: 'sheet', animation: 'walk' }],
        script: ['script/script', { script: 'mine' }],
        say: say('{score} {hp} {time} {Idle}'),
        use: ['graph/subgraph', { subgraph: 'status' }],
      },
      wires: ['idle.enter script.run, idle.enter say.do'],
    },
    bat: {
      name: 'Bat',
      variables: { b: { name: 'hp', type: 'number' } },
      nodes: { use: ['graph/subgraph', { subgraph: 'status' }], size: ['look/shape', { outline: formula('Hero.hp') }] },
    },
  },
  scenes: { level: { instances: { a: placed('hero', 0, 0, { set: { h: 2 } }) } } },
};

const thing = (project, name, about = '') =>
  thingsIn(project).find((one) => one.name === name && one.about.includes(about));

function renamed(...renames) {
  openProject(projectFrom(SKETCH));
  for (const [name, about, next] of renames) transact('Rename', thing(currentProject(), name, about).rename(next));
  expect(check(currentProject()).problems).toEqual([]);
  return currentProject();
}

test.each([
  [
    'hp',
    'Hero',
    ['Bat › Shape rectangle', 'Hero › Log', 'level › a placed instance', 'status › Text', 'mine.ts › line 5'],
  ],
  ['Hero', 'object', ['Bat › Shape rectangle', 'level › a placed instance', 'mine.ts › line 5', 'mine.ts › line 6']],
  ['Idle', 'state', ['Hero › Log', 'mine.ts › line 6']],
  ['status', 'subgraph', ['Bat › status', 'Hero › status']],
  ['lib.ts', 'script', ['mine.ts › line 1']],
  ['amount', 'field', ['mine.ts › line 6']],
  ['Press', 'input', ['idle.json › a replay']],
  ['Move', 'input', []],
])('the uses of %s, of %s, are found', (name, about, places) => {
  const project = projectFrom(SKETCH);
  expect(usesOf(project, [thing(project, name, about)]).map(({ where, what }) => `${where} › ${what}`)).toEqual(places);
});

test("a rename changes a script's uses, and neither a local of the same name, a comment nor a text", () => {
  const { texts } = renamed(
    ['score', '', 'gold'],
    ['Hero', '', 'Sir Hero'],
    ['hp', 'Hero', 'life'],
    ['amount', '', 'blow'],
    ['lib.ts', '', 'maths'],
    ['Idle', '', 'Calm'],
  );
  expect(texts['scripts/mine.ts'].text).toBe(
    SCRIPT.replace('./lib', './maths')
      .replace('*/ .score', '*/ .gold')
      .replace('Hero.hp', 'SirHero.life')
      .replace('Hit.amount', 'Hit.blow')
      .replace('Hero.Idle', 'SirHero.Calm'),
  );
});

test('a formula keeps its meaning when another thing takes its name, in each owner of a subgraph too', () => {
  const { graphs } = renamed(['hp', 'Hero', 'score'], ['hp', 'Bat', 'time']);
  expect(graphs.hero.nodes.say.set.text).toBe('{score#s} {score#h} {time} {Idle#idle}');
  expect(graphs.status.nodes.text.set.text).toMatch(/^\{\w+(#b#h|#h#b)\}$/);
});

test('a replay that names an input goes on working, and keeps its layout', () => {
  expect(renamed(['Press', '', 'Fire']).texts['replays/idle.json'].text).toBe(
    SKETCH.files['replays/idle.json'].replace('Press', 'press'),
  );
});

test('nodes follow the name of an animation', () => {
  openProject(projectFrom(SKETCH));
  transact(
    'Rename',
    editProject(({ settings }) => (settings.assets.sheet.animations[0].name = 'stroll')),
  );
  expect(currentProject().graphs.hero.nodes.look.set.animation).toBe('stroll');
});

test('the search finds names first, then nodes by what is in them, and lines of scripts', () => {
  const found = matching(everythingIn(projectFrom(SKETCH)), 'WALK').concat(
    matching(everythingIn(projectFrom(SKETCH)), 'idle'),
  );
  expect(found.map(({ title }) => title.slice(0, 10))).toEqual([
    'Sprite she',
    'Idle',
    'idle',
    'State Idle',
    'game.send(',
    'Log',
  ]);
});

test.each([
  'export const a = (n) => `${n} coins`;\nexport const b = () => `Coins ${variables.score}` + variables.score + 1;',
  "import type { A } from './lib';\r\nlet a: typeof variables.score = Date.now() + variables!.score;",
  'export const broken = ( => variables.score',
])('a rename is followed whatever else a script holds: %s', (mine) => {
  openProject(projectFrom({ variables: { s: { name: 'score', type: 'number' } }, scripts: { mine, lib: '' } }));
  transact('Rename', thing(currentProject(), 'score').rename('points'));
  transact('Rename', thing(currentProject(), 'lib.ts').rename('maths'));
  expect(currentProject().texts['scripts/mine.ts'].text).toBe(
    mine.replaceAll('score', 'points').replace('lib', 'maths'),
  );
});

test("a scene's nodes follow the name of its layer, though another scene keeps the old one", () => {
  const scene = { layers: { l: { name: 'Front' } }, nodes: { make: ['instance/spawn', { layer: 'Front' }] } };
  openProject(projectFrom({ scenes: { level: scene, other: scene } }));
  transact(
    'Rename',
    editProject(({ graphs }) => (graphs.level.layers.l.name = 'Near')),
  );
  expect(['level', 'other'].map((id) => currentProject().graphs[id].nodes.make.set.layer)).toEqual(['Near', 'Front']);
});
