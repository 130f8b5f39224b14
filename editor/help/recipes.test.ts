// Builds the three whole games of docs/recipes.md as that page says, and plays them.
import { expect, test } from 'vitest';
import { compile } from '../../compiler/compile.ts';
import { formula, placed, projectFrom, startProject } from '../../compiler/testing/sketch.ts';
import { library } from '../../nodes/library.ts';
import { setInput } from '../graph/node-edits.ts';
import { stateOfScreen } from '../screens/finding.ts';
import { addScreen } from '../screens/screen-edits.ts';

const sprite = 'look/sprite';
const click = (game, x, y) => [0, 1, 0, 0].reduce((now, down) => now.step(1, { pointer: [x, y, down] }), game);

function played(project, options) {
  expect(compile(project).problems).toEqual([]);
  return startProject(project, options);
}

/** A node as the search offers it for a use. */
function setUp(id, use) {
  return [id, Object.entries(library.get(id).setups).find(([name]) => name.startsWith(use))[1]];
}

function deckOf(names) {
  const fields = { name: { name: 'name', type: 'text', order: 0 }, power: { name: 'power', type: 'number', order: 1 } };
  const rows = Object.fromEntries(names.map((name, order) => [name, { order, set: { name, power: order + 1 } }]));
  const card = {
    variables: { card: { type: 'record:cards' } },
    nodes: {
      start: 'event/on-start',
      take: ['variable/take-item', { variable: 'game.deck' }],
      keep: ['variable/set', { variable: 'card' }],
      none: 'instance/destroy',
      face: ['look/shape', { size: [60, 80] }],
      words: ['look/text', { text: '{card.name}', colour: '#222222', fit: [52, 0] }],
      click: 'pointer/on-click',
      raise: 'instance/bring-to-front',
      count: ['variable/add', { variable: 'game.score', amount: formula('card.power') }],
      glide: ['time/tween', { property: 'position', to: [240, 100] }],
      end: 'instance/destroy',
    },
    wires: [
      'start.started take.do, take.then keep.do, take.item keep.value, take.empty none.do',
      'click.clicked raise.do, raise.then count.do, count.then glide.do, glide.done end.do',
    ],
  };
  const level = {
    nodes: {
      start: 'event/on-start',
      shuffle: ['variable/set', { variable: 'game.deck', value: formula('shuffle(Cards.rows)') }],
      hand: ['flow/repeat', { times: 3 }],
      deal: ['instance/spawn', { object: 'card', at: formula('(120 + 80 * index, 215)') }],
    },
    wires: ['start.started shuffle.do, shuffle.then hand.do, hand.each deal.do'],
  };
  return projectFrom({
    tables: { cards: { name: 'Cards', fields, rows } },
    variables: { deck: { type: 'list:record:cards' }, score: 0 },
    objects: { card },
    scenes: { level },
  });
}

test('a deck deals a shuffled hand, and a card that is clicked scores and goes', () => {
  const names = ['rat', 'wolf', 'bear', 'troll', 'dragon'];
  const handOf = (game) => game.all('card', 'words.inputs.text');
  const games = [1, 2, 3].map((seed) => played(deckOf(names), { seed }).step(2));
  expect(new Set(games.map((game) => handOf(game).join())).size).toBeGreaterThan(1);
  const [game] = games;
  const hand = handOf(game);
  const left = game.variables.deck.map(({ name }) => name);
  expect([left.length, new Set([...hand, ...left])]).toEqual([2, new Set(names)]);
  click(game, 200, 215).step(120);
  expect([game.variables.score, handOf(game)]).toEqual([names.indexOf(hand[1]) + 1, [hand[0], hand[2]]]);
  expect(
    played(deckOf(names.slice(3)))
      .step(2)
      .count('card'),
  ).toBe(2);
});

function defence(lives = 10) {
  const spend = (amount) => ['variable/spend', { variable: 'game.money', amount }];
  const objects = {
    road: {
      nodes: {
        curve: [
          'picture/curve',
          {
            points: [
              [200, 0],
              [400, 40],
            ],
          },
        ],
        waves: ['play/waves', { object: 'enemy' }],
      },
    },
    enemy: {
      nodes: {
        sprite,
        health: ['play/health', { max: 3 }],
        path: ['movement/follow-path', { along: 'road', repeat: 'once' }],
        leak: ['variable/add', { variable: 'game.lives', amount: -1 }],
        end: 'instance/destroy',
        earn: ['variable/add', { variable: 'game.money', amount: 5 }],
      },
      wires: ['path.arrived leak.do, leak.then end.do, health.died earn.do'],
    },
    bullet: { nodes: { sprite, fly: 'movement/projectile', harm: ['play/damage', { usedUp: true }] } },
    tower: {
      nodes: {
        sprite,
        gun: ['play/weapon', { bullet: 'bullet', rate: 2, aimsAt: 'enemy', range: 80, prefers: 'foremost', damage: 1 }],
        click: 'pointer/on-click',
        pay: spend(30),
        upgrade: ['instance/set-setting', { setting: 'gun.damage', value: formula('Weapon.damage + 2') }],
        range: ['look/shape', { form: 'ellipse', size: [160, 160], order: -1, opacity: 0.2 }],
        hover: 'pointer/on-hover',
      },
      wires: ['click.clicked pay.do, pay.paid upgrade.do, hover.hovered range.enabled'],
    },
    spot: {
      nodes: {
        sprite,
        click: 'pointer/on-click',
        pay: spend(20),
        build: ['instance/spawn', { object: 'tower' }],
        end: 'instance/destroy',
      },
      wires: ['click.clicked pay.do, pay.paid build.do, build.then end.do'],
    },
  };
  const spots = Object.fromEntries([200, 230, 260].map((x) => [`spot${x}`, placed('spot', x, 130)]));
  const nodes = {
    hud: ['look/text', { text: 'Money {money}, lives {lives}', anchor: 'top left' }],
    tick: 'event/on-tick',
    lost: ['flow/if', { condition: formula('lives <= 0') }],
    over: 'state/push',
  };
  const level = {
    nodes,
    wires: ['tick.tick lost.do, lost.yes over.do'],
    instances: { road: placed('road', 20, 100), ...spots },
  };
  const project = addScreen(
    'ending',
    'Game Over',
  )(projectFrom({ variables: { money: 50, lives }, objects, scenes: { level } }));
  return played(setInput('level', 'over', 'state', `game.${stateOfScreen(project, 'Game Over')}`)(project));
}

