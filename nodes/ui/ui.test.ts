import { expect, test } from 'vitest';
import { placed, PRESS, problemsOf, say, start } from '../../compiler/testing/sketch.ts';

const widgetsOf = ({ game }) => game.components.ui.spreads(() => true).flatMap(({ widgets }) => widgets);
const find = (run, text) => widgetsOf(run).find(({ face }) => face.text === text);
const chosenIn = (run) => widgetsOf(run).find(({ mood }) => mood === 'chosen')?.face.text;
const middleOf = ({ x, y, width, height }) => [Math.floor(x + width / 2), Math.floor(y + height / 2)];
const keys = (run, ...all) => all.reduce((_, menu) => run.step(1, { menu }).step(), run);
const click = (run, from, to = from) =>
  run
    .step(1, { pointer: [...from, 1] })
    .step(1, { pointer: [...to, 1] })
    .step(2, { pointer: [...to, 0] });
const screen = (nodes, wires = [], more = {}) => start({ game: { nodes, wires }, ...more }).step();

const MENU = {
  menu: ['ui/menu', { buttons: ['Play', 'Quit'] }],
  locked: ['ui/button', { text: 'Locked', available: false }],
  ...Object.fromEntries(['play', 'quit', 'back', 'never', 'world'].map((word) => [word, say(word)])),
  pointer: 'input/pointer',
};
const MENU_WIRES = [
  'menu.items locked.in, locked.pressed never.do, menu.button1 play.do, menu.button2 quit.do, menu.back back.do',
  'pointer.pressed world.do',
];

test('the keys go round a menu, past what is not available, and press what is chosen', () => {
  const run = screen(MENU, MENU_WIRES);
  expect([chosenIn(run), ...['down', 'down', 'up'].map((key) => chosenIn(keys(run, key)))]).toEqual([
    'Play',
    'Quit',
    'Play',
    'Quit',
  ]);
  expect(keys(run, 'accept', 'back').lines).toEqual(['quit', 'back']);
});

test('a press on the UI does not reach the world, one beside it does, and one that slides off a button does nothing', () => {
  const run = screen(MENU, MENU_WIRES);
  const [play, quit, locked] = ['Play', 'Quit', 'Locked'].map((text) => middleOf(find(run, text)));
  for (const path of [[quit], [locked], [play, quit], [play, [5, 5]]]) click(run, ...path);
  expect(run.lines).toEqual(['quit']);
  expect(click(run, [5, 5], play).lines).toEqual(['quit', 'world']);
});

test('a menu with a shade takes every press', () => {
  const run = screen({ ...MENU, menu: ['ui/menu', { buttons: ['Play', 'Quit'], shade: 0.5 }] }, MENU_WIRES);
  expect(click(run, [5, 5]).lines).toEqual([]);
});

test('an instance under a button is not clicked', () => {
  const thing = {
    nodes: { shape: ['look/shape', { size: [400, 200] }], click: 'pointer/on-click', log: say('thing') },
    wires: ['click.clicked log.do'],
  };
  const world = { objects: { thing }, scenes: { level: { instances: { a: placed('thing', 240, 135) } } } };
  const run = screen({ button: 'ui/button', log: say('button') }, ['button.pressed log.do'], world);
  expect(click(click(run, [240, 135]), [240, 60]).lines).toEqual(['button', 'thing']);
});

test('a panel lays its widgets out in the order of its wires, at its anchor, and closes up round one that is off', () => {
  const button = (text, more) => ['ui/button', { text, size: [40, 20], ...more }];
  const placesIn = (set) => {
    const nodes = { panel: ['ui/panel', set], a: button('a'), b: button('b'), c: button('c', { enabled: false }) };
    const run = screen(nodes, ['panel.items b.in, panel.items c.in, panel.items a.in']);
    return widgetsOf(run).map(({ face, x, y }) => `${face.text} ${x} ${y}`);
  };
  expect(placesIn({ anchor: 'top left', background: false })).toEqual(['b 8 8', 'a 8 32']);
  expect(placesIn({ anchor: 'bottom right', background: false, direction: 'row' })).toEqual(['b 388 242', 'a 432 242']);
});

