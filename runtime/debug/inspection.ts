// What the debugger shows of the watched instance: its fields, its states, and what is on its wires.
import {
  formatNumber,
  type Game,
  type Handle,
  type InstanceTable,
  NOBODY,
  NONE,
  type Plain,
  slotOf,
} from '../index.ts';
import { keyOfSpot } from './probes.ts';
import { tablesOf, type Watch } from './watch.ts';

const MAX_LISTED = 300;
const MAX_ITEMS_SHOWN = 20;
const MAX_TEXT_SHOWN = 200;
const PLOT_SECONDS = 4;

export interface FieldReading {
  /** The id of the graph whose instance has it. */
  graph: string;
  key: string;
  name: string;
  type: string;
  text: string;
  plot?: (number | null)[];
}

export interface Inspection {
  handle: Handle;
  /** The id of its graph, and "Coin 3". Both are empty once it is gone. */
  graph: string;
  name: string;
  /** The first of the instances that could be watched in its place, by their object's name, and how many there are. */
  others: { name: string; handles: Handle[] }[];
  count: number;
  fields: FieldReading[];
  /** The ids of its states that are active. */
  states: string[];
  /** By "NODE.PORT", of inputs and of outputs. */
  inputs: Record<string, string>;
  outputs: Record<string, string>;
  /** The flow outputs that have fired since the given tick. */
  pulses: string[];
}

/** An instance goes by its slot, which it keeps for life. */
function nameOfInstance({ instances }: Game, handle: Handle): string {
  const table = instances.tables[instances.tableOf(handle)];
  if (!table) return handle === NOBODY ? 'nobody' : 'gone';
  return table.kind === 'object' ? `${table.graph.name} #${slotOf(handle)}` : table.graph.name;
}

export function showValue(game: Game, type: string, value: Plain): string {
  const { assets, objects, scenes, records } = game.description;
  if (typeof value === 'string')
    return JSON.stringify(value.slice(0, MAX_TEXT_SHOWN)) + (value.length > MAX_TEXT_SHOWN ? '…' : '');
  if (typeof value === 'number') {
    const things = { image: assets, sound: assets, object: objects, scene: scenes }[type];
    if (things) return things[value]?.name ?? 'none';
    if (type === 'instance') return nameOfInstance(game, value);
    if (type === 'boolean') return String(value !== 0);
    return type === 'colour' ? `#${(value & 0xffffff).toString(16).padStart(6, '0')}` : formatNumber(value);
  }
  if (typeof value !== 'object' || value === null) return String(value);
  const typeOf = (key: string): string =>
    Array.isArray(value) ? type.slice('list:'.length) : (records[type]?.find((field) => field.key === key)?.type ?? '');
  const keys = Array.isArray(value) ? Object.keys(value.slice(0, MAX_ITEMS_SHOWN + 1)) : Object.keys(value);
  const items = keys.map((key, n) =>
    n < MAX_ITEMS_SHOWN ? showValue(game, typeOf(key), (value as Record<string, Plain>)[key]) : '…',
  );
  return (
    items.slice(0, MAX_ITEMS_SHOWN + 1).join(type.startsWith('list:') && /vector|record/.test(type) ? '; ' : ', ') ||
    'empty'
  );
}

function reading(
  game: Game,
  watch: Watch,
  table: InstanceTable,
  row: number,
  key: string,
  name: string,
  type: string,
): FieldReading {
  const graph = table.graph.id;
  const value = table.fields.has(key) ? table.read(key, row) : table.columns.get(key)?.data[row];
  const isPlotted = watch.wishes.plots.includes(`${graph} ${key}`);
  const plot = isPlotted
    ? watch.plot(`${graph} ${key}`, game.tick, PLOT_SECONDS * game.description.tickRate)
    : undefined;
  return { graph, key, name, type, text: showValue(game, type, value), plot };
}

/** The variables, or the options, of the game and its loaded scenes. */
export function sharedFields(game: Game, watch: Watch, options: boolean): FieldReading[] {
  return [game.instances.game, ...game.instances.scenes].flatMap((table) =>
    (table.count > 0 ? table.graph.variables : [])
      .filter(({ lasts }) => (lasts === 'option') === options)
      .map(({ key, name, type }) => reading(game, watch, table, 0, key, name, type)),
  );
}

