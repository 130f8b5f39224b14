import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../check/check.ts';
import { describeSketch, formula, placed, problemsOf, projectFrom, start } from '../testing/sketch.ts';
import { shown, stored } from './spelling.ts';

const TABLE = {
  name: 'Enemies',
  fields: { name: { name: 'name', type: 'text' }, hp: { name: 'max hp', type: 'number', order: 1 } },
  rows: { a: { set: { name: 'bat', hp: 2 } }, b: { order: 1, set: { name: 'ogre', hp: 9 } } },
};

function sketchOf(text, more = {}) {
  return {
    variables: {
      speed: 5,
      best: { name: 'high score', type: 'number', value: 70 },
      on: true,
      word: 'hi',
      spot: [3, 4],
      items: { type: 'list:number', value: [5, 7] },
      mode: { type: 'choice', choices: ['easy', 'hard'] },
    },
    tables: { enemies: TABLE },
    game: { nodes: { playing: ['state/state', { name: 'Playing', scene: 'level' }] } },
    objects: {
      hero: {
        name: 'Hero',
        variables: { speed: 2 },
        nodes: { tick: 'event/on-tick', say: ['flow/log', { text }], health: ['play/health', { max: 8 }], ...more },
        wires: ['tick.tick say.do'],
      },
      coin: { name: 'Coin', variables: { worth: 10 } },
    },
    scenes: {
      level: { instances: { a: placed('hero', 10, 20), b: placed('coin', 13, 24), c: placed('coin', 90, 0) } },
    },
  };
}
const said = (text) => start(sketchOf(text)).step().lines[0];

test.each([
  ['1 + 2 * 3', '7'],
  ['(1 + 2) * 3', '9'],
  ['10 - 4 - 3', '3'],
  ['-speed ^ 2', '-4'],
  ['2 ^ 3 ^ 2', '512'],
  ['-1 % 3', '2'],
  ['speed * 2 + game.speed', '9'],
  ['highScore / 7', '10'],
  ['HIGHSCORE', '70'],
  ['on and not speed > 3', 'true'],
  ['!on || speed == 2', 'true'],
  ['speed != 2 ? "a" : "b"', 'b'],
  ['word + " " + speed', 'hi 2'],
  ['speed > 1 ? "{speed} of {{{word}}}" : "none"', '2 of {hi}'],
  ['on ? speed#speed:0', '2'],
  ['floor(((speed * 24.5, 0) / 49).x)', '1'],
  ['word.length', '2'],
  ['mode = "easy"', 'true'],
  ['(spot * 2 + (1, 1)).y', '9'],
  ['spot.length', '5'],
  ['(-spot / 2).x', '-1.5'],
  ['items[1] + items.length + items.sum', '21'],
  ['[1, speed, 3][1]', '2'],
  ['min(4, speed, 3) + abs(-speed) + clamp(9, 0, 1)', '5'],
  ['random(4, 4)', '4'],
  ['x + position.y', '30'],
  ['Health.current + Health.max', '16'],
  ['Coin.count', '2'],
  ['Coin.worth + Hero.Health.max', '18'],
  ['distance(nearest(Coin))', '5'],
  ['nearest(Coin).worth', '10'],
  ['nearest(Coin) = Coin', 'true'],
  ['Coin = all(Coin)[1]', 'true'],
  ['Playing', 'true'],
  ['Enemies[1].maxHp + Enemies["bat"].maxHp + Enemies.count', '13'],
  ['Move.x = 0 and not Press.held', 'true'],
  ['options.Volume', '1'],
  ['format(speed, 1, 3)', '002.0'],
  ['round(delta * 600)', '10'],
])('%s is %s', (text, value) => {
  expect(said(formula(text))).toBe(value);
});

test.each([
  ['Score {highScore}!', 'Score 70!'],
  ['{speed}{speed}, {on}, {word}, {speed + 0.5}', '22, true, hi, 2.5'],
  ['{{speed}} is {speed}', '{speed} is 2'],
  ['{"a": 1} { } {', '{"a": 1} { } {'],
  ['{on ? "}" : "{"}', '}'],
])('the text %s reads %s', (text, value) => {
  expect(said(text)).toBe(value);
});

test('braces around a name that nothing has are shown as typed, with a warning', () => {
  expect(said('Hi {nobody} {speed}')).toBe('Hi {nobody} 2');
  expect(problemsOf(sketchOf('Hi {nobody}'))).toMatchObject([
    { severity: 'warning', code: 'unknown-name', node: 'say' },
  ]);
});

test("a variable's text is never read as a formula", () => {
  const sketch = sketchOf('{word}');
  sketch.variables.word = '{speed}';
  expect(start(sketch).step().lines).toEqual(['{speed}']);
});

