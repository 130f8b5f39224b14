// Makes projects from short sketches, through the real file reader, and starts them.
import { library } from '../../nodes/library.ts';
import { Game } from '../../runtime/game.ts';
import { report } from '../../runtime/report.ts';
import { compile } from '../compile.ts';
import { readProject } from '../project/files.ts';

/** Nodes are `id: 'type'`, `id: ['type', set]` or a whole record. Wires are 'from.port to.port', in their order, and may be joined by commas. */
export function graphOf({ nodes = {}, wires = [], variables = {}, ...rest } = {}) {
  const record = (node) =>
    typeof node === 'string' ? { type: node } : Array.isArray(node) ? { type: node[0], set: node[1] } : node;
  return {
    ...rest,
    variables: variablesOf(variables),
    nodes: Object.fromEntries(Object.entries(nodes).map(([id, node]) => [id, record(node)])),
    wires: wires
      .flatMap((line) => line.split(', '))
      .map((wire, order) => ({ from: wire.split(' ')[0], to: wire.split(' ')[1], order })),
  };
}

/** Variables are `id: value` or a record without the name. */
function variablesOf(variables) {
  const typeOf = (value) => (Array.isArray(value) ? 'vector' : typeof value === 'string' ? 'text' : typeof value);
  return Object.fromEntries(
    Object.entries(variables).map(([id, value]) => [
      id,
      value?.type ? { name: id, ...value } : { name: id, type: typeOf(value), value },
    ]),
  );
}

/** Ports are `id: 'flow'`, or as variables are. */
function subgraphOf({ inputs = {}, outputs = {}, ...rest }) {
  const ports = (all) =>
    Object.fromEntries(
      Object.entries(all).map(([id, port], order) => [
        id,
        { ...variablesOf({ [id]: port === 'flow' ? { type: port } : port })[id], order },
      ]),
    );
  return { ...graphOf(rest), inputs: ports(inputs), outputs: ports(outputs) };
}

/** Without `scenes`, there is one scene that holds one instance of each object. */
export function filesFrom({
  game,
  objects = {},
  scenes,
  subgraphs = {},
  effects = {},
  scripts = {},
  tables = {},
  variables = {},
  settings = {},
  files = {},
}) {
  const placed = Object.fromEntries(Object.keys(objects).map((object) => [object, { object, at: [0, 0] }]));
  const inputs = {
    move: { name: 'Move', kind: 'direction', left: ['ArrowLeft'], right: ['ArrowRight'] },
    press: { name: 'Press', kind: 'button', keys: ['Space'] },
  };
  const entries = [
    ['wirecade.json', { format: 1, title: 'Test', inputs, variables: variablesOf(variables), ...settings }],
    ['game.graph.json', graphOf(game)],
    ...Object.entries(objects).map(([id, graph]) => [`objects/${id}.graph.json`, graphOf(graph)]),
    ...Object.entries(scenes ?? { level: { instances: placed } }).map(([id, scene]) => [
      `scenes/${id}.scene.json`,
      graphOf(scene),
    ]),
    ...Object.entries(subgraphs).map(([id, graph]) => [`subgraphs/${id}.graph.json`, subgraphOf(graph)]),
    ...Object.entries(effects).map(([id, graph]) => [`effects/${id}.graph.json`, graphOf(graph)]),
    ...Object.entries(tables).map(([id, table]) => [`tables/${id}.table.json`, table]),
    ...Object.entries(scripts).map(([id, text]) => [`scripts/${id}.ts`, text]),
    ...Object.entries(files),
  ];
  const encode = (content) => new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));
  return new Map(entries.map(([path, content]) => [path, content instanceof Uint8Array ? content : encode(content)]));
}

export const projectFrom = (sketch) => readProject(filesFrom(sketch));
export const problemsOf = (sketch) => compile(projectFrom(sketch)).problems;

function describeProject(project) {
  const { build, problems } = compile(project);
  if (!build) throw new Error(problems.map(({ message }) => message).join('\n'));
  return JSON.parse(JSON.stringify(build.description));
}

export const describeSketch = (sketch) => describeProject(projectFrom(sketch));
export const start = (sketch, options) => startProject(projectFrom(sketch), options);

export function startProject(project, options) {
  const game = new Game(describeProject(project), library, options);
  const messages = [];
  const take = () => messages.push(...game.outbox.take());
  const table = (object) => game.instances.objects.find(({ graph }) => graph.id === object);
  take();
  return {
    game,
    messages,
    /** The input record's actions are x and y of Move, then of Press. */
    step(ticks = 1, { x = 0, y = 0, press = false, ...more } = {}) {
      for (let tick = 0; tick < ticks; tick++) {
        game.step({ actions: [x, y, Number(press), 0], ...more });
        take();
      }
      return this;
    },
    get lines() {
      return messages.filter(({ kind }) => kind === 'log').map(({ text }) => text);
    },
    get report() {
      return report(game);
    },
    get variables() {
      return report(game).variables;
    },
    /** One column of all of an object's instances. */
    all: (object, key) =>
      Array.from(
        { length: table(object).count },
        (_, row) => table(object).read(key, row) ?? table(object).columns.get(key).data[row],
      ),
    /** Each line of the log after its tick. */
    get told() {
      return messages.filter(({ kind }) => kind === 'log').map(({ tick, text }) => `${tick} ${text}`);
    },
    /** Presses the button for one tick, and lets the game take one more. */
    tap() {
      return this.step(1, { press: true }).step();
    },
    at: (object, row = 0) => ['x', 'y'].map((axis) => table(object).position[axis].data[row]),
    count: (object) => table(object).count,
    /** What `measure` gives after each of some ticks. */
    trace(ticks, input, measure) {
      return Array.from({ length: ticks }, () => measure(this.step(1, input)));
    },
    /** Steps until a condition holds, and fails if it never does. */
    until(holds, input, limit = 2000) {
      for (let ticks = 0; !holds(this); ticks++) {
        if (ticks === limit) throw new Error(`${holds} is still false after ${limit} ticks.`);
        this.step(1, input);
      }
      return this;
    },
    read: (object, key, row = 0) => table(object).read(key, row) ?? table(object).columns.get(key).data[row],
  };
}

// Nodes that most sketches want.
export const formula = (text) => ({ formula: text });
export const say = (text) => ['flow/log', text === undefined ? {} : { text }];
export const PRESS = ['input/action', { action: 'press' }];
export const after = (ticks, more) => ['flow/wait', { seconds: ticks / 60, ...more }];
export const PLAYER = { nodes: { press: PRESS, body: 'physics/body' } };
export const placed = (object, x = 0, y = 0, more = {}) => ({ object, at: [x, y], ...more });

/** The settings and the file of an image "sheet" with four frames of 8×8. */
export function sheetWith(more) {
  return {
    settings: { assets: { sheet: { name: 'sheet', kind: 'image', file: 'assets/sheet.svg', grid: [8, 8], ...more } } },
    files: { 'assets/sheet.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="8"></svg>' },
  };
}
