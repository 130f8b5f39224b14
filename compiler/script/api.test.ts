import { expect, test } from 'vitest';
import { describeSketch, placed, PRESS, problemsOf, say, start } from '../testing/sketch.ts';

const action = (body, top = '') => `${top}
export default defineNode({
  inputs: { run: flow() },
  run({ self, log }) {
    ${body}
  },
});`;

function sketchOf(mine, more = {}) {
  const tiles = { size: 16, solid: true, rows: ['', '', '0 0 0'] };
  const instances = { a: placed('hero', 8, 8), b: placed('coin', 20, 8), c: placed('coin', 90, 8) };
  return {
    scripts: { mine, ...more },
    variables: { score: 1, items: { type: 'list:number', value: [1] }, lives: { type: 'number', value: 3, max: 5 } },
    settings: {
      tags: { shiny: { name: 'shiny' } },
      messages: { hit: { name: 'Hit', fields: { f1: { name: 'amount', type: 'number', value: 1 } } } },
      assets: { ding: { name: 'ding', kind: 'sound', file: 'assets/ding.wav', duration: 1 } },
    },
    tables: {
      stats: { name: 'Stats', fields: { f2: { name: 'hp', type: 'number' } }, rows: { r: { set: { f2: 7 } } } },
    },
    game: {
      nodes: {
        play: ['state/state', { name: 'Playing', scene: 'level', first: true }],
        over: ['state/state', { name: 'Over' }],
      },
    },
    objects: {
      hero: {
        name: 'Hero',
        nodes: { tick: 'event/on-tick', script: ['script/script', { script: 'mine' }], health: 'play/health' },
        wires: ['tick.tick script.run'],
      },
      coin: {
        name: 'Coin',
        variables: { w: { name: 'worth', type: 'number', value: 10 } },
        nodes: { text: 'look/text', hear: ['message/on', { message: 'hit' }], say: say('hit for {amount}') },
        wires: ['hear.received say.do'],
      },
    },
    scenes: { level: { layers: { main: { name: 'Main', tiles } }, instances } },
  };
}
const run = (body, top, more) => start(sketchOf(action(body, top), more));

test.each([
  ['variables.score += 2; variables.lives = 9; log(variables.score, variables.lives)', '3 5'],
  ['variables.items = [...variables.items, 2]; log(variables.items)', '[1,2]'],
  ['log(game.count(objects.Coin), game.all(objects.Hero)[0] === self)', '2 true'],
  [
    'log(game.position(game.nearest(objects.Coin)), game.find(objects.Coin, { radius: 50 }).length)',
    '{"x":20,"y":8} 1',
  ],
  [
    'const c = game.spawn(objects.Coin, { x: 1, y: 2 }); game.set(c, fields.Coin.worth, 4); log(game.get(c, fields.Coin.worth), game.position(c).y)',
    '4 2',
  ],
  [
    'const [c] = game.all(objects.Coin); game.destroy(c); log(game.exists(c), game.get(c, fields.Coin.worth), game.position(c).x)',
    'false 10 0',
  ],
  [
    'game.setPosition(self, { x: 3, y: 4 }); game.setAngle(self, 90); log(game.position(self).x, game.angle(self))',
    '3 90',
  ],
  ['game.addTag(self, tags.shiny); log(game.is(self, tags.shiny), game.count(tags.shiny))', 'true 1'],
  ['game.hurt(self, 1); log(game.get(self, fields.Hero.Health.max) - game.get(self, fields.Hero.Health.current))', '1'],
  [
    'const at = { x: 8, y: 40 }; log(game.tileAt(at), game.solidAt(at), (game.setTile(at, -1), game.tileAt(at)))',
    '0 true -1',
  ],
  ['log(Math.round(game.castRay({ x: 8, y: 8 }, 90, 99).at.y), game.castRay({ x: 8, y: 8 }, -90, 9))', '32 null'],
  ['game.send(game.nearest(objects.Coin), messages.Hit, { [fields.Hit.amount]: 6 })', 'hit for 6'],
  ['game.broadcast(messages.Hit)', 'hit for 1'],
  [
    'log(tables.Stats[0][fields.Stats.hp], options.Volume, actions.Press.held, game.inState(states.Playing))',
    '7 1 false true',
  ],
])('%s logs %s', (body, line) => {
  expect(run(body).step().lines[0]).toBe(line);
});

test('a script plays sounds, reads inputs and changes states', () => {
  const played = run(
    'if (actions.Press.pressed) { game.play(sounds.ding, { pitch: 2 }); game.goToState(states.Over); }',
  )
    .step()
    .tap();
  expect(played.messages.filter(({ kind }) => kind === 'play')).toMatchObject([{ tick: 2, sound: 0, pitch: 2 }]);
  expect(played.report.state).toBe('Over');
});