test('in a tower defence, towers are bought while the money lasts, and a click beside one upgrades nothing', () => {
  const game = defence();
  const facts = (...at) => [click(game, ...at).variables.money, game.count('tower')];
  expect([facts(200, 130), facts(170, 130), facts(230, 130), facts(260, 130)]).toEqual([
    [30, 1],
    [30, 1],
    [10, 2],
    [10, 2],
  ]);
});

test('a tower defence is over when its last life is lost', () => {
  expect([1, 10].map((lives) => defence(lives).step(600).report.state)).toEqual(['Game Over', 'level']);
});

test('the first wave walks the road and costs lives, unless an upgraded tower stops it', () => {
  const afterWave = (clicks) => {
    const game = defence();
    for (let n = 0; n < clicks; n++) click(game, 200, 130);
    return game
      .until((now) => now.count('enemy') === 3)
      .until((now) => now.count('enemy') === 0)
      .step().variables;
  };
  expect([0, 1, 2].map(afterWave)).toEqual([
    { money: 50, lives: 7 },
    { money: 35, lives: 8 },
    { money: 15, lives: 10 },
  ]);
});

function flappy() {
  const pipe = (y) => ['instance/child', { object: 'pipe', offset: [0, y] }];
  const withEnding = (state) => ({
    settings: {
      inputs: {
        move: { name: 'Move', kind: 'direction' },
        press: { name: 'Flap', kind: 'button', keys: ['Space', 'MouseLeft'] },
      },
    },
    variables: { score: 0 },
    game: { nodes: { playing: ['state/state', { name: 'Playing', first: true, scene: 'level' }] } },
    objects: {
      bird: {
        nodes: {
          sprite,
          body: setUp('physics/body', 'falling by gravity'),
          key: ['input/action', { action: 'press' }],
          flap: setUp('instance/set-velocity', 'flap'),
          touch: ['physics/on-touch', { with: 'pipe' }],
          tick: 'event/on-tick',
          fell: ['flow/if', { condition: formula('position.y > 270') }],
          end: ['state/push', { state }],
        },
        wires: ['key.pressed flap.do, touch.began end.do, tick.tick fell.do, fell.yes end.do'],
      },
      pipe: { nodes: { shape: ['look/shape', { size: [32, 240] }] } },
      gate: {
        nodes: {
          above: pipe(-165),
          below: pipe(165),
          drift: setUp('movement/projectile', 'moving left'),
          body: ['physics/body', { size: [2, 90] }],
          point: ['play/collectible', { addsTo: 'game.score', destroys: false }],
        },
      },
    },
    scenes: {
      level: {
        instances: { bird: placed('bird', 100, 135) },
        nodes: { gates: ['play/spawner', { object: 'gate', every: 2, offset: [270, 0], area: [0, 80] }] },
      },
    },
  });
  const screened = addScreen('over', 'Game Over')(projectFrom(withEnding()));
  const { bird } = projectFrom(withEnding(`game.${stateOfScreen(screened, 'Game Over')}`)).graphs;
  return played({ ...screened, graphs: { ...screened.graphs, bird } });
}

/** Flaps whenever the bird has sunk to a height, for some ticks or until the game is over. */
function fly(game, ticks, heightOf) {
  for (let n = 0; n < ticks && game.report.state === 'Playing'; n++)
    game.step(1, { press: game.at('bird')[1] > heightOf() && game.read('bird', 'velocity.y') > 0 });
  return [game.report.state, game.variables.score];
}

test('a bird that flaps through gates of many heights scores one for each', () => {
  const game = flappy();
  const ahead = () =>
    game
      .all('gate', 'position.x')
      .map((_, row) => game.at('gate', row))
      .filter(([x]) => x > 70)
      .sort(([a], [b]) => a - b)[0];
  expect(fly(game, 1200, () => (ahead()?.[1] ?? 135) + 15)).toEqual(['Playing', 8]);
  expect(new Set(game.all('gate', 'position.y')).size).toBeGreaterThan(2);
});

test.each([
  ['falls', Infinity],
  ['hits a pipe', 40],
])('a bird that %s ends the game, which can be tried again', (_, height) => {
  const game = flappy();
  expect(fly(game, 600, () => height)).toEqual(['Game Over', 0]);
  expect(game.step(40).step(1, { menu: 'accept' }).step(2).report.state).toBe('Playing');
});
