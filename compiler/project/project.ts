// A project in memory: one immutable document for each file, and ways to look things up in it.
import type { GraphKind } from '../../runtime/index.ts';
import type { Instance, Layer } from './scene-schema.ts';
import type { Comment, NodeRecord, RecordKind, Settings, SubgraphPort, TableRow, Variable, Wire } from './schema.ts';
import type { Source } from './schema-terms.ts';

export const SETTINGS_FILE = 'wirecade.json';
export const GAME_FILE = 'game.graph.json';
/** The id of the game's graph. */
export const GAME = 'game';

interface GraphOf<Kind extends GraphKind | 'subgraph' | 'effect'> {
  kind: Kind;
  file: string;
  id: string;
  name: string;
  /** An object's: the one that it is based on, the values in which it differs from that, and its tags. */
  base?: string;
  set?: Record<string, unknown>;
  tags?: string[];
  source?: Source;
  /** The game's own are in the settings: use `variablesOf`. */
  variables: Record<string, Variable>;
  nodes: Record<string, NodeRecord>;
  wires: Wire[];
  comments?: Record<string, Comment>;
}

export interface Scene extends GraphOf<'scene'> {
  size: [number, number];
  background: string;
  parallaxOrigin?: [number, number];
  layers: Record<string, Layer>;
  instances: Record<string, Instance>;
}

export interface Subgraph extends GraphOf<'subgraph'> {
  summary?: string;
  inputs: Record<string, SubgraphPort>;
  outputs: Record<string, SubgraphPort>;
}

export type Graph = GraphOf<'game' | 'object' | 'effect'> | Scene | Subgraph;

export interface DataTable extends RecordKind {
  file: string;
  id: string;
  source?: Source;
  rows: Record<string, TableRow>;
}

export interface TextFile {
  text: string;
}

/** A file that could not be read. It is kept as it is until someone repairs it. */
export interface DamagedFile {
  bytes: Uint8Array;
  message: string;
}

export interface Project {
  settings: Settings;
  /** The game, the objects, the scenes, the subgraphs and the effects, by id. */
  graphs: Record<string, Graph>;
  tables: Record<string, DataTable>;
  /** Scripts and replays, by path. */
  texts: Record<string, TextFile>;
  /** The files in assets/ and conflicts/, by path. */
  binaries: Record<string, Uint8Array>;
  damaged: Record<string, DamagedFile>;
}

/** A project's files by their paths, which are relative and use forward slashes. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Keys come from users' files, where "constructor" is a good id. */
export function lookUp<T>(records: Readonly<Record<string, T>> | undefined, key: unknown): T | undefined {
  return records && typeof key === 'string' && Object.hasOwn(records, key) ? records[key] : undefined;
}

/** The same in every locale, unlike `localeCompare`. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function byId<T>(records: Readonly<Record<string, T>>): [id: string, record: T][] {
  return Object.entries(records).sort(([a], [b]) => compareText(a, b));
}

export function objectsOf(project: Project): Graph[] {
  return byId(project.graphs).flatMap(([, graph]) => (graph.kind === 'object' ? [graph] : []));
}

export function scenesOf(project: Project): Scene[] {
  return byId(project.graphs).flatMap(([, graph]) => (graph.kind === 'scene' ? [graph] : []));
}

export function effectsOf(project: Project): Graph[] {
  return byId(project.graphs).flatMap(([, graph]) => (graph.kind === 'effect' ? [graph] : []));
}

/** In the order of the running game's tables. */
export function graphsOf(project: Project): Graph[] {
  return [...objectsOf(project), project.graphs[GAME], ...scenesOf(project)];
}

export function variablesOf(project: Project, graph: Graph): Record<string, Variable> {
  return graph.kind === 'game' ? project.settings.variables : graph.variables;
}

/** From back to front. */
export function layersOf(scene: Scene): [id: string, layer: Layer][] {
  return byId(scene.layers).sort(([, a], [, b]) => a.order - b.order);
}

/** "scripts/combo.ts" gives "combo.ts". */
export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The id, and name, of something whose file does not give one: "objects/hero.graph.json" gives "hero". */
export function stemOf(path: string): string {
  return fileName(path)
    .replace(/(\.graph|\.scene|\.table)?\.\w+$/, '')
    .replaceAll('.', '-');
}

/**
 * The paths of the scripts, by id. A file that the settings do not list goes by its name. Of namesakes, only the one in
 * the fewest folders does, and the others go by their paths.
 */
export function scriptsOf({ settings, texts }: Project): Record<string, string> {
  const paths = new Map(Object.entries(settings.scripts).map(([id, { file }]) => [id, file]));
  const listed = new Set(paths.values());
  const depthOf = (path: string): number => path.split('/').length;
  const unlisted = Object.keys(texts).filter((path) => path.startsWith('scripts/') && !listed.has(path));
  for (const path of unlisted.sort((a, b) => depthOf(a) - depthOf(b) || compareText(a, b)))
    paths.set(paths.has(stemOf(path)) ? path.replaceAll('.', ':') : stemOf(path), path);
  return Object.fromEntries(paths);
}

export function hasScripts({ texts }: Project): boolean {
  return Object.keys(texts).some((path) => path.startsWith('scripts/'));
}

export function replaysOf({ texts }: Project): string[] {
  return Object.keys(texts)
    .filter((path) => path.startsWith('replays/'))
    .sort(compareText);
}

/** A node names a replay by what lies between its folder and its extension. */
export function replayPath(name: string): string {
  return `replays/${name}.json`;
}

export function replayName(path: string): string {
  return path.slice('replays/'.length, -'.json'.length);
}

/** "k3f9x2.result" gives the node and the port. */
export function splitEnd(end: string): [node: string, port: string] {
  const dot = end.indexOf('.');
  return [end.slice(0, dot), end.slice(dot + 1)];
}

/** Tells a wire from other wires, and from nodes, whose ids have no full stop. */
export function wireId({ from, to }: Wire): string {
  return `${from}>${to}`;
}

/** The order in which the wires from one flow output run. */
export function compareWires(a: Wire, b: Wire): number {
  return compareText(a.from, b.from) || (a.order ?? 0) - (b.order ?? 0) || compareText(a.to, b.to);
}

/** The node that a drawn node is: itself, or the one that it is a linked copy of. */
export function originalOf(graph: Pick<Graph, 'nodes'>, id: string): string {
  return lookUp(graph.nodes, id)?.copyOf ?? id;
}
