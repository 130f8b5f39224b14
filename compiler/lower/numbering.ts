// Gives objects, scenes, assets, inputs and nodes their indices, and turns written values into the runtime's.
import type { PortType } from '../../nodes/ports.ts';
import { NOBODY, NONE, type Plain } from '../../runtime/index.ts';
import type { CheckedGraph, CheckedNode } from '../check/checked.ts';
import { findState } from '../check/references.ts';
import { byId, type Graph, objectsOf, type Project, scenesOf } from '../project/project.ts';
import { itemTypeOf } from '../project/values.ts';

function indices(ids: readonly string[]): ReadonlyMap<unknown, number> {
  return new Map(ids.map((id, index) => [id, index]));
}

export class Numbering {
  /** The ids of the assets in use. An asset gets its index when it is first mentioned, so the unused are left out. */
  readonly assets: string[] = [];
  private readonly tables: ReadonlyMap<unknown, number>;
  private readonly lists: Partial<Record<PortType, ReadonlyMap<unknown, number>>>;
  private readonly nodes: ReadonlyMap<unknown, number>;

  constructor(
    readonly project: Project,
    graphs: readonly CheckedGraph[],
  ) {
    this.tables = indices(graphs.map(({ graph }) => graph.id));
    this.lists = {
      object: indices(objectsOf(project).map(({ id }) => id)),
      scene: indices(scenesOf(project).map(({ id }) => id)),
      input: indices(byId(project.settings.inputs).map(([id]) => id)),
    };
    const all = graphs.flatMap(({ nodes }) => nodes);
    const isValue = ({ shape }: CheckedNode): boolean => shape.definition.kind === 'value';
    this.nodes = indices(
      [...all.filter((node) => !isValue(node)), ...all.filter(isValue)].map(({ graph, id }) => `${graph.id}.${id}`),
    );
  }

  table(graph: Graph): number {
    return this.tables.get(graph.id) ?? NONE;
  }

  /** Value nodes come last, because the description lists only the others. */
  node(graph: Graph, id: string): number {
    return this.nodes.get(`${graph.id}.${id}`) ?? NONE;
  }

  /** A checked value, written in `graph`, as the running game holds it. It survives JSON: -0 becomes 0. */
  constant(graph: Graph, type: PortType, value: unknown): Plain {
    const item = type === 'states' ? 'state' : itemTypeOf(type);
    if (item) return (value as unknown[]).map((member) => this.constant(graph, item, member));
    if (type === 'number') return (value as number) + 0;
    if (type === 'vector') return { x: (value as number[])[0] + 0, y: (value as number[])[1] + 0 };
    if (type === 'colour') return Number.parseInt((value as string).slice(1), 16);
    if (type === 'instance') return NOBODY;
    if (type === 'image' || type === 'sound') return typeof value === 'string' ? this.asset(value) : NONE;
    if (type === 'state') {
      const state = findState(this.project, graph, value);
      return state ? this.node(state.owner, state.id) : NONE;
    }
    const list = this.lists[type];
    return list ? (list.get(value) ?? NONE) : (value as Plain);
  }

  private asset(id: string): number {
    return this.assets.includes(id) ? this.assets.indexOf(id) : this.assets.push(id) - 1;
  }
}
