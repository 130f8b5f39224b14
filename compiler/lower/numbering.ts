// Gives objects, scenes, assets, inputs and nodes their indices, and turns written values into the runtime's.
import type { Port, PortType } from '../../nodes/ports.ts';
import type { GraphDescription, SceneDescription } from '../../runtime/description.ts';
import { colourNumberOf, NOBODY, NONE, type Plain } from '../../runtime/index.ts';
import type { CheckedGraph, CheckedNode } from '../check/checked.ts';
import { findField, findState } from '../check/references.ts';
import { consult, type Memory } from '../memory.ts';
import { once } from '../once.ts';
import { isKindOf, objectsIn } from '../project/bases.ts';
import { OPTION } from '../project/options.ts';
import { byId, compareText, GAME, type Graph, lookUp, objectsOf, type Project, scenesOf } from '../project/project.ts';
import { fieldsOfType, inOrder, recordIdIn, recordType } from '../project/records.ts';
import { fits, singleTypeOf } from '../project/values.ts';
import { placeIn } from '../walk.ts';

function indices(ids: readonly string[]): ReadonlyMap<unknown, number> {
  return new Map(ids.map((id, index) => [id, index]));
}

/** Whether the description lists it. It does a script's value too, which a fault may have to name. */
export function isListed({ shape }: CheckedNode): boolean {
  return shape.definition.kind !== 'value' || shape.script !== undefined;
}

/** The places of a graph's nodes among its own, and how many are listed. Those come first. */
const placesIn = once(({ nodes }: CheckedGraph) => {
  const listed = nodes.filter(isListed);
  return {
    places: indices([...listed, ...nodes.filter((node) => !isListed(node))].map(({ id }) => id)),
    listed: listed.length,
  };
});

export function placeAmong(checked: CheckedGraph, { id }: CheckedNode): number {
  return placesIn(checked).places.get(id) ?? 0;
}

type Question = (numbering: Numbering) => number;

/** A result, with the numbers that it was given. */
export interface Numbered<T> {
  readonly result: T;
  readonly asked: readonly (readonly [Question, answer: number])[];
}

export class Numbering {
  /** By id. An asset gets its index when it is first mentioned, so the unused are left out, unless they were given one before. */
  private readonly assetIndices: Map<string, number>;
  /** The names of the replays in use. */
  readonly replays: string[] = [];
  /** The ids of the effects in use. */
  readonly effects: string[] = [];
  /** The ids of the objects, and then of the tags. */
  readonly groups: readonly string[];
  private readonly records: string[] = [];
  private readonly uses = new Map<string, GraphDescription['uses']>();
  private readonly tables: ReadonlyMap<unknown, number>;
  private readonly lists: Partial<Record<PortType, ReadonlyMap<unknown, number>>>;
  /** By table: the index of its first node. */
  readonly firstNodes: readonly number[];
  private asked?: Map<string, Numbered<unknown>['asked'][number]>;

  constructor(
    readonly project: Project,
    readonly graphs: readonly CheckedGraph[],
    earlierAssets: readonly string[] = [],
  ) {
    const kept = earlierAssets.filter((id) => lookUp(project.settings.assets, id));
    this.assetIndices = new Map(kept.map((id, index) => [id, index]));
    const { inputs, tags = {}, messages = {} } = project.settings;
    const idsOf = (records: Record<string, unknown>): string[] => byId(records).map(([id]) => id);
    const objects = objectsOf(project).map(({ id }) => id);
    this.groups = [...objects, ...idsOf(tags)];
    this.tables = indices(graphs.map(({ graph }) => graph.id));
    this.lists = {
      object: indices(objects),
      group: indices(this.groups),
      tag: indices(this.groups),
      scene: indices(scenesOf(project).map(({ id }) => id)),
      input: indices(idsOf(inputs)),
      message: indices(idsOf(messages)),
    };
    let next = 0;
    this.firstNodes = graphs.map((checked) => (next += placesIn(checked).listed) - placesIn(checked).listed);
  }

  /** The ids of the assets, by index. */
  get assets(): string[] {
    return [...this.assetIndices.keys()];
  }

  /** Reuses earlier work if it would be given the same numbers now. Asking again also notes what it needs as in use. */
  recall<T>(memory: Memory<Numbered<T>>, graph: Graph, given: readonly unknown[], work: () => T): T {
    const numbered = (): Numbered<T> => {
      const asked = (this.asked = new Map());
      const result = work();
      this.asked = undefined;
      return { result, asked: [...asked.values()] };
    };
    const holds = ({ asked }: Numbered<T>): boolean => asked.every(([question, answer]) => question(this) === answer);
    return memory.recall(this.project, graph.id, given, numbered, holds).result;
  }

  table(graph: Graph): number {
    return this.tables.get(graph.id) ?? NONE;
  }

  /** The tables that have a graph's members: its own, and those of the objects that are based on it. */
  family(graph: Graph): number[] {
    return [
      ...new Set(
        [graph, ...(graph.kind === 'object' ? objectsIn(this.project, graph.id) : [])].map((one) => this.table(one)),
      ),
    ];
  }

