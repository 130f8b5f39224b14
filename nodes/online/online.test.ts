import { expect, test } from 'vitest';
import { PRESSED, party, RESTING, room } from '../../compiler/testing/online.ts';
import { formula, PRESS, placed, problemsOf, say, sheetWith, start } from '../../compiler/testing/sketch.ts';
import { OwnGame } from '../../runtime/net/own-game.ts';

const errandsOf = ({ messages }) => messages.flatMap(({ errand }) => errand ?? []);
const errorsOf = (sketch) => problemsOf(sketch).filter(({ severity }) => severity === 'error');

/** What `look` finds in a player's predicted game, as that player sees it. */
function seen({ client }, look) {
  const { game } = client.prediction;
  let found;
  game.components.party.seenBy(client.connection, () => (found = look(game)));
  return found;
}

test('at one device, the players are in from the start, or join by pressing something', () => {
  expect(start(party()).step().lines).toEqual(['1 joined', '2 joined']);
  const running = start(party({ atOneDevice: 1 })).step(2);
  expect([running.lines, running.all('hero', 'player')]).toEqual([['1 joined'], [1]]);
  running.game.step({ actions: [0, 0, 0, 0, 0, 0, 1, 0] });
  expect([running.step().lines, running.at('hero', 1)]).toEqual([
    ['1 joined', '2 joined'],
    [1600, 1000],
  ]);
});

test('an Owner that stays tells whether its player is there', () => {
  const running = start(party({}, { hero: { nodes: { owner: ['online/owner', { withoutThem: 'stays' }] } } })).step();
  expect(running.all('hero', 'owner.outputs.present')).toEqual([true, true, false, false]);
});

test('Online Game opens the lobby by itself, unless a command is wired, and tells why a room was lost', () => {
  expect(errandsOf(start(party()).step(3))).toEqual([{ how: 'lobby', isUnasked: true }]);
  const game = { nodes: { key: PRESS, why: say('{reason}') }, wires: ['key.pressed online.join, online.lost why.do'] };
  const running = start(party({ code: 'BCDFG' }, { game }))
    .step(2)
    .tap();
  expect(errandsOf(running)).toEqual([{ how: 'join', code: 'BCDFG' }]);
  running.step(1, { news: { reason: 'Gone.', profile: { options: { volume: 0.25 } } } }).step();
  expect([running.lines.at(-1), running.report.options.Volume]).toEqual(['Gone.', 0.25]);
  expect(running.messages.findLast(({ kind }) => kind === 'remember').profile).toEqual({ options: { volume: 0.25 } });
});

test('each player sees through the Camera of their own instance, and aims their own pointer through it', () => {
  const hero = {
    nodes: { camera: ['look/camera', { lag: 0 }], pointer: 'input/pointer', tell: say('{player} at {world.x}') },
    wires: ['pointer.pressed tell.do'],
  };
  const net = room(party({}, { hero }));
  expect(net.players.map((player) => seen(player, ({ scenes }) => scenes.camera.x.data[0]))).toEqual([800, 1600]);
  net.players.forEach((player, n) => (player.input = { actions: [], pointer: [250 + n, 0, 1] }));
  expect(new Set(net.run(30).lines.slice(2))).toEqual(new Set(['1 at 810', '2 at 1611']));
});

test('Local Player picks the Camera and fills the HUD on each device, and leaves the shared world alike', () => {
  const hero = {
    nodes: { camera: ['look/camera', { lag: 0 }], me: 'online/local-player', other: 'logic/not' },
    wires: ['me.isMine other.value, other.result camera.enabled'],
  };
  const game = {
    nodes: {
      me: 'online/local-player',
      link: 'online/connection',
      words: ['text/join', { b: ' is ' }],
      hud: 'look/text',
    },
    wires: ['me.player words.a, link.status words.c, words.result hud.text'],
  };
  const net = room(party({}, { hero, game }));
  const look = ({ scenes, components }) => [scenes.camera.x.data[0], components.texts[0].text.data[0]];
  const before = net.players[0].client.prediction.game.world.hash();
  expect(net.players.map((player) => seen(player, look))).toEqual([
    [1600, '1 is online'],
    [800, '2 is online'],
  ]);
  expect(net.players[0].client.prediction.game.world.hash()).toBe(before);
  expect(look(start(party({}, { game })).step().game)[1]).toBe('1 is offline');
});

test("a shared button takes any player's press, one at a time, and keeps it from the world", () => {
  const game = {
    nodes: { button: 'ui/button', go: 'flow/log', who: 'online/players' },
    wires: ['button.pressed go.do, who.pointing go.text'],
  };
  const hero = {
    nodes: { pointer: 'input/pointer', shoot: say('shot by {player}') },
    wires: ['pointer.pressed shoot.do'],
  };
  const net = room(party({}, { game, hero }));
  for (const [player, x, down] of [
    [1, 240, 1],
    [0, 5, 1],
    [1, 240, 0],
  ]) {
    net.players[player].input = { actions: [], pointer: [x, 135, down] };
    net.run(20);
  }
  expect(net.lines.slice(2)).toEqual(['shot by 1', '2']);
});