test('a setting that a script sets is no longer taken to be the same for all', () => {
  const uniform = (body) => describeSketch(sketchOf(action(body))).nodes.find(({ id }) => id === 'text').uniform;
  expect(uniform('game.get(self, fields.Coin.Text.size)')).toContain('size');
  expect(uniform('game.set(self, fields.Coin.Text.size, 3)')).not.toContain('size');
});

test('a game is linked with only the families that its scripts call', () => {
  expect(describeSketch(sketchOf(action(''))).families).not.toContain('tile');
  expect(describeSketch(sketchOf(action('game.tileAt({ x: 0, y: 0 })'))).families).toContain('tile');
});

test('a script can be a value, which may not change the game', () => {
  const value = (
    body,
  ) => `export default defineNode({ kind: 'value', inputs: { a: number(3) }, outputs: { twice: number(), spot: vector(), unread: text() },
    compute({ inputs, outputs }) { outputs.twice = inputs.a * 2 + variables.score; outputs.unread = 'x'; ${body} } });`;
  const nodes = { tick: 'event/on-tick', script: ['script/script', { script: 'mine' }], say: say() };
  const sketch = (body) => ({
    variables: { score: 1 },
    scripts: { mine: value(body) },
    game: { nodes, wires: ['tick.tick say.do, script.twice say.text'] },
  });
  expect(start(sketch('')).step().lines).toEqual(['7']);
  expect(start(sketch('variables.score++;')).step().lines).toEqual([
    expect.stringContaining('a value cannot change the game'),
    '0',
  ]);
});

test('a script can be a part, with settings, commands, events and stored outputs', () => {
  const mine = `export default defineNode({ kind: 'part', title: 'Fuel',
    inputs: { fill: flow(), most: number(2) }, outputs: { empty: flow(), left: number() },
    start({ inputs, outputs }) { outputs.left = inputs.most; },
    fill({ inputs, outputs }) { outputs.left = inputs.most; },
    update({ outputs }) { if (--outputs.left === 0) return 'empty'; } });`;
  const nodes = { press: PRESS, fuel: ['script/script', { script: 'mine' }], say: say('empty of {Fuel.most}') };
  const instances = { a: placed('ship'), b: placed('ship', 0, 0, { set: { 'fuel.most': 3 } }) };
  const played = start({
    scripts: { mine },
    objects: { ship: { nodes, wires: ['press.pressed fuel.fill, fuel.empty say.do'] } },
    scenes: { level: { instances } },
  });
  const snapshot = played.step(4).game.world.snapshot();
  expect(played.tap().step().told).toEqual(['2 empty of 2', '3 empty of 3', '6 empty of 2', '7 empty of 3']);
  played.game.world.restore(snapshot);
  expect(played.all('ship', 'fuel.outputs.left')).toEqual([-2, -1]);
});

test('scripts import each other', () => {
  const more = {
    maths:
      "export const TWO = 2; export default function half(n: number) { return n / TWO; }\nexport { three as THREE } from './deep/more';",
    'deep/more': 'const three = 3; export { three }; export type Unused = number;',
  };
  const top = "import half, { TWO as two } from './maths';\nimport * as all from './maths.ts';";
  expect(run('log(half(9), two, all.THREE)', top, more).step().lines).toEqual(['4.5 2 3']);
});

test.each([
  ["import { a } from './none'; a;", {}, 'there is no script scripts/none.ts'],
  ["import { b } from './lib'; b;", { lib: 'export const a = 1;' }, 'lib.ts does not export b'],
  [
    "import { a } from './lib'; export const b = a;",
    { lib: "import { b } from './mine'; export const a = () => b;" },
    'in a circle',
  ],
  ["import { a } from './lib'; a;", { lib: 'export const a = Date.now();' }, 'lib.ts, line 1: Date is not available'],
  ['const a = () => objects.Coyn;', {}, 'objects has no Coyn. Try Coin, Hero'],
  ["const a = () => variables['score'];", {}, 'write variables with a full stop and a name'],
  ['const a = () => game.explode();', {}, 'game has no explode'],
  [
    'let count = 0; const a = () => count++;',
    {},
    'count is declared outside the node, so it cannot change: it would be shared by all instances, and missed by saves and replays. Keep it in state',
  ],
  ['const seen: number[] = []; const a = () => seen.push(1);', {}, 'Keep it in state'],
  ['const seen = new Map(); const a = () => seen.set(1, 2);', {}, 'Keep it in state'],
  ['const grid = new Uint8Array(9); const a = () => { grid[0] = 1; };', {}, 'Keep it in state'],
  ['const a = () => { Math.memo = 1; };', {}, 'Math cannot be changed'],
  ['const a = async () => {};', {}, 'wire it to a Wait node'],
  ['const a = () => performance.now();', {}, 'Use time or tick'],
  ['const a = () => (1).toLocaleString();', {}, 'Use toFixed'],
  ['namespace A { export const b = 1; }', {}, 'Use a plain object'],
  ['declare const b: number; const a = () => b;', {}, 'Declare it with const'],
  ['@sealed class A {}', {}, 'decorators are not compiled'],
  ['function a() { var f; function f() {} }', {}, 'already been declared'],
  ['const __step = () => {};', {}, 'two underscores'],
  ['const a = () => { { const Date = 1; } return Date; };', {}, 'Date is not available'],
])('%s is an error that says what to do', (top, more, words) => {
  const errors = problemsOf(sketchOf(action('', top), more)).filter(({ severity }) => severity === 'error');
  expect(errors.map(({ message }) => message).join()).toContain(words);
});

