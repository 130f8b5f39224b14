// Generates a project whose size goes by its objects: each has 50 nodes, two images and half a sound, and is placed five times.
import { encode } from 'fast-png';
import { filesFrom, formula } from './sketch.ts';

const SIDE = 32;
const CHAINS = 6;

function imageOf(n) {
  const data = Uint8Array.from({ length: SIDE * SIDE * 4 }, (_, at) =>
    at % 4 === 3 ? 255 : (n * 37 + (at >> 5) * ((n % 7) + 1) + (at % 4) * (n >> 2)) % 256,
  );
  return encode({ width: SIDE, height: SIDE, data });
}

/** A tenth of a second of 8-bit WAV. */
function soundOf(n) {
  const file = Buffer.alloc(44 + 800, n);
  file.write('RIFF....WAVEfmt ', 0);
  file.write('data', 36);
  for (const [at, word] of Object.entries({ 4: 836, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: 800 }))
    file.writeUInt32LE(word, Number(at));
  return new Uint8Array(file);
}

const idOf = (n) => `o${String(n).padStart(4, '0')}`;

/** It touches and spawns the next object, and its formulas name that, its own variables and one of the game's. */
function objectOf(n, count) {
  const [next, shared] = [idOf(Math.min(n + 1, count - 1)), `shared${n >> 2}`];
  const nodes = {
    sprite: ['look/sprite', { image: `image${2 * n}` }],
    shadow: ['look/sprite', { image: `image${2 * n + 1}`, name: 'shadow', order: -1 }],
    body: 'physics/body',
    health: 'play/health',
    touch: ['physics/on-touch', { with: next }],
    sound: ['sound/sound', { sound: `sound${n >> 1}` }],
    spawn: ['instance/spawn', { object: next }],
    score: ['variable/add', { variable: `game.${shared}` }],
  };
  const wires = ['touch.began sound.play, touch.began score.do, health.died spawn.do'];
  for (let c = 0; c < CHAINS; c++) {
    Object.assign(nodes, {
      [`every${c}`]: ['time/every', { seconds: 1 + c }],
      [`if${c}`]: ['flow/if', { condition: formula(c % 2 ? `${next}.count > total` : `${shared} < Health.current`) }],
      [`get${c}`]: ['variable/get', { variable: 'total' }],
      [`times${c}`]: ['math/multiply', { b: 0.5 }],
      [`plus${c}`]: ['math/add', { b: c }],
      [`set${c}`]: ['variable/set', { variable: 'total' }],
      [`turn${c}`]: 'instance/turn-by',
    });
    const chain =
      'every#.fired if#.do, if#.yes set#.do, set#.then turn#.do, get#.value times#.a, times#.result plus#.a, plus#.result set#.value';
    wires.push(chain.replaceAll('#', String(c)));
  }
  const drawn = Object.entries(nodes).map(([id, node], place) => {
    const [type, set] = [node].flat();
    return [id, { type, set, at: [(place % 7) * 280, Math.floor(place / 7) * 240] }];
  });
  return { variables: { total: 0 }, nodes: Object.fromEntries(drawn), wires };
}

const listOf = (length, make) => Object.fromEntries(Array.from({ length }, (_, n) => make(n)));

export function largeProject(objects) {
  const assets = {
    ...listOf(2 * objects, (n) => [`image${n}`, { name: `image ${n}`, kind: 'image', file: `assets/${n}.png` }]),
    ...listOf(objects / 2, (n) => [
      `sound${n}`,
      { name: `sound ${n}`, kind: 'sound', file: `assets/${n}.wav`, duration: 0.1 },
    ]),
  };
  return filesFrom({
    objects: listOf(objects, (n) => [idOf(n), objectOf(n, objects)]),
    scenes: {
      level: {
        instances: listOf(5 * objects, (n) => [
          `i${n}`,
          { object: idOf(n % objects), at: [(n % 40) * 64, Math.floor(n / 40) * 64] },
        ]),
      },
    },
    variables: listOf(objects / 4, (n) => [`shared${n}`, 0]),
    settings: { assets },
    files: {
      ...listOf(2 * objects, (n) => [`assets/${n}.png`, imageOf(n)]),
      ...listOf(objects / 2, (n) => [`assets/${n}.wav`, soundOf(n)]),
    },
  });
}

const node = (type, set) => ({ type, at: [0, -300], set });

/** Edits of such a project, for a draft of it, with the graphs that each bears on. */
export const LARGE_EDITS = [
  [
    "A value in an object that another's formulas name",
    ['o0002', 'o0003'],
    ({ graphs }) => (graphs.o0003.nodes.plus0.set.b += 1),
  ],
  ['A new part in the first object', ['o0000'], ({ graphs }) => (graphs.o0000.nodes.added = node('time/every'))],
  [
    'A new Sprite, with the last image',
    ['o0000'],
    ({ graphs, settings }) =>
      (graphs.o0000.nodes.more = node('look/sprite', {
        image: Object.keys(settings.assets).findLast((id) => id.startsWith('image')),
        name: 'more',
      })),
  ],
  ['A placed instance is moved', ['level'], ({ graphs }) => (graphs.level.instances.i1.at[0] += 16)],
  ["An image's pivot", [], ({ settings }) => (settings.assets.image6.pivot = [4, 4])],
  [
    'A new variable of the game',
    ['game'],
    ({ settings }) => (settings.variables.fresh = { name: 'fresh', type: 'number' }),
  ],
  [
    "The value of one of the game's variables",
    ['o0004', 'o0005', 'o0006', 'o0007', 'game'],
    ({ settings }) => (settings.variables.shared1.value += 1),
  ],
  ["The game's title", [], ({ settings }) => (settings.title += '!')],
];

/** The ids of the graphs whose code was written again between two compiles. */
export function recompiledBetween(before, after) {
  const { objects, game, scenes } = after.build.description;
  return [...objects, game, ...scenes]
    .filter((_, table) => before.outline.nodes[table] !== after.outline.nodes[table])
    .map(({ id }) => id);
}
