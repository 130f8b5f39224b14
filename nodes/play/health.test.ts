import { expect, test } from 'vitest';
import { harmful, living, play, solid, steered, thrown } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { formula, placed, PLAYER, PRESS, problemsOf, start } from '../../compiler/testing/sketch.ts';

const health = (game, object, row) => game.read(object, 'health.outputs.current', row);
const FLOOR = '#'.repeat(30);

test('Damage hurts at the touch and then at intervals, until the other dies once and is destroyed', () => {
  const game = play(
    [],
    { victim: living(), spikes: harmful() },
    { instances: [placed('victim'), placed('spikes')] },
  ).step(120);
  expect([game.told, game.count('victim')]).toEqual([['1 hurt', '31 hurt', '61 hurt', '61 died'], 0]);
});

test('two blows in one tick kill once, and the second bullet is not used up', () => {
  const instances = [placed('victim'), placed('bullet'), placed('bullet')];
  const game = play([], { victim: living({ max: 1 }), bullet: harmful({ usedUp: true }) }, { instances }).step(2);
  expect([game.lines, game.count('bullet')]).toEqual([['hurt', 'died'], 1]);
});

test('a safe time spaces the blows out', () => {
  const game = play(
    [],
    { victim: living({ safeTime: 1 }), spikes: harmful({ every: 0.1 }) },
    { instances: [placed('victim'), placed('spikes')] },
  );
  expect(game.step(100).told).toEqual(['1 hurt', '61 hurt']);
});

test('a bullet that passes two in one tick hurts only the nearer', () => {
  const bullet = harmful({ usedUp: true }, { fly: ['movement/projectile', { speed: 9000, direction: 180 }] });
  const game = play([' v  v   b'], { victim: living(), bullet }).step(3);
  expect([health(game, 'victim', 0), health(game, 'victim', 1), game.count('bullet')]).toEqual([3, 2, 0]);
});

test('a bullet hurts the solid that destroys it', () => {
  const wall = living({}, solid().nodes);
  const game = play(['b   w'], { wall, bullet: harmful({}, { fly: 'movement/projectile' }) }).step(30);
  expect([health(game, 'wall'), game.count('bullet')]).toEqual([2, 0]);
});

test('Damage goes only to its tag', () => {
  const objects = { a: living({}, {}, { tags: ['water'] }), b: living(), spikes: harmful({ to: 'water' }) };
  const game = play([], objects, { instances: ['a', 'b', 'spikes'].map((id) => placed(id)) }).step();
  expect([health(game, 'a'), health(game, 'b')]).toEqual([2, 3]);
});

test.each([
  ['falls on', ['  h', '', '', '  s', FLOOR], 0, [3, 0]],
  ['walks into', ['h  s', FLOOR], 1, [2, 1]],
])('a hero who %s a slime is told apart by the side', (_how, map, x, expected) => {
  const hero = steered(
    'movement/platformer',
    {},
    { nodes: { health: 'play/health', stomp: ['play/damage', { side: 'bottom' }] }, wires: ['stomp.hit legs.bounce'] },
  );
  const game = play(map, { hero, slime: living({ max: 1 }, harmful({ side: 'not top' }).nodes) }).step(25, { x });
  expect([health(game, 'hero'), game.count('slime')]).toEqual(expected);
  expect(game.read('hero', 'velocity.y') < 0).toBe(x === 0);
});

test('Hurt, Heal and regeneration keep within 0 and the max', () => {
  const nodes = { press: PRESS, hurt: ['play/hurt', { amount: 50 }], heal: ['play/heal', { amount: 1 }] };
  const game = play(['v'], {
    victim: living({ destroyAtDeath: false, regeneration: 1 }, nodes, {
      wires: ['press.pressed hurt.do, press.released heal.do'],
    }),
  });
  expect([health(game.step(30, { press: true }), 'victim'), game.lines]).toEqual([0, ['hurt', 'died']]);
  expect(health(game.step(60), 'victim')).toBeCloseTo(2);
  expect(health(game.step(200), 'victim')).toBe(3);
});

test.each([
  ['to the new max', 'raise heal', { amount: 50 }, 8],
  ['by no more than its amount', 'raise heal', { amount: 2 }, 5],
  ['what was lost and what is new', 'hurt raise heal', { amount: 4 }, 6],
  ['no hit that comes after it', 'raise heal hurt', { amount: 50 }, 7],
  ['nothing later, if the max stays', 'heal hurt', { amount: 50 }, 2],
])('a flow that changes a wired max and heals gives back %s', (_what, flow, set, expected) => {
  const nodes = {
    press: PRESS,
    raise: ['variable/add', { variable: 'hearts', amount: 5 }],
    heal: ['play/heal', set],
    hurt: 'play/hurt',
  };
  const wires = flow.split(' ').map((action) => `press.pressed ${action}.do`);
  const hero = living({ max: formula('hearts') }, nodes, { variables: { hearts: 3 }, wires });
  expect(health(play(['h'], { hero }).step().tap().step(5), 'hero')).toBe(expected);
});

