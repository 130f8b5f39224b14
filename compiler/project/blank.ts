// New projects and scenes.
import { NONE } from '../../runtime/index.ts';
import { filesOf, readProject } from './files.ts';
import { newId } from './ids.ts';
import { type Files, GAME, GAME_FILE, type Graph, type Scene } from './project.ts';
import { PROJECT_FORMAT } from './migrations.ts';
import { type Settings, settingsSchema } from './schema.ts';
import { formatRow } from './tiles.ts';

export const TILE_SIZE = 16;

/** Longer than other ids, since it must differ from that of every other game on a site. */
function newGameId(): string {
  return newId() + newId();
}

export function blankObject(name: string, file: string): Graph {
  const nodes = { [newId()]: { type: 'look/sprite', at: [520, 60] as [number, number] } };
  return { kind: 'object', file, id: newId(), name, variables: {}, nodes, wires: [] };
}

export function blankScene(name: string, file: string, size: Settings['resolution'], rows: string[] = []): Scene {
  const layers = { [newId()]: { name: 'Main', order: 0, parallax: 1, tiles: { size: TILE_SIZE, solid: true, rows } } };
  const graph = { file, id: newId(), name, variables: {}, nodes: {}, wires: [] };
  return { ...graph, kind: 'scene', size, background: '#7cc0ee', layers, instances: {} };
}

/** A floor between two walls, and a ledge within a jump's reach. */
function room(columns: number, rows: number): string[] {
  const solid = (x: number, y: number): boolean =>
    y >= rows - 2 || x === 0 || x === columns - 1 || (y === rows - 5 && x >= columns - 11 && x < columns - 6);
  return Array.from({ length: rows }, (_row, y) =>
    formatRow(Array.from({ length: columns }, (_cell, x) => (solid(x, y) ? 0 : NONE))),
  );
}

/** A game that runs, with the inputs that most want. Unless it is empty, a player stands in a room. */
export function blankProject(title: string, isEmpty = false): Files {
  const settings = settingsSchema.parse({
    format: PROJECT_FORMAT,
    id: newGameId(),
    title,
    inputs: {
      [newId()]: {
        name: 'Move',
        kind: 'direction',
        left: ['KeyA', 'ArrowLeft', 'PadStickLeft', 'PadLeft'],
        right: ['KeyD', 'ArrowRight', 'PadStickRight', 'PadRight'],
        up: ['KeyW', 'ArrowUp', 'PadStickUp', 'PadUp'],
        down: ['KeyS', 'ArrowDown', 'PadStickDown', 'PadDown'],
        touch: 'bottom left',
      },
      [newId()]: { name: 'Jump', kind: 'button', keys: ['Space', 'PadA'], touch: 'bottom right' },
    },
  });
  const [columns, rows] = settings.resolution.map((length) => Math.ceil(length / TILE_SIZE));
  const player = blankObject('Player', 'objects/player.graph.json');
  const scene = blankScene('Level', 'scenes/level.scene.json', settings.resolution, isEmpty ? [] : room(columns, rows));
  if (!isEmpty)
    scene.instances[newId()] = {
      object: player.id,
      layer: Object.keys(scene.layers)[0],
      at: [7.5 * TILE_SIZE, (rows - 2.5) * TILE_SIZE],
    };
  const game: Graph = {
    kind: 'game',
    file: GAME_FILE,
    id: GAME,
    name: 'Game',
    variables: {},
    nodes: { [newId()]: { type: 'state/state', at: [40, 40], set: { name: 'Playing', scene: scene.id, first: true } } },
    wires: [],
  };
  return filesOf({
    settings,
    graphs: { [GAME]: game, ...(!isEmpty && { [player.id]: player }), [scene.id]: scene },
    tables: {},
    texts: {},
    binaries: {},
    damaged: {},
  });
}

/** A copy of an example never shares the example's saves. */
export function copyOfExample(files: Files, title?: string): Files {
  const project = readProject(files);
  return filesOf({
    ...project,
    settings: { ...project.settings, id: newGameId(), title: title ?? project.settings.title },
  });
}

/** Whether it is still as a blank project begins: its room, or empty. */
export function isUntouched({ size, layers, instances, nodes }: Scene): boolean {
  const [columns, rows] = size.map((length) => Math.ceil(length / TILE_SIZE));
  const [first, ...more] = Object.values(layers);
  const isBare = more.length === 0 && Object.keys(instances).length <= 1 && Object.keys(nodes).length === 0;
  const painted = first?.tiles?.rows;
  const isEmpty = painted?.length === 0 && Object.keys(instances).length === 0;
  return isBare && (isEmpty || (painted?.length === rows && String(painted) === String(room(columns, rows))));
}
