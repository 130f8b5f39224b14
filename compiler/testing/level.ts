// Makes a sketch of one level from a map that is drawn in text, in cells of 16 pixels.
import { start } from './sketch.ts';

/** The tiles, in the order of their frames. */
const TILES = {
  '#': {},
  '/': {
    outline: [
      [0, 16],
      [16, 0],
      [16, 16],
    ],
  },
  '\\': {
    outline: [
      [0, 0],
      [16, 16],
      [0, 16],
    ],
  },
  '-': { tile: 'one-way' },
  '=': { tile: 'ladder' },
  '~': { tile: 'open', tags: ['water'] },
  _: { hitBox: [0, 8, 16, 8] },
};
const SIGNS = Object.keys(TILES);

/** `logs` are flow outputs, such as 'legs.landed legs.fell'. Each logs its name. */
function withLogs({ logs = '', nodes, wires = [], ...rest } = {}) {
  const ports = logs.split(' ').filter(Boolean);
  return {
    ...rest,
    nodes: {
      ...nodes,
      ...Object.fromEntries(ports.map((port, n) => [`log${n}`, ['flow/log', { text: port.split('.')[1] }]])),
    },
    wires: [...wires, ...ports.map((port, n) => `${port} log${n}.do`)],
  };
}

/** A letter in the map places the first object that begins with it, in the middle of that cell. `instances` are further ones. */
export function levelOf(map, objects, { instances = [], game, settings, files, ...rest } = {}) {
  const lettered = map.flatMap((line, row) =>
    line.split('').flatMap((sign, column) => {
      const object = Object.keys(objects).find((id) => id.startsWith(sign));
      return object ? [{ object, at: [column * 16 + 8, row * 16 + 8] }] : [];
    }),
  );
  const rows = map.map((line) =>
    line
      .split('')
      .map((sign) => (sign in TILES ? SIGNS.indexOf(sign) : '.'))
      .join(' '),
  );
  const level = {
    size: map.length > 0 ? [Math.max(...map.map(({ length }) => length)) * 16, map.length * 16] : undefined,
    layers: { main: { name: 'Main', tiles: { image: 'tiles', size: 16, solid: true, rows } } },
    instances: Object.fromEntries([...lettered, ...instances].map((one, n) => [`i${String(n).padStart(4, '0')}`, one])),
  };
  const tiles = {
    name: 'tiles',
    kind: 'image',
    file: 'assets/tiles.svg',
    grid: [16, 16],
    frames: Object.fromEntries(Object.values(TILES).entries()),
  };
  return {
    ...rest,
    game: withLogs(game),
    objects: Object.fromEntries(Object.entries(objects).map(([id, graph]) => [id, withLogs(graph)])),
    scenes: { level, ...rest.scenes },
    settings: {
      ...settings,
      tags: { water: { name: 'water' }, ...settings?.tags },
      assets: { tiles, ...settings?.assets },
    },
    files: {
      'assets/tiles.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="${SIGNS.length * 16}" height="16"></svg>`,
      ...files,
    },
  };
}

export const play = (...args) => start(levelOf(...args));

/** A graph whose mover, `legs`, obeys the two inputs. */
export function steered(type, set = {}, { nodes, wires = [], ...rest } = {}) {
  const controls =
    type === 'movement/platformer'
      ? 'move.x legs.move, move.y legs.climb, press.pressed legs.jump, press.held legs.holdJump'
      : 'move.direction legs.move';
  const inputs = { move: ['input/action', { action: 'move' }], press: ['input/action', { action: 'press' }] };
  return { ...rest, nodes: { ...inputs, legs: [type, set], ...nodes }, wires: [controls, ...wires] };
}

/** A graph whose instances set out at a velocity. */
export function thrown(velocity, { nodes, wires = [], ...rest } = {}) {
  const own = { body: 'physics/body', start: 'event/on-start', throw: ['instance/set-velocity', { value: velocity }] };
  return { ...rest, nodes: { ...own, ...nodes }, wires: ['start.started throw.do', ...wires] };
}

export const solid = (set, nodes) => ({ nodes: { body: ['physics/body', { kind: 'solid', ...set }], ...nodes } });

export const living = (set, nodes, more) => ({
  nodes: { health: ['play/health', set], ...nodes },
  logs: 'health.hurt health.died',
  ...more,
});
export const harmful = (set, nodes) => ({ nodes: { damage: ['play/damage', set], ...nodes } });