test.each([
  ['const seen = []; const put = (list) => list.push(1);', 'put(seen)'],
  ['const seen = new Set(); const put = (all) => all.add(1);', 'put(seen)'],
  ['const next = (() => { let n = 0; return () => ++n; })();', 'next()'],
  ['class A { static n = 0; static up() { this.n++; } }', 'A.up()'],
  ['const grid = new Int32Array(1);', 'const same = grid; same[0]++'],
  ['const pattern = new RegExp("a", "g");', 'pattern.test("a")'],
  ['function* count() { yield 1; } const ids = count();', 'ids.next()'],
  ['', 'variables.items.push(1)'],
])('state that is smuggled outside the node is caught as it runs: %s', (top, body) => {
  expect(run(body, top).step(2).lines).toEqual([expect.stringMatching(/(failed|could not start): .*state/)]);
});

test('what is worked out at the top level, and variables of a call, may change as usual', () => {
  const top =
    'const SQUARES: number[] = []; for (let n = 0; n < 3; n++) SQUARES.push(n * n);\nfunction sum(all) { let total = 0\n all.forEach((n) => { const m = n\n total += m }); return total; }\nconst SUM = sum(SQUARES); const pair = () => ({ a: 1 });';
  expect(run('log(SUM, sum([4, 5]), pair().a)', top).step().lines).toEqual(['5 9 1']);
});

test.each([
  ['null.x;', {}, 'scripts/mine.ts', 5],
  ['\n\ngame.setPosition(self, { x: NaN, y: 0 });', {}, 'scripts/mine.ts', 7],
  [
    'fail();',
    { lib: 'interface A {\n  b: 1;\n}\r\nexport function fail(): void {\n  throw new Error("no");\n}' },
    'scripts/lib.ts',
    5,
  ],
  ['\nwhile (true) { try { continue; } catch {} }', {}, 'scripts/mine.ts', 6],
])("a fault points to the script's own line: %s", (body, more, file, line) => {
  const [fault] = run(body, more.lib ? "import { fail } from './lib';" : '', more).step().messages;
  expect(fault).toMatchObject({
    level: 'error',
    place: { file, line },
    text: expect.stringContaining(`.ts, line ${line})`),
  });
});

test('a top level that fails, or reaches for the game, switches off only the nodes that need it', () => {
  const played = run('log(1)', 'const first = game.count(objects.Coin);').step(2);
  expect(played.lines).toEqual([expect.stringMatching(/could not start: .*only from a handler.*line 1/)]);
});

test.each([
  ['log(lib.fill(2))', "import * as lib from './lib';", '2'],
  ['let a = 0, b = 0;\n[1].forEach(() => {\n Math.abs(1)\n a++, b++\n}); log(a + b)', '', '2'],
  ['log(String(2n ** 70n))', '', '1180591620717411303424'],
])('plain JavaScript keeps its meaning: %s', (body, top, line) => {
  expect(start(sketchOf(action(body, top), { lib: 'export const fill = (n) => n;' })).step().lines).toEqual([line]);
});

test('scripts of one name in different folders are each checked', () => {
  const top = "import { a } from './lib'; import { b } from './more/lib'; const sum = a + b;";
  const [sound, broken] = [{ lib: 'export const a = 1;', 'more/lib': 'export const b = 2;' }, 'Date.now();'];
  expect(run('log(sum)', top, sound).step().lines).toEqual(['3']);
  for (const name of Object.keys(sound))
    expect(problemsOf(sketchOf(action('', top), { ...sound, [name]: broken }))[0]).toMatchObject({
      severity: 'error',
      file: `scripts/${name}.ts`,
    });
});

test('a node keeps its script when a namesake is added in a folder', () => {
  expect(run('log(1)', '', { 'old/mine': action('log(2)') }).step().lines).toEqual(['1']);
});