  /** A listed node's index in the description. Work that has asked is done again when a graph before the node's grows. */
  indexOf({ table, index }: { readonly table: number; readonly index: number }): number {
    return this.ask(`first ${table}`, (now) => now.firstNodes[table]) + index;
  }

  /** The assets and objects that `constant` was asked about for a graph. The lists go on growing. */
  usesOf({ id }: Graph): GraphDescription['uses'] {
    const uses = this.uses.get(id) ?? { assets: [], objects: [], streams: [] };
    this.uses.set(id, uses);
    return uses;
  }

  /** A checked value, written in `graph`, as the running game holds it. It survives JSON: -0 becomes 0. */
  constant(graph: Graph, type: PortType, value: unknown, streamed = false): Plain {
    const record = recordIdIn(type);
    if (record !== undefined) this.ask(type, ({ records }) => placeIn(records, record));
    const item = singleTypeOf(type);
    if (item !== type) return (value as unknown[]).map((member) => this.constant(graph, item, member));
    if (record !== undefined) return this.record(graph, type, value as Record<string, unknown>);
    if (type === 'number') return (value as number) + 0;
    if (type === 'vector') return { x: (value as number[])[0] + 0, y: (value as number[])[1] + 0 };
    if (type === 'colour') return colourNumberOf(value as string);
    if (type === 'instance') return NOBODY;
    if (type === 'bus') return `variable.${OPTION}${value as string}`;
    if (type === 'table') return this.rows(graph, value);
    if (type === 'state') return this.state(graph, value);
    if (type === 'variable') {
      const field = findField(this.project, graph, type, value);
      return typeof field === 'object' ? field.key : '';
    }
    if (type === 'effect')
      return typeof value === 'string' ? this.ask(`effect ${value}`, ({ effects }) => placeIn(effects, value)) : NONE;
    if (type === 'replay' || type === 'image' || type === 'sound' || type === 'font') {
      if (typeof value !== 'string') return NONE;
      if (type === 'replay') return this.ask(`replay ${value}`, ({ replays }) => placeIn(replays, value));
      const asset = this.ask(
        `asset ${value}`,
        ({ assetIndices: all }) => all.get(value) ?? all.set(value, all.size).size - 1,
      );
      return this.use(graph, streamed ? 'streams' : 'assets', asset);
    }
    const list = this.lists[type];
    const index = list?.get(value);
    if (type === 'object' && index !== undefined) this.use(graph, 'objects', index);
    return list ? (index ?? NONE) : (value as Plain);
  }

  /** A field reads as its default where its owner has no instance, so the reader needs what that names. */
  borrow(reader: Graph, owner: Graph, port: Port): void {
    if (owner.kind === 'object' && port.type !== 'state' && port.type !== 'states')
      this.constant(reader, port.type, port.default, port.streamed);
  }

  /** The kinds of record that are in use. */
  describeRecords(): SceneDescription['records'] {
    const game = this.project.graphs[GAME];
    const types = this.records.toSorted(compareText).map(recordType);
    const describe = (type: PortType): SceneDescription['records'][string] =>
      this.fields(type).map(([key, port]) => ({
        key,
        type: port.type,
        initial: this.constant(game, port.type, port.default),
      }));
    return Object.fromEntries(types.map((type) => [type, describe(type)]));
  }

  /** Whatever differs from one compile to the next, or notes something as in use, must go through this. */
  private ask(topic: string, question: Question): number {
    const answer = question(this);
    if (!this.asked?.has(topic)) this.asked?.set(topic, [question, answer]);
    return answer;
  }

  private use(graph: Graph, kind: keyof GraphDescription['uses'], index: number): number {
    return this.ask(`${kind} ${index} ${graph.id}`, (numbering) => {
      placeIn(numbering.usesOf(graph)[kind], index);
      return index;
    });
  }

  /** In the order of their ids, which every record of a kind keeps, so that equal ones hash alike. */
  private fields(type: PortType): ReturnType<typeof fieldsOfType> {
    return fieldsOfType(this.project, type).sort(([a], [b]) => compareText(a, b));
  }

  private record(graph: Graph, type: PortType, written: Record<string, unknown> | undefined): Plain {
    return Object.fromEntries(
      this.fields(type).map(([id, port]) => {
        const value = lookUp(written, id);
        return [id, this.constant(graph, port.type, fits(port, value) ? value : port.default)];
      }),
    );
  }

  private rows(graph: Graph, id: unknown): Plain {
    const rows = inOrder(consult(this.project, `.rows ${String(id)}`, ({ tables }) => lookUp(tables, id)?.rows) ?? {});
    return rows.map(([, { set }]) => this.constant(graph, recordType(id as string), set));
  }

  /** An object that is based on another has that one's states as its own. */
  private state(graph: Graph, reference: unknown): number {
    const state = findState(this.project, graph, reference);
    if (!state) return NONE;
    const table = this.table(isKindOf(this.project, graph, state.owner.id) ? graph : state.owner);
    return this.ask(`state ${table} ${state.id}`, (now) => {
      const place = now.graphs[table] && placesIn(now.graphs[table]).places.get(state.id);
      return place === undefined ? NONE : now.firstNodes[table] + place;
    });
  }
}