const OWN = {
  nodes: {
    ...{
      key: PRESS,
      me: 'online/local-player',
      send: ['online/send', { message: 'chat', 'field:words': 'hi {presses}' }],
    },
    ...{ heard: ['online/on-message', { message: 'chat' }], tell: say('own {who}: {words} {mood}') },
  },
  wires: ['key.pressed send.do, me.player send.field:mood, heard.received tell.do'],
};

function withOwnScene(own) {
  const sketch = party({ ownScene: 'chat' });
  return { ...sketch, scenes: { ...sketch.scenes, chat: own } };
}

test("a player's own scene runs by itself, reads the game's variables, and reaches the room only by messages", () => {
  const net = room(withOwnScene(OWN));
  const [first, { client }] = net.players;
  const own = new OwnGame(net.edition, {});
  const lines = [];
  client.onConfirmed = (record) => own.overhear(record);
  first.input = PRESSED;
  for (let frame = 0; frame < 80; frame++, net.run()) {
    own.step(frame === 40 ? PRESSED : RESTING, client.prediction.game, client.prediction.seats, client.connection);
    for (const { errand, text } of own.game.outbox.take())
      lines.push(...(errand ? [client.say(errand) ?? []].flat() : [text]));
  }
  expect([net.lines.at(-1), lines, own.game.instances.objects[0].count]).toEqual(['2: hi 1', ['own 2: hi 1 2'], 0]);
});

test("offline, a message to the room comes at once, from the instance's player", () => {
  const hero = {
    nodes: { send: ['online/send', { message: 'chat', 'field:words': 'ow' }] },
    wires: ['press.pressed send.do'],
  };
  const running = start(party({}, { hero })).step();
  running.game.step({ actions: [0, 0, 0, 0, 0, 0, 1, 0] });
  expect(running.step().lines.at(-1)).toBe('2: ow');
});

const ME = { me: 'online/local-player' };

test.each([
  [
    'a variable',
    {
      nodes: { ...ME, set: ['variable/set', { variable: 'game.presses' }] },
      wires: ['press.pressed set.do, me.player set.value'],
    },
    'set',
  ],
  ['a branch', { nodes: { ...ME, if: 'flow/if' }, wires: ['press.pressed if.do, me.isMine if.condition'] }, 'if'],
  ['an event', { nodes: ME, wires: ['me.isMine press.enabled'] }, 'press'],
  [
    'a mover, by a formula',
    { nodes: { walk: ['movement/top-down', { speed: formula('10 * localPlayer()') }] } },
    'walk',
  ],
  [
    'a size that a Body may fit',
    {
      nodes: { link: 'online/connection', v: 'vector/make', sprite: 'look/sprite' },
      wires: ['link.ping v.x, v.result sprite.scale'],
    },
    'sprite',
  ],
  [
    'a text that also draws by chance',
    { nodes: { ...ME, text: ['look/text', { size: formula('random(8, 9)') }] }, wires: ['me.player text.text'] },
    'text',
  ],
  [
    'a panel with a button',
    {
      nodes: { ...ME, panel: 'ui/panel', button: 'ui/button' },
      wires: ['me.isMine panel.enabled, panel.items button.in'],
    },
    'panel',
  ],
  [
    'a burst, which is made within a tick',
    { nodes: { ...ME, burst: 'particle/burst' }, wires: ['press.pressed burst.do, me.player burst.count'] },
    'burst',
  ],
  [
    'a label that would move a button',
    {
      nodes: { ...ME, panel: 'ui/panel', label: 'ui/label', button: 'ui/button' },
      wires: ['me.isMine label.enabled, panel.items label.in, panel.items button.in'],
    },
    'label',
  ],
])('the checker refuses what is local in %s', (_, hero, node) => {
  expect(errorsOf(party({}, { hero }))).toEqual([
    expect.objectContaining({ code: 'not-shared', node, message: expect.stringMatching(/Local Player|Connection/) }),
  ]);
});

test('it allows that in looks, and in what a Task draws every frame', () => {
  const hero = {
    nodes: {
      ...ME,
      sprite: 'look/sprite',
      panel: 'ui/panel',
      label: 'ui/label',
      light: 'light/point',
      task: ['task/task', { rate: 'every frame' }],
      if: 'flow/if',
    },
    wires: [
      'me.isMine sprite.enabled, me.isMine panel.enabled, panel.items label.in, me.isMine light.enabled, task.tick if.do, me.isMine if.condition',
    ],
  };
  expect(errorsOf(party({}, { hero }))).toEqual([]);
});

