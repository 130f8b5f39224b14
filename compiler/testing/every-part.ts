// A level that has every part which moves, collides, fights or thinks, and some input to play it with.
import { levelOf, solid, steered, thrown } from './level.ts';
import { PRESS } from './sketch.ts';

const MAP = [
  '########################',
  '# d z   o    n   t   i #',
  '#  a   ###   b    j    #',
  '# f    #  w    #  r  v #',
  '#   l  # e e   #  r    #',
  '# gp k ###  u  #  r  y #',
  '#  --=  m   x     r    #',
  '# h  =c q s  /#\\  r    #',
  '########################',
];
const parts = (nodes, wires) => ({ nodes, wires });
export const OBJECTS = {
  hero: steered(
    'movement/platformer',
    { wallJumps: true },
    {
      nodes: {
        health: ['play/health', { safeTime: 0.3 }],
        knock: 'play/knockback',
        again: ['play/respawn', { delay: 0.2 }],
        gun: ['play/weapon', { bullet: '1shot', scatter: 9, magazine: 3 }],
        camera: ['look/camera', { deadZone: [30, 30] }],
        head: ['tile/on-touch', { side: 'top' }],
        dig: 'tile/set',
        stop: 'feel/hit-stop',
      },
      wires: ['head.began dig.do, head.at dig.at, health.hurt stop.do'],
    },
  ),
  '1shot': parts({
    fly: 'movement/projectile',
    harm: ['play/damage', { usedUp: true }],
    gone: 'movement/despawn-off-screen',
  }),
  slime: parts({
    legs: 'movement/platformer',
    patrol: 'ai/patrol',
    harm: 'play/damage',
    health: ['play/health', { max: 9 }],
  }),
  checkpoint: parts({ flag: 'play/checkpoint' }),
  key: parts({ take: ['play/collectible', { addsTo: 'game.keys' }] }),
  quilt: parts({ touch: 'physics/on-touch', none: ['play/on-none-left', { of: 'key' }], heal: 'play/heal' }, [
    'touch.began heal.do, touch.other heal.target',
  ]),
  lift: solid(
    {},
    {
      path: [
        'movement/follow-path',
        {
          path: [
            [20, 9],
            [0, 20],
          ],
          curved: true,
          pause: 0.2,
        },
      ],
    },
  ),
  grid: steered(
    'grid/mover',
    {},
    {
      nodes: { note: ['grid/remember-step', { also: 'key' }], undo: 'grid/undo' },
      wires: ['legs.stepped note.do, press.pressed undo.do'],
    },
  ),
  pushed: parts({ push: 'grid/pushable' }),
  enemy: parts({
    chase: ['ai/chase', { aroundWalls: true }],
    body: ['physics/body', { size: [8, 8] }],
    see: ['ai/can-see', { memory: 0.2 }],
  }),
  walker: parts({ find: ['ai/pathfind-to', { nearest: 'slime' }], legs: ['movement/top-down', { speed: 20 }] }),
  untamed: parts({ wander: ['ai/wander', { rest: 0.1 }] }),
  mouse: parts({ flee: 'ai/flee', doze: ['ai/doze', { beyond: 0 }] }),
  xebec: parts({ legs: 'movement/thrust', chase: 'ai/chase', wrap: 'movement/wrap' }),
  van: steered('movement/car', {}, { nodes: { keep: 'movement/keep-in-bounds' } }),
  ball: thrown([170, 90], { nodes: { bounce: 'movement/bounce', body: ['physics/body', { shape: 'circle' }] } }),
  orb: parts({ orbit: ['movement/orbit', { nearest: 'ball' }] }),
  follower: parts({
    follow: 'movement/smooth-follow',
    value: ['movement/smooth-value', { target: 9, startsThere: false, rate: 1 }],
  }),
  arrow: parts({ go: ['movement/move-to', { speed: 30 }] }),
  turret: parts({ aim: 'ai/aim-at' }),
  nest: parts({
    make: ['play/spawner', { object: '1shot', area: [9, 9] }],
    waves: ['play/waves', { object: '1shot', every: 0.1, rest: 0.2 }],
  }),
  draggable: parts({
    drag: ['pointer/draggable', { returns: true }],
    click: 'pointer/on-click',
    hover: 'pointer/on-hover',
    sprite: 'look/sprite',
  }),
  zone: parts({ zone: 'pointer/drop-zone', sprite: 'look/sprite' }),
  rock: parts({ rigid: 'rigid/body', impact: 'rigid/on-impact', spin: 'rigid/add-spin' }, ['impact.hit spin.do']),
  joint: parts({ joint: ['rigid/joint', { kind: 'rope', at: [-20, 0] }], press: PRESS }, ['press.released joint.cut']),
  yoyo: parts({ joint: ['rigid/joint', { motor: 200 }] }),
};
export const SKETCH = levelOf(MAP, OBJECTS, { variables: { keys: 0 }, settings: { aiSteps: 15 } });

export const inputAt = (tick) => ({
  x: [1, 1, 0, -1, 1][Math.floor(tick / 25) % 5],
  y: [0, 0, -1, 1][Math.floor(tick / 35) % 4],
  press: tick % 70 > 55,
  pointer: [40 + (tick % 50), 24, Number(tick % 50 > 2 && tick % 50 < 34)],
});