export const OWN_FIELDS = {
  'position.x': 'x',
  'position.y': 'y',
  'velocity.x': 'velocity x',
  'velocity.y': 'velocity y',
  angle: 'angle',
};

type Shown = readonly Pick<FieldReading, 'key' | 'name' | 'type'>[];

const shown = new WeakMap<InstanceTable, Shown>();

function listFields(game: Game, { graph, kind, index }: InstanceTable): Shown {
  const scripts = game.description.nodes.filter((node) => node.table === index && node.type === 'script/script');
  const states = scripts.flatMap(({ id, label }) =>
    graph.fields
      .filter(({ key }) => key.startsWith(`${id}.state.`))
      .map(({ key, type }) => ({
        key,
        type,
        name: `${label.replace(/.* › (Script )?/, '')} ${key.slice(`${id}.state.`.length)}`,
      })),
  );
  const own = Object.entries(kind === 'object' ? OWN_FIELDS : {}).map(([key, name]) => ({ key, name, type: 'number' }));
  return [...graph.variables.filter(({ lasts }) => lasts !== 'option'), ...states, ...own];
}

function fieldsOf(game: Game, watch: Watch, table: InstanceTable, row: number): FieldReading[] {
  const fields = shown.get(table) ?? listFields(game, table);
  shown.set(table, fields);
  return fields.map(({ key, name, type }) => reading(game, watch, table, row, key, name, type));
}

function wiresOf(
  game: Game,
  { seen }: Watch,
  table: InstanceTable,
  row: number,
  since: number,
): Pick<Inspection, 'inputs' | 'outputs' | 'pulses'> {
  const [inputs, outputs, pulses] = [new Map<string, string>(), new Map<string, string>(), [] as string[]];
  for (const spot of game.description.probes?.[table.index].spots ?? []) {
    const last = seen.get(keyOfSpot(spot));
    if (spot.kind === 'exit' && (last as number) > since) pulses.push(`${spot.node}.${spot.port}`);
    if (spot.kind !== 'wire') continue;
    // A part's output can be read at any time. Any other is known only from when it was last needed.
    const value = spot.field === undefined ? last : table.read(spot.field.key, row);
    if (value === undefined) continue;
    const text = showValue(game, spot.field?.type ?? spot.type, value);
    inputs.set(`${spot.node}.${spot.port}`, text);
    outputs.set(spot.from, text);
  }
  return { inputs: Object.fromEntries(inputs), outputs: Object.fromEntries(outputs), pulses };
}

function handlesIn(ids: Float64Array, count: number): Handle[] {
  const handles: Handle[] = [];
  for (let row = 0; row < count; row++) if (ids[row] > 0) handles.push(ids[row]);
  return handles;
}

export function inspect(game: Game, watch: Watch, since: number): Inspection {
  const { instances, description } = game;
  const { handle } = watch;
  const tables = tablesOf(game, watch.wishes.graph);
  const list = {
    handle,
    others: tables
      .filter(({ kind }) => kind === 'object')
      .map(({ graph, id, count }) => ({
        name: graph.name,
        handles: handlesIn(id.data, Math.min(count, MAX_LISTED)),
      })),
    count: tables.reduce((sum, { count }) => sum + count, 0),
  };
  const row = instances.rowOf(handle);
  if (row === NONE)
    return { ...list, graph: '', name: '', fields: [], states: [], inputs: {}, outputs: {}, pulses: [] };
  const table = instances.runningTable(handle);
  const isActive = (node: number): boolean =>
    description.nodes[node].table === table.index && game.scopeOf(node).runningFor(row);
  return {
    ...list,
    graph: table.graph.id,
    name: nameOfInstance(game, handle),
    fields: fieldsOf(game, watch, table, row),
    states: description.states.flatMap(({ node }) => (isActive(node) ? [description.nodes[node].id] : [])),
    ...wiresOf(game, watch, table, row, since),
  };
}