test.each([
  ['sped * 2', 'nothing here is named sped. Try speed'],
  ['speed *', 'it needs a value at its end'],
  ['(speed', 'it needs ) at its end'],
  ['speed speed', 'it needs an operator'],
  ['speed + on', '"+" needs a number, not true or false'],
  ['speed and on', 'Compare it with something'],
  ['1 < speed < 3', 'join two comparisons with "and"'],
  ['spot.z', 'spot has no z'],
  ['Health', 'say which of its values is meant'],
  ['mode = "hrad"', 'needs one of easy, hard'],
  ['"hrad" = mode', 'needs one of easy, hard'],
  ['sqrt(1, 2)', 'is given too many values'],
  ['explode(1)', 'there is no function explode'],
  ['1 / 0', 'division by zero'],
  ['spot', 'it needs text, not a vector'],
  [`${'('.repeat(500)}1${')'.repeat(500)}`, 'nested over 64 deep'],
  [`1${'+1'.repeat(5000)}`, 'characters long'],
])('%s is an error on its node', (text, words) => {
  const problems = problemsOf(sketchOf(formula(text)));
  expect(problems).toMatchObject([{ severity: 'error', file: 'objects/hero.graph.json', node: 'say' }]);
  expect(problems[0].message).toContain(words);
});

test('any text at all gives a game or a problem, and never a crash', () => {
  const pieces = fc.constantFrom(
    ...'speed spot on word items Coin Health Enemies self game min nearest 1 2.5 "a" ( ) [ ] { } , . + - * / ^ ? : = < and not # #x'.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 8 }), fc.boolean(), (words, inBraces) => {
      const sketch = sketchOf(inBraces ? `{${words.join(' ')}}` : formula(words.join(' ')));
      const errors = problemsOf(sketch).filter(({ severity }) => severity === 'error');
      expect(errors.filter(({ code }) => code !== 'formula' && code !== 'unknown-name')).toEqual([]);
      if (errors.length === 0) expect(start(sketch).step().game.log.faults.size).toBe(0);
    }),
    { seed: 5, numRuns: 600 },
  );
});

test('arithmetic agrees with JavaScript', () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('speed', 'highScore', '3', '0.5'),
      fc.tuple(tie('sum'), fc.constantFrom('+', '-', '*'), tie('sum')).map((parts) => parts.join(' ')),
      tie('sum').map((inner) => `-(${String(inner)})`),
    ),
  }));
  fc.assert(
    fc.property(sum, (text) => {
      // oxlint-disable-next-line typescript/no-implied-eval -- the engine is the oracle
      const expected = new Function('speed', 'highScore', `return ${text}`)(2, 70);
      expect(Number(said(formula(text)))).toBeCloseTo(expected, 3);
    }),
    { seed: 6, numRuns: 150 },
  );
});

test('a formula reads what the flow came through, and the parts of the instance that it met', () => {
  const body = ['physics/body', { size: [8, 8] }];
  const sketch = {
    settings: { tags: { foe: { name: 'foe' } } },
    objects: {
      hero: {
        nodes: {
          body,
          touch: ['physics/on-touch', { with: 'foe' }],
          loop: ['flow/repeat', { times: 2 }],
          say: ['flow/log', { text: '{index}: {other.Health.current} {other.loot}' }],
        },
        wires: ['touch.began loop.do', 'loop.each say.do'],
      },
      bat: {
        tags: ['foe'],
        variables: { a: { name: 'loot', type: 'number', value: 1 } },
        nodes: { body, life: ['play/health', { max: 2 }] },
      },
      ogre: {
        tags: ['foe'],
        variables: { b: { name: 'loot', type: 'number', value: 5 } },
        nodes: { body, hp: ['play/health', { max: 9 }] },
      },
    },
  };
  expect(start(sketch).step(2).lines).toEqual(['0: 2 1', '1: 2 1', '0: 9 5', '1: 9 5']);
});

test("a part's setting follows its formula each tick, and a choice can be computed", () => {
  const nodes = {
    tick: 'event/on-tick',
    add: ['variable/add', { variable: 'n' }],
    text: ['look/text', { size: formula('n * 10'), anchor: formula('n > 1 ? "top left" : "centre"') }],
  };
  const played = start({ variables: { n: 0 }, objects: { thing: { nodes, wires: ['tick.tick add.do'] } } });
  const read = () => ['size', 'anchor'].map((name) => played.read('thing', `text.inputs.${name}`));
  expect(played.trace(2, {}, read)).toEqual([
    [10, 'centre'],
    [20, 'top left'],
  ]);
});

test('a Formula node has an input for each single letter', () => {
  const sketch = sketchOf('', {
    sum: ['graph/formula', { formula: formula('a * b + speed'), b: formula('game.speed') }],
    three: ['math/add', { a: 3 }],
  });
  sketch.objects.hero.wires.push('three.result sum.a', 'sum.result say.text');
  expect(start(sketch).step().lines).toEqual(['17']);
});

test('a formula that needs its own result is a cycle', () => {
  const sketch = sketchOf('', {
    total: ['graph/reroute', { name: 'total' }],
    add: ['math/add', { a: formula('total') }],
  });
  sketch.objects.hero.wires.push('add.result total.in', 'total.out say.text');
  expect(problemsOf(sketch)).toMatchObject([{ severity: 'error', code: 'cycle' }]);
});