test('a menu that is too long for the screen is shrunk to fit it', () => {
  const buttons = Array.from({ length: 16 }, (_, n) => `Level ${n}`);
  const all = widgetsOf(screen({ menu: ['ui/menu', { buttons }] }));
  expect([all.length, all.filter(({ y, height }) => y < 0 || y + height > 270)]).toEqual([17, []]);
});

test('a slider, a toggle and a text input change their variables, within their limits', () => {
  const variables = { speed: { type: 'number', value: 4, min: 2, max: 12 }, shake: false, name: '' };
  const run = screen(
    {
      menu: ['ui/menu', { buttons: [] }],
      slider: ['ui/slider', { text: 'Speed', variable: 'speed' }],
      toggle: ['ui/toggle', { variable: 'shake' }],
      field: ['ui/text-input', { variable: 'name', maxLength: 3 }],
      sent: say('{name}'),
    },
    ['menu.items slider.in, menu.items toggle.in, menu.items field.in, field.submitted sent.do'],
    { variables },
  );
  expect(keys(run, 'right', 'right', 'left').variables.speed).toBe(5);
  const slider = find(run, 'Speed');
  const knob = [slider.x + slider.width - 20, middleOf(slider)[1]];
  expect(click(run, knob, [479, 0]).variables.speed).toBe(12);
  expect(click(run, [slider.x + 10, knob[1]]).variables.speed).toBe(12);
  keys(run, 'down', 'accept', 'down', 'accept').step(1, { text: '山😀田太郎' });
  expect(keys(run, 'accept').lines).toEqual(['山😀田']);
  expect(run.variables).toEqual({ speed: 12, shake: true, name: '山😀田' });
});

test('a picture takes presses only once it has a flow wired, and tells where they are', () => {
  const nodes = { map: ['ui/picture', { size: [100, 50] }], at: ['variable/set', { variable: 'at' }] };
  const world = { pointer: 'input/pointer', world: say('world') };
  const open = (wire) =>
    screen({ ...nodes, ...world }, ['pointer.pressed world.do', wire], { variables: { at: [0, 0] } });
  expect(click(open('map.at at.value'), [240, 135]).lines).toEqual(['world']);
  const run = click(open('map.at at.value, map.held at.do'), [240, 135], [400, 122]);
  expect([run.lines, run.variables.at]).toEqual([[], { x: 1, y: 0.25 }]);
});

test('a dialogue types each page, a press finishes it, and an answer leads to the next dialogue', () => {
  const run = screen(
    {
      ask: ['ui/dialogue', { text: 'One two\n\nWell?', choices: ['Yes', 'No'], speed: 30 }],
      reply: ['ui/dialogue', { text: 'A pity.', speed: 0 }],
      end: say('end'),
    },
    ['ask.choice2 reply.show, reply.done end.do'],
  );
  expect(find(run.step(8), 'One two').face.letters).toBe(5);
  expect(find(keys(run, 'accept'), 'One two').face.letters).toBe(Infinity);
  expect([find(keys(run, 'accept'), 'Well?').face.letters, find(run, 'Yes')]).toEqual([1, undefined]);
  click(run.step(20), middleOf(find(run, 'No')));
  expect([Boolean(find(run, 'A pity.')), run.lines]).toEqual([true, []]);
  expect([click(run, [5, 5]).lines, widgetsOf(run)]).toEqual([['end'], []]);
});

test('dialogues that are shown at once wait their turn', () => {
  const line = (text) => ['ui/dialogue', { text, speed: 0 }];
  const nodes = { press: PRESS, a: line('second'), b: line('first') };
  const run = screen(nodes, ['press.pressed b.show, press.pressed a.show']).tap();
  const pageAfter = (...pressed) => widgetsOf(keys(run, ...pressed)).find(({ face }) => face.letters)?.face.text;
  expect([pageAfter(), pageAfter('accept'), pageAfter('accept')]).toEqual(['first', 'second', undefined]);
});

test('a pushed state has the keys, and the menu beneath has them again afterwards', () => {
  const run = screen(
    {
      title: ['state/state', { first: true }],
      options: 'state/state',
      outer: ['ui/menu', { buttons: ['Play', 'Options'], states: ['title'] }],
      inner: ['ui/menu', { buttons: ['Back'], states: ['options'] }],
      push: ['state/push', { state: 'options' }],
      pop: 'state/pop',
    },
    ['outer.button2 push.do, inner.button1 pop.do'],
  );
  expect([chosenIn(keys(run, 'down', 'accept')), find(run, 'Play')]).toEqual(['Back', undefined]);
  expect(chosenIn(keys(run, 'accept'))).toBe('Options');
});