test('healing that was not needed does not fill a max that is raised later', () => {
  const nodes = { press: PRESS, heal: 'play/heal', raise: ['variable/add', { variable: 'hearts', amount: 5 }] };
  const wires = ['press.pressed heal.do, press.released raise.do'];
  const hero = living({ max: formula('hearts') }, nodes, { variables: { hearts: 3 }, wires });
  expect(health(play(['h'], { hero }).step().tap().step(5), 'hero')).toBe(3);
});

test('one that is healed as it is spawned starts whole, and does not fire healed', () => {
  const nodes = { press: PRESS, spawn: ['instance/spawn', { object: 'victim' }], heal: 'play/heal' };
  const nest = { nodes, wires: ['press.pressed spawn.do, spawn.then heal.do, spawn.instance heal.target'] };
  const game = play(['n'], { nest, victim: living({}, {}, { logs: 'health.healed' }) }).tap();
  expect([health(game, 'victim'), game.lines]).toEqual([3, []]);
});

test('Knockback throws it away from the blow by its distance, whatever is held', () => {
  const hero = steered(
    'movement/top-down',
    {},
    { nodes: { knock: ['play/knockback', { distance: 30 }] }, logs: 'knock.knocked knock.recovered' },
  );
  const game = play(['h  s'], { hero, spikes: harmful() }).until(({ lines }) => lines.length > 0, { x: 1 });
  const [x] = game.at('hero');
  expect(game.until(({ lines }) => lines.length > 1, { x: 1 }).at('hero')).toEqual(near([x - 30, 8]));
});

test('Respawn costs a life for a fall, goes by the last Checkpoint, and ends with the last life', () => {
  const hero = steered(
    'movement/platformer',
    {},
    { nodes: { again: ['play/respawn', { lives: 3 }] }, logs: 'again.lost again.respawned again.outOfLives' },
  );
  const game = play([' h  c', ' ######'], {
    hero,
    checkpoint: { nodes: { flag: 'play/checkpoint' }, logs: 'flag.reached' },
  });
  const fall = (x, lines) => game.until((now) => now.lines.length === lines, { x });
  expect(fall(-1, 2).at('hero')).toEqual([24, 8]);
  expect(fall(1, 5).at('hero')).toEqual(near([72, 8]));
  expect(game.read('checkpoint', 'flag.outputs.isCurrent')).toBe(true);
  expect(fall(1, 7).step(60).lines).toEqual([
    'lost',
    'respawned',
    'reached',
    'lost',
    'respawned',
    'lost',
    'outOfLives',
  ]);
  expect(game.count('hero')).toBe(0);
});

test('hit points are shown in a variable from the start, and down to the last blow', () => {
  const nodes = { life: ['play/health', { shownIn: 'game.hearts' }], press: PRESS, hit: ['play/hurt', { amount: 2 }] };
  const game = play(['p'], { player: { nodes, wires: ['press.pressed hit.do'] } }, { variables: { hearts: 9 } });
  expect([game.step().variables.hearts, game.tap().variables.hearts, game.tap().variables.hearts]).toEqual([3, 1, 0]);
});

test('lives can be kept in a variable, which others may add to', () => {
  const nodes = { again: ['play/respawn', { livesIn: 'game.lives' }], press: PRESS };
  const heart = { nodes: { take: ['play/collectible', { addsTo: 'game.lives' }] } };
  const player = {
    nodes: { ...nodes, body: ['physics/body', { gravity: 900 }] },
    logs: 'again.respawned again.outOfLives',
  };
  const game = play(['p', '', 'h'], { player, heart }, { variables: { lives: 2 } }).step(300);
  expect([game.lines, game.variables.lives]).toEqual([['respawned', 'respawned', 'outOfLives'], 0]);
});

test('one that dies comes back whole after its delay, and touches nothing on the way back', () => {
  const hero = steered(
    'movement/top-down',
    {},
    {
      nodes: { health: ['play/health', { max: 1 }], again: ['play/respawn', { delay: 0.5 }] },
      logs: 'health.died again.respawned',
    },
  );
  const post = { nodes: { touch: 'physics/on-touch' }, logs: 'touch.began' };
  const game = play(['h  p   s'], { hero, post, spikes: harmful() }).until(({ lines }) => lines.length === 2, { x: 1 });
  const place = game.at('hero');
  expect(game.step(25, { x: 1 }).at('hero')).toEqual(place);
  expect([game.step(10).at('hero'), health(game, 'hero'), game.lines]).toEqual([
    [8, 8],
    1,
    ['began', 'died', 'respawned'],
  ]);
});

test.each([
  ['play/collectible', 'addsTo'],
  ['play/respawn', 'livesIn'],
  ['play/health', 'shownIn'],
])('%s refuses a variable that is no number', (type, input) => {
  const sketch = {
    variables: { name: 'Ann' },
    objects: { thing: { nodes: { part: [type, { [input]: 'game.name' }] } }, player: PLAYER },
  };
  expect(problemsOf(sketch)).toMatchObject([{ code: 'wrong-type', node: 'part' }]);
});

