// The small game that the examples are graphs of. Its ids are its names, so that examples can be written in those.
import { readProject } from '../../compiler/project/files.ts';
import type { Project } from '../../compiler/project/project.ts';
import { PROJECT_FORMAT } from '../../compiler/project/migrations.ts';

const SCRIPT = `export default defineNode({
  inputs: { run: flow() },
  outputs: { then: flow(), points: number() },
  run({ outputs, random }) {
    outputs.points = Math.round(random(1, 10));
  },
});
`;

const state = (name: string, more = {}): object => ({ type: 'state/state', set: { name, ...more } });
const sprite = { look: { type: 'look/sprite', at: [40, 40] } };

const FILES: Readonly<Record<string, object | string>> = {
  'wirecade.json': {
    format: PROJECT_FORMAT,
    levels: ['Level'],
    inputs: {
      Move: {
        name: 'Move',
        kind: 'direction',
        left: ['ArrowLeft'],
        right: ['ArrowRight'],
        up: ['ArrowUp'],
        down: ['ArrowDown'],
      },
      Jump: { name: 'Jump', kind: 'button', keys: ['Space'] },
      Fire: { name: 'Fire', kind: 'button', keys: ['KeyX'] },
    },
    variables: {
      score: { name: 'score', type: 'number' },
      lit: { name: 'lit', type: 'boolean' },
      scores: { name: 'scores', type: 'list:number' },
    },
    assets: {
      walker: {
        name: 'walker',
        kind: 'image',
        file: 'assets/walker.svg',
        grid: [16, 16],
        points: { muzzle: [15, 8] },
        animations: [{ name: 'walk', frames: [0, 1], fps: 8, events: ['', 'step'] }],
      },
    },
    tags: { enemy: { name: 'enemy' } },
    messages: { Alarm: { name: 'Alarm' }, Chat: { name: 'Chat', fields: { words: { name: 'words', type: 'text' } } } },
    scripts: { bonus: { file: 'scripts/bonus.ts' } },
  },
  'game.graph.json': {
    nodes: { Playing: state('Playing', { first: true, scene: 'Level' }), Paused: state('Paused'), Over: state('Over') },
  },
  'objects/Example.graph.json': {},
  'objects/Hero.graph.json': {
    nodes: { ...sprite, keys: { type: 'input/action', at: [40, 200], set: { action: 'Move' } } },
  },
  'objects/Slime.graph.json': { tags: ['enemy'], nodes: sprite },
  'objects/Coin.graph.json': { nodes: sprite },
  'objects/Bullet.graph.json': { nodes: { ...sprite, flight: { type: 'movement/projectile', at: [40, 200] } } },
  'assets/walker.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="16"></svg>',
  'scenes/Level.scene.json': {
    layers: { Main: { name: 'Main' } },
    instances: Object.fromEntries(
      ['Example', 'Hero', 'Slime', 'Coin'].map((object) => [object, { object, layer: 'Main', at: [0, 0] }]),
    ),
  },
  'subgraphs/Ouch.graph.json': {
    inputs: { do: { name: 'do', type: 'flow' } },
    outputs: { then: { name: 'then', type: 'flow' } },
    nodes: {
      first: { type: 'graph/inputs' },
      flash: { type: 'feel/flash', at: [220, 0] },
      last: { type: 'graph/outputs', at: [480, 0] },
    },
    wires: [
      { from: 'first.do', to: 'flash.do' },
      { from: 'flash.then', to: 'last.then' },
    ],
  },
  'effects/Shimmer.graph.json': {
    variables: { amount: { name: 'amount', type: 'number', value: 1 } },
    nodes: {
      texture: { type: 'shader/texture' },
      bright: {
        type: 'shader/adjust',
        at: [240, 0],
        set: { brightness: { formula: '1 + amount#amount * sin(time * 360) / 4' } },
      },
      output: { type: 'shader/output', at: [520, 0] },
    },
    wires: [
      { from: 'texture.colour', to: 'bright.colour' },
      { from: 'bright.result', to: 'output.colour' },
    ],
  },
  'tables/Enemies.table.json': {
    fields: { name: { name: 'name', type: 'text' }, speed: { name: 'speed', type: 'number', order: 1 } },
    rows: { slime: { set: { name: 'slime', speed: 30 } } },
  },
  'scripts/bonus.ts': SCRIPT,
  'replays/demo.json': { format: 1, ticks: 60 },
};

/** What a node picks, by the type of the input, where its example does not say. */
export const PICKS: Readonly<Record<string, string | undefined>> = {
  object: 'Coin',
  group: 'enemy',
  tag: 'enemy',
  input: 'Jump',
  state: 'Over',
  scene: 'Level',
  table: 'Enemies',
  message: 'Alarm',
  replay: 'demo',
  effect: 'Shimmer',
};

let project: Project | undefined;

export function exampleProject(): Project {
  const encode = (content: object | string): Uint8Array =>
    new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));
  return (project ??= readProject(new Map(Object.entries(FILES).map(([path, content]) => [path, encode(content)]))));
}