test('Key Bindings gives an input the next key, and Escape leaves it as it was', () => {
  const run = screen({ menu: ['ui/menu', { buttons: [] }], all: 'ui/key-bindings' }, ['menu.items all.in']);
  const rebind = (control) => keys(run, 'accept').step(1, { control }).step();
  keys(run, 'up');
  expect(['Escape', 'KeyZ'].map((control) => find(rebind(control), 'Press').face.value)).toEqual(['Space', 'Z']);
});

test('a game that is taken back to a tick goes on from there with its press and its choice', () => {
  const run = screen(MENU, MENU_WIRES);
  const quit = middleOf(find(run, 'Quit'));
  const snapshot = run.step(1, { pointer: [...quit, 1] }).game.world.snapshot();
  keys(run.step(2, { pointer: [5, 5, 0] }), 'up').game.world.restore(snapshot);
  expect([find(run, 'Quit').mood, run.step(2, { pointer: [...quit, 0] }).lines]).toEqual(['pressed', ['quit']]);
});

test('panels that hold each other are refused as a cycle', () => {
  const game = { nodes: { a: 'ui/panel', b: 'ui/panel' }, wires: ['a.items b.in, b.items a.in'] };
  expect(problemsOf({ game }).map(({ code }) => code)).toContain('cycle');
});

test('game time stands still while a dialogue is open, unless it is told not to', () => {
  const gameTimes = (pauses) => {
    const run = screen({ talk: ['ui/dialogue', { pauses, speed: 0 }] });
    const { clock } = run.game;
    const [before, during] = [clock.gameTime, run.step(30) && clock.gameTime];
    return [during - before, keys(run, 'accept').step(30) && clock.gameTime - during].map((time) => time > 0);
  };
  expect([gameTimes(true), gameTimes(false)]).toEqual([
    [false, true],
    [true, true],
  ]);
});

test("a menu's choice stays on its widget when another comes before it", () => {
  const late = ['ui/button', { text: 'Continue', enabled: { formula: 'time > 1' } }];
  const run = screen({ menu: ['ui/menu', { buttons: ['Play', 'Quit'] }], late }, ['menu.items late.in']);
  expect([chosenIn(keys(run, 'down').step(70)), chosenIn(keys(run, 'down'))]).toEqual(['Quit', 'Continue']);
});

test('a button at an instance is pressed where it shows, and not on a hidden layer', () => {
  const door = { nodes: { button: 'ui/button', log: say('{position.x}') }, wires: ['button.pressed log.do'] };
  const layers = { shown: { name: 'Shown', order: 0 }, hidden: { name: 'Hidden', order: 1, hidden: true } };
  const instances = {
    a: placed('door', 100, 100, { layer: 'shown' }),
    b: placed('door', 300, 100, { layer: 'hidden' }),
  };
  const run = start({ objects: { door }, scenes: { level: { layers, instances } } }).step();
  expect(click(click(run, [300, 100]), [120, 104]).lines).toEqual(['100']);
});

test('working a menu keeps the attract mode away', () => {
  const files = { 'replays/demo.json': { format: 1, seed: 1, ticks: 5, inputs: [], expect: [] } };
  const run = screen({ menu: 'ui/menu', attract: ['game/attract', { replay: 'demo', after: 1 }] }, [], { files });
  const demos = () => run.messages.filter(({ kind }) => kind === 'attract').length;
  for (let press = 0; press < 5; press++) keys(run, 'down').step(30);
  expect([demos(), run.step(60) && demos()]).toEqual([0, 1]);
});

test('a menu that is fading out takes no more keys', () => {
  const nodes = { menu: 'ui/menu', again: ['state/restart-game', { fade: 1 }], log: say('pressed') };
  const run = keys(screen(nodes, ['menu.button1 log.do, log.then again.do']), 'accept', 'accept');
  expect([run.lines, run.game.components.ui.keys()]).toEqual([['pressed'], []]);
});