test('Damage that is switched on during a touch hurts at once, and counts its interval from then', () => {
  const sword = { ...harmful({}, { press: PRESS }), wires: ['press.held damage.enabled'] };
  const game = play([], { sword, victim: living() }, { instances: [placed('sword'), placed('victim', 8)] });
  expect(game.step(25).step(40, { press: true }).step(60).told).toEqual(['26 hurt', '56 hurt']);
});

test('a Checkpoint that is switched on under a player is reached', () => {
  const flag = {
    nodes: { press: PRESS, part: ['play/checkpoint', { for: 'hero' }] },
    wires: ['press.held part.enabled'],
    logs: 'part.reached',
  };
  const game = play([], { flag, hero: PLAYER }, { instances: [placed('flag'), placed('hero', 8)] });
  expect(game.step(5).tap().told).toEqual(['6 reached']);
});

test("a child's Damage meets what its parent sweeps it past", () => {
  const ship = thrown([3000, 0], { nodes: { child: ['instance/child', { object: 'blade' }] } });
  const game = play(
    [],
    { ship, blade: harmful(), victim: living() },
    { instances: [placed('ship'), placed('victim', 125)] },
  );
  expect(game.step(10).lines).toEqual(['hurt']);
});

test.each(['movement/platformer', 'grid/mover'])('a %s that waits to respawn neither moves nor shoots', (type) => {
  const nodes = {
    health: ['play/health', { max: 1 }],
    again: ['play/respawn', { delay: 2 }],
    gun: ['play/weapon', { bullet: 'x' }],
  };
  const logs = `health.died again.respawned gun.fired ${type === 'grid/mover' ? 'legs.stepped' : 'legs.jumped legs.fell'}`;
  const hero = steered(type, {}, { nodes, wires: ['press.pressed gun.fire'], logs });
  const game = play(['h s', FLOOR], { hero, spikes: harmful(), x: {} }).until(({ lines }) => lines.includes('died'), {
    x: 1,
  });
  const [fallen, told] = [game.at('hero'), game.lines.length];
  expect(game.step(30, { x: 1 }).tap().step(30, { x: 1 }).at('hero')).toEqual(fallen);
  expect([game.step(90).lines.slice(told), game.at('hero')]).toEqual([['respawned'], near([8, 8])]);
});

test('a Projectile flies on after a knockback', () => {
  const bat = {
    nodes: { fly: ['movement/projectile', { speed: 60 }], knock: 'play/knockback' },
    logs: 'knock.recovered',
  };
  const game = play(['b   s'], { bat, spikes: harmful({ usedUp: true }) }).until(({ lines }) => lines.length > 0);
  const [x] = game.at('bat');
  expect(game.step(30).at('bat')[0]).toBeCloseTo(x + 30);
});

test('one that waits to respawn is not seen, chased or shot at, and picks nothing up', () => {
  const hero = steered(
    'movement/top-down',
    {},
    { nodes: { again: ['play/respawn', { delay: 3 }] }, wires: ['press.pressed again.lose'] },
  );
  const enemy = {
    nodes: {
      sight: 'ai/can-see',
      chase: ['ai/chase', { pace: 0 }],
      gun: ['play/weapon', { bullet: 'x', aimsAt: 'hero' }],
    },
    logs: 'sight.lost chase.lost',
  };
  const coin = thrown([-60, 0], { nodes: { take: 'play/collectible' } });
  const game = play(['h  c  e'], { hero, enemy, coin, x: {} }).step(2).tap().step(2);
  const shots = game.count('x');
  game.step(120);
  expect([game.lines, game.count('coin'), game.count('x')]).toEqual([['lost', 'lost'], 1, shots]);
});

test('a Car comes back facing as it began, or as it passed its Checkpoint', () => {
  const car = steered('movement/car', {}, { nodes: { again: 'play/respawn' }, wires: ['press.pressed again.lose'] });
  const gate = { nodes: { flag: 'play/checkpoint', body: ['physics/body', { size: [400, 4] }] }, logs: 'flag.reached' };
  const game = play([], { car, gate }, { instances: [placed('car', 100, 50), placed('gate', 100, 100)] });
  expect(game.step(25, { x: 1, y: -1 }).read('car', 'angle')).toBeGreaterThan(10);
  expect(game.tap().step().read('car', 'angle')).toBe(0);
  const angle = game.until(({ lines }) => lines.length > 0, { x: 1, y: -1 }).read('car', 'angle');
  expect(game.step(10, { x: 1, y: -1 }).tap().step().read('car', 'angle')).toBe(angle);
});

test('the parts of an instance that was destroyed earlier in the tick still know whose they are', () => {
  const nodes = {
    tick: 'event/on-tick',
    end: 'instance/destroy',
    respawn: 'play/respawn',
    body: ['physics/body', { gravity: 500 }],
  };
  const running = start({ objects: { hero: { nodes, wires: ['tick.tick end.do'] } } }).step(2);
  expect([running.count('hero'), running.lines]).toEqual([0, []]);
});
