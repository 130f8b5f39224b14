// Goes between nodes and wires as they are drawn, and as the running game knows them, with subgraphs written out.
import { passageOf, suffixOf } from '../../compiler/flatten/inline.ts';
import { declarerOf, openedOf } from '../../compiler/flatten/open.ts';
import { type Drawn, levelOf, originOf } from '../../compiler/flatten/origin.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { isKindOf } from '../../compiler/project/bases.ts';
import { type Graph, graphsOf, lookUp, originalOf, type Project, splitEnd } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { REROUTE, structureOf, subgraphsIn } from '../../compiler/project/subgraphs.ts';
import { postOrder } from '../../compiler/walk.ts';
import type { Inspection } from '../../runtime/debug/inspection.ts';
import type { NodeRef } from '../../runtime/meter/figures.ts';
import { currentProject } from '../project/store.ts';
import { showPlace } from '../shell/places.ts';

/** The node itself or, for a piece of a formula, the node that holds that. A piece's id is its node's, with more after a colon. */
function hostOf(project: Project, { graph: owner, id }: NodeRef): string | undefined {
  const graph = lookUp(project.graphs, owner);
  const parts = id.split(':');
  const ids = parts.map((_, cut) => parts.slice(0, parts.length - cut).join(':'));
  return graph && ids.find((one) => lookUp(openedOf(project, graph).nodes, one));
}

/** The Subgraph nodes that a running node is inside of, from the outermost, and then the node itself. */
export function drawnPlacesOf(project: Project, node: NodeRef): Drawn[] {
  const [graph, id] = [project.graphs[node.graph], hostOf(project, node)];
  if (id === undefined) return [];
  const origin = originOf(openedOf(project, graph).nodes[id]);
  if (origin) return [...origin.uses, { graph: origin.graph, node: origin.node }];
  return [{ graph: declarerOf(project, graph, 'nodes', id).id, node: id }];
}

/** A part that is not drawn, because another brought it, leads to its graph. */
export function showNode(node: NodeRef): void {
  const project = currentProject();
  const id = hostOf(project, node);
  if (id === undefined) showPlace({ view: { kind: 'graph', id: node.graph } });
  else showPlace({ file: declarerOf(project, project.graphs[node.graph], 'nodes', id).file, node: id });
}

/** The graph whose instances run the one that is open. For a subgraph, it is where it was entered from, or any user. */
export function ownerOf(project: Project, id: string, trail: readonly Drawn[]): string | undefined {
  const graph = lookUp(project.graphs, trail[0]?.graph ?? id);
  if (graph?.kind !== 'subgraph') return graph?.kind === 'effect' ? undefined : graph?.id;
  return graphsOf(project).find((one) => postOrder([one], (from) => subgraphsIn(project, from)).order.includes(graph))
    ?.id;
}

/** Reads an instance's inspection in the terms of one graph as it is drawn. */
export class Lens {
  private constructor(
    private readonly graph: Graph,
    private readonly opened: Graph,
    private readonly suffix: string,
  ) {}

  /** Gives nothing if an instance of `owner` does not run the graph. */
  static of(project: Project, graph: Graph, trail: readonly Drawn[], owner: string): Lens | undefined {
    const running = lookUp(project.graphs, owner);
    if (!running) return undefined;
    const opened = openedOf(project, running);
    if (graph.kind !== 'subgraph')
      return isKindOf(project, running, graph.id) ? new Lens(graph, opened, '') : undefined;
    for (const [id, record] of Object.entries(opened.nodes)) {
      const origin = originOf(record);
      const isOurs =
        origin?.graph === graph.id && id.startsWith(origin.node) && levelOf(origin.uses).endsWith(levelOf(trail));
      if (isOurs) return new Lens(graph, opened, id.slice(origin.node.length));
    }
    return undefined;
  }

  /** The running node that a drawn one is. */
  nodeOf(id: string): string {
    return originalOf(this.opened, id + this.suffix);
  }

  valueOn({ from, to }: Wire, { inputs, outputs }: Inspection): string | undefined {
    const found = (values: Record<string, string>, ends: string[]): string | undefined =>
      ends.map((end) => lookUp(values, end)).find((value) => value !== undefined);
    return (
      found(inputs, this.through(this.endOf(to, 'in'), 'to')) ??
      found(outputs, this.through(this.endOf(from, 'out'), 'from'))
    );
  }

  hasPulsed({ from }: Wire, { pulses }: Inspection): boolean {
    return pulses.length > 0 && this.through(this.endOf(from, 'out'), 'from').some((end) => pulses.includes(end));
  }

  /** Each port of a subgraph is a reroute once it is written out. */
  private endOf(end: string, side: 'in' | 'out'): string {
    const [id, port] = splitEnd(end);
    const record = lookUp(this.graph.nodes, id);
    const structure = structureOf(record);
    if (record && structure === 'use') return `${passageOf(port)}${suffixOf(id, record)}${this.suffix}.${side}`;
    if (structure === 'inputs' || structure === 'outputs') return `${passageOf(port)}${this.suffix}.${side}`;
    return `${id}${this.suffix}.${port}`;
  }

  /** The ends at running nodes that an end leads on to, or comes from, through any reroutes. */
  private through(first: string, way: 'from' | 'to'): string[] {
    const { opened } = this;
    const wires = wiringOf(opened)[way === 'from' ? 'into' : 'outOf'];
    const ends = new Set([first]);
    for (const end of ends) {
      const [id] = splitEnd(end);
      if (lookUp(opened.nodes, id)?.type === REROUTE) for (const wire of wires.get(id) ?? []) ends.add(wire[way]);
    }
    return Array.from(ends, (end) => `${originalOf(opened, splitEnd(end)[0])}.${splitEnd(end)[1]}`);
  }
}