test.each([
  [['variable/set', { variable: 'game.presses' }], /changes the game's presses/],
  ['state/restart-scene', /acts on the whole game/],
])("a player's own scene may not hold %j", (node, message) => {
  const errors = errorsOf(withOwnScene({ nodes: { key: PRESS, node }, wires: ['key.pressed node.do'] }));
  expect(errors).toEqual([expect.objectContaining({ code: 'not-own', message: expect.stringMatching(message) })]);
});

test('there is one Online Game, whose room can fill, and no message carries an instance', () => {
  const codesOf = (sketch) => errorsOf(sketch).map(({ code }) => code);
  const carrying = party();
  carrying.settings.messages.chat.fields.mood.type = 'instance';
  expect(
    [party({}, { game: { nodes: { again: 'online/game' } } }), party({ least: 5 }), carrying].map(codesOf),
  ).toEqual([['duplicate-part'], ['bad-value'], ['wrong-type']]);
});

test('an object that only an own scene places goes by its rules, and that scene is loaded by nothing else', () => {
  const sketch = withOwnScene({ instances: { one: placed('badge') } });
  const withBadge = (node) => ({
    ...sketch,
    objects: {
      ...sketch.objects,
      badge: {
        nodes: { ...ME, key: PRESS, if: 'flow/if', node },
        wires: ['key.pressed if.do, me.isMine if.condition, if.yes node.do'],
      },
    },
  });
  const asLevel = { ...withBadge('flow/log'), settings: { ...sketch.settings, levels: ['level', 'chat'] } };
  expect(problemsOf(withBadge('flow/log')).filter(({ code }) => code !== 'nothing-picked')).toEqual([]);
  expect(
    [withBadge('state/restart-game'), asLevel].map((one) => errorsOf(one).map(({ code, node }) => [code, node])),
  ).toEqual([[['not-own', 'node']], [['not-own', 'online']]]);
});

test('a Sprite that only its own player sees is animated', () => {
  const hero = { nodes: { ...ME, sprite: ['look/sprite', { image: 'sheet' }] }, wires: ['me.isMine sprite.enabled'] };
  const [sketch, { settings, files }] = [party({}, { hero }), sheetWith()];
  const net = room({ ...sketch, settings: { ...sketch.settings, ...settings }, files });
  const look = ({
    components: {
      sprites: [{ active, frame }],
    },
  }) => `${active.data[0]} ${active.data[1]} ${frame.data[0]}`;
  expect(new Set(Array.from({ length: 30 }, () => seen(net.run().players[0], look)))).toEqual(
    new Set(['1 0 0', '1 0 1', '1 0 2', '1 0 3']),
  );
});

/** A room whose game runs an action when anyone presses. */
function roomWith(action, set, more = {}) {
  const net = room(
    party(set, {
      game: { nodes: { key: PRESS, action, ...more.nodes }, wires: ['key.pressed action.do', ...(more.wires ?? [])] },
    }),
  );
  net.press = (input = PRESSED) => {
    net.players[0].input = input;
    net.run(5).players[0].input = RESTING;
    return net.run(90);
  };
  return net;
}

test('a room saves and loads alike on every device, and one who joined since the save is placed again', () => {
  const net = roomWith(
    'save/save',
    {},
    { nodes: { move: ['input/action', { action: 'move' }], load: 'save/load' }, wires: ['move.pressed load.do'] },
  );
  net.press().join();
  net.run(60).press({ actions: [1, 0] });
  expect([
    net.room.game.instances.objects[0].count,
    net.variables.presses,
    net.players.map(({ client }) => client.repairs),
  ]).toEqual([3, 1, [0, 0, 0]]);
});

test.each(['online/leave', 'state/end-game'])('%s in the shared game ends the room for all', (action) => {
  const net = roomWith(action).press();
  expect([net.players.map(({ client }) => client.tether.end), net.server.rooms.size]).toEqual([['ended', 'ended'], 0]);
});

test("a room's game begins in Online Game's state, and so does a restart", () => {
  const nodes = {
    title: ['state/state', { name: 'Title', first: true }],
    play: ['state/state', { name: 'Play' }],
    tell: say('playing'),
  };
  const net = roomWith('state/restart-game', { state: 'play' }, { nodes, wires: ['play.enter tell.do'] }).press();
  expect(net.lines.filter((line) => line === 'playing')).toHaveLength(2);
});

test('the checker warns of players with nothing to steer, from the start or from the next level on', () => {
  const warnings = (sketch) => problemsOf(sketch).flatMap(({ code, node }) => (code === 'no-players' ? [node] : []));
  const alone = { ...party(), scenes: { level: { instances: { one: placed('hero') } } } };
  const game = { nodes: { make: ['instance/spawn', { object: 'hero' }] }, wires: ['joined.joined make.do'] };
  const kept = party({}, { game, hero: { nodes: { keep: 'state/keep' } } });
  expect([party(), alone, party({}, { game }), kept].map(warnings)).toEqual([[], ['online'], ['make'], []]);
});

test('a text that names Local Player without brackets is told how to write it', () => {
  const game = { nodes: { hud: ['look/text', { text: 'You are {LocalPlayer}' }] } };
  expect(problemsOf(party({}, { game })).find(({ node }) => node === 'hud').message).toContain('Try localPlayer()');
});