test('a formula compiles to the calls that wired nodes would make', () => {
  const calls = (sketch) =>
    describeSketch(sketch)
      .program.join('\n')
      .match(/library\.get\("[^"]*"\)[\w.]*/g);
  const wired = sketchOf('', { get: ['variable/get', { variable: 'speed' }], times: ['math/multiply', { b: 6 }] });
  wired.objects.hero.wires.push('get.value times.a', 'times.result say.text');
  expect(calls(sketchOf(formula('speed * (2 * 3)')))).toEqual(calls(wired));
});

test('a name is stored with its id, and shown as it must be typed', () => {
  const project = projectFrom(sketchOf(''));
  const site = { graph: project.graphs.hero, node: 'say', input: 'text' };
  expect(stored(project, site, formula('highscore + Health.max + x + nobody'))).toEqual(
    formula('highScore#best + Health#health.max + x + nobody'),
  );
  expect(shown(project, site, 'Best {old#best}')).toBe('Best {highScore}');
  const shadowed = projectFrom({
    ...sketchOf(''),
    objects: {
      hero: {
        ...sketchOf('').objects.hero,
        variables: { own: { name: 'high score', type: 'number' }, t: { name: 'time', type: 'number' } },
      },
    },
  });
  expect(shown(shadowed, { ...site, graph: shadowed.graphs.hero }, formula('a#best + b#own + time'))).toBe(
    'game.highScore + highScore + clock().gameTime',
  );
});

test.each([
  ['time', 'gameTime', 7, '0.0167'],
  ['delta', 'delta', 7, '0.0167'],
  ['paused', 'paused', true, 'false'],
])("a game's variable named %s wins over the clock, and both stay in reach", (name, output, value, ofClock) => {
  const sketchWith = (text) => ({ ...sketchOf(text), variables: { v: { name, type: typeof value, value } } });
  const project = projectFrom(sketchWith(''));
  const site = { graph: project.graphs.hero, node: 'say', input: 'text' };
  const saidBy = (text) => start(sketchWith(text)).step().lines[0];
  expect(saidBy(stored(project, site, `{${name}} {game.${name}} {clock().${output}}`))).toBe(
    `${value} ${value} ${ofClock}`,
  );
  // As it was stored before the variable was given that name.
  const before = `{${name}} {game.${name}} {old#v} {game.old#v}`;
  const inField = shown(project, site, before);
  expect(inField).toBe(`{clock().${output}} {clock().${output}} {${name}} {game.${name}}`);
  expect([before, stored(project, site, inField, before)].map(saidBy)).toEqual(
    Array(2).fill(`${ofClock} ${ofClock} ${value} ${value}`),
  );
});

test("another's variable that was renamed to angle is still meant when the formula is edited", () => {
  const sketch = sketchOf('');
  sketch.objects.coin.variables = { worth: { name: 'angle', type: 'number' } };
  const project = projectFrom(sketch);
  const site = { graph: project.graphs.hero, node: 'say', input: 'text' };
  expect(stored(project, site, formula('Coin.angle + Hero.angle'), formula('Coin#coin.angle#worth'))).toEqual(
    formula('Coin#coin.angle#worth + Hero#hero.angle'),
  );
});

test("in an effect, which cannot read the game, time is the clock's whatever the game's variables", () => {
  const project = projectFrom({ variables: { time: 0 }, effects: { wave: { nodes: { fade: 'shader/fade' } } } });
  const site = { graph: project.graphs.wave, node: 'fade', input: 'by' };
  expect(stored(project, site, formula('time'))).toEqual(formula('time'));
});

test('an object stands for its nearest instance, and for itself where it is the only one', () => {
  const sketch = sketchOf('{Coin.x} {Hero.x}');
  sketch.scenes.level.instances.b = placed('coin', 500, 0);
  expect(start(sketch).step().lines).toEqual(['90 10']);
});

test('a chain that is too long for the stack is a problem', () => {
  expect(problemsOf(sketchOf(formula(`x${'+x'.repeat(1998)}`)))[0].message).toContain('over 500 operators');
});

test("a Formula node's letter stays its input when a variable takes that name", () => {
  const sketch = sketchOf('', { sum: ['graph/formula', { formula: formula('a + 1') }] });
  const project = projectFrom({ ...sketch, variables: { v: { name: 'a', type: 'number' } } });
  const site = { graph: project.graphs.hero, node: 'sum', input: 'formula' };
  expect(stored(project, site, formula('a + 2'), formula('a + 1'))).toEqual(formula('a + 2'));
});

test('four times as many formulas look at about four times as many nodes', () => {
  const looksAt = (count) => {
    const nodes = Array.from({ length: count }, (_, n) => [`n${n}`, ['math/add', { a: formula('total * 2') }]]);
    const project = projectFrom({ variables: { total: 0 }, objects: { hero: { nodes: Object.fromEntries(nodes) } } });
    let looks = 0;
    const get = (all, id) => (looks++, all[id]);
    project.graphs.hero.nodes = new Proxy(project.graphs.hero.nodes, { get });
    expect(check(project).problems).toEqual([]);
    return looks;
  };
  expect(looksAt(400) / looksAt(100)).toBeLessThan(4.5);
});
