import { expect, test } from 'vitest';
import { PRESS, placed, say, sheetWith, start } from '../../compiler/testing/sketch.ts';

const sheetOf = (animations) => sheetWith({ animations });

function framesOf(animations, velocity) {
  const nodes = {
    sprite: ['look/sprite', { image: 'sheet' }],
    speed: ['vector/make', { x: velocity[0], y: velocity[1] }],
  };
  const game = start({
    ...sheetOf(animations),
    objects: { thing: { nodes, wires: ['speed.result sprite.animateBy'] } },
  });
  const frames = new Set(Array.from({ length: 60 }, () => game.step().read('thing', 'sprite.outputs.frame')));
  return { frames: [...frames], facing: game.read('thing', 'sprite.outputs.facing') };
}

test('a sheet with no animations stands still at rest, and plays all frames on the move', () => {
  expect(framesOf([], [0, 0])).toEqual({ frames: [0], facing: 1 });
  expect(framesOf([], [-50, 0])).toEqual({ frames: [0, 1, 2, 3], facing: -1 });
});

test('a Sprite chooses its animation by velocity, and makes do with jump for fall', () => {
  const animations = Object.entries({ idle: [3], run: [1, 2], jump: [0] }).map(([name, frames]) => ({
    name,
    frames,
    fps: 10,
  }));
  const shown = [
    [0, 0],
    [50, 0],
    [50, 90],
  ].map((velocity) => framesOf(animations, velocity).frames);
  expect(shown).toEqual([[3], [1, 2], [0]]);
});

test.each([
  [
    [700, 500],
    [700, 500],
  ],
  [
    [10, 990],
    [240, 865],
  ],
])('a Camera on an instance at %j looks at %j, inside the scene', (at, expected) => {
  const { game } = start({
    objects: { hero: { nodes: { camera: 'look/camera' } } },
    scenes: { level: { size: [1000, 1000], instances: { a: { object: 'hero', at } } } },
  });
  expect([game.scenes.camera.x.data[0], game.scenes.camera.y.data[0]]).toEqual(expected);
});

test('a Text shows the value that this tick ended with', () => {
  const nodes = {
    tick: 'event/on-tick',
    add: ['variable/add', { variable: 'score', amount: 0.1 }],
    get: ['variable/get', { variable: 'score' }],
    label: 'look/text',
  };
  const { game } = start({
    variables: { score: 0 },
    game: { nodes, wires: ['tick.tick add.do', 'get.value label.text'] },
  }).step(3);
  expect(game.components.texts[0].text.data).toEqual(['0.3']);
});

test('a Sprite that is destroyed when it has finished ends on its last frame', () => {
  const nodes = { sprite: ['look/sprite', { image: 'sheet', fps: 30 }], destroy: 'instance/destroy' };
  const game = start({ ...sheetOf([]), objects: { blast: { nodes, wires: ['sprite.finished destroy.do'] } } });
  const frames = [];
  for (; game.report.objects.blast > 0 && frames.length < 20; game.step())
    frames.push(game.read('blast', 'sprite.outputs.frame'));
  expect(frames).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 3]);
});

function playing(animation, nodes = {}, wires = []) {
  const sprite = ['look/sprite', { image: 'sheet', animation: 'go' }];
  const sheet = sheetOf([{ name: 'go', frames: [0, 1, 2], fps: 60, ...animation }]);
  return start({ ...sheet, objects: { thing: { nodes: { sprite, ...nodes }, wires } } });
}

const shown = (game, ticks) =>
  Array.from({ length: ticks }, (_, n) => game.step(Math.min(n, 1)).read('thing', 'sprite.outputs.frame')).join('');

test.each([
  [{}, '01201201'],
  [{ once: true }, '01222222'],
  [{ direction: 'reverse' }, '21021021'],
  [{ direction: 'reverse', once: true }, '21000000'],
  [{ direction: 'ping-pong' }, '01210121'],
  [{ direction: 'ping-pong', once: true }, '01210000'],
  [{ durations: [50, 0, 100 / 3] }, '00012200'],
  [{ fps: 0 }, '00000000'],
])('an animation with %j shows %s', (animation, expected) => {
  expect(shown(playing(animation), 8)).toBe(expected);
});

test('an animation that plays once finishes once, and again after a restart', () => {
  const game = playing({ once: true }, { key: PRESS, end: say('end') }, [
    'sprite.finished end.do, key.pressed sprite.restart',
  ]);
  expect(game.step(10).tap().step(10).told).toEqual(['4 end', '15 end']);
});

test('a frame event fires for its name, even on a frame too short to be seen', () => {
  const nodes = { step: ['look/on-frame-event', { name: 'step' }], heard: say('step') };
  const game = playing({ fps: 20, durations: [0, 1, 0], events: ['other', 'step', ''] }, nodes, [
    'step.fired heard.do',
  ]);
  expect(game.step(12).told).toEqual(['4 step', '11 step']);
});

test('a named point follows the frame, the pivot, the scale, the flip and the angle', () => {
  const sheet = sheetWith({ pivot: [4, 8], points: { hand: [7, 2] }, frames: { 1: { points: { hand: [8, 8] } } } });
  const handOf = (set, angle = 0) => {
    const nodes = {
      sprite: ['look/sprite', { image: 'sheet', fps: 0, ...set }],
      tick: 'event/on-tick',
      turn: ['instance/set-angle', { value: angle }],
      hand: ['look/point', { name: 'hand' }],
      keep: ['variable/set', { variable: 'at' }],
    };
    const objects = { thing: { nodes, wires: ['tick.tick turn.do, turn.then keep.do, hand.position keep.value'] } };
    const scenes = { level: { instances: { a: placed('thing', 100, 50) } } };
    const { x, y } = start({ ...sheet, variables: { at: [0, 0] }, objects, scenes }).step().variables.at;
    return [x, y].map(Math.round);
  };
  expect(handOf({})).toEqual([103, 44]);
  expect(handOf({ startFrame: 1 })).toEqual([104, 50]);
  expect(handOf({ flipX: true, scale: [2, 1] })).toEqual([94, 44]);
  expect(handOf({}, 90)).toEqual([106, 53]);
});

test('seen from above, a Sprite plays up and down, and their idles when it stops', () => {
  const names = ['idle', 'run', 'up', 'idle up'];
  const nodes = { move: ['input/action', { action: 'move' }], sprite: ['look/sprite', { image: 'sheet' }] };
  const game = start({
    ...sheetWith({ animations: names.map((name, frame) => ({ name, frames: [frame], fps: 1 })) }),
    objects: { hero: { nodes, wires: ['move.direction sprite.animateBy'] } },
  });
  const shown = (input) => names[game.step(2, input).read('hero', 'sprite.outputs.frame')];
  expect([{ y: -1 }, {}, { x: 1 }, {}, { y: 1 }].map(shown)).toEqual(['up', 'idle up', 'run', 'idle', 'run']);
});

test('scenery that is placed with an image of several frames plays them, among props that have none', () => {
  const instances = { plain: placed('prop'), torch: placed('prop', 40, 0, { set: { 'sprite.image': 'sheet' } }) };
  const { game } = start({
    ...sheetWith(),
    objects: { prop: { nodes: { sprite: 'look/sprite' } } },
    scenes: { level: { instances } },
  }).step(13);
  const [table] = game.instances.objects;
  expect(table.isAllBaked).toBe(true);
  expect([0, 1].map((row) => table.read('sprite.outputs.frame', row))).toEqual([0, 2]);
});
