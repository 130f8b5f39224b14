// Works a state chart out from the State and Go To State nodes. Nothing of the chart is stored.
import { findState, statesIn } from '../../compiler/check/references.ts';
import { type Shape, shapeOf, subtitleOf, valueOf } from '../../compiler/check/shape.ts';
import { isDisabled } from '../../compiler/flatten/disabled.ts';
import { openedOf } from '../../compiler/flatten/open.ts';
import { meaningsIn, shown } from '../../compiler/formula/spelling.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { writtenIn } from '../../compiler/formula/written.ts';
import { isKindOf } from '../../compiler/project/bases.ts';
import {
  GAME,
  type Graph,
  graphsOf,
  lookUp,
  originalOf,
  type Project,
  splitEnd,
} from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { labelOfPort } from '../../compiler/project/values.ts';

/** In place of a state: whichever is active. No id has a full stop. */
export const ANY = '.any';
const WAYS: Readonly<Record<string, string | undefined>> = {
  'state/go-to': '',
  'state/push': 'push',
  'state/restart-game': 'restart',
};
const MAX_PATHS = 2000;

export interface ChartState {
  readonly id: string;
  readonly name: string;
  readonly machine: string;
  readonly isFirst: boolean;
  readonly scene?: string;
}

export interface Transition {
  readonly from: string;
  readonly to: string;
  readonly label: string;
  /** The Go To State, and the graph that it runs in. */
  readonly graph: Graph;
  readonly node: string;
  /** The wires that lead to it, from the last to the first. */
  readonly wires: readonly Wire[];
}

export function statesOf(project: Project, graph: Graph): ChartState[] {
  return statesIn(project, graph).map(({ id, name }) => {
    const { machine = '', first, scene } = openedOf(project, graph).nodes[id].set ?? {};
    return {
      id,
      name,
      machine: machine as string,
      isFirst: first === true,
      scene: lookUp(project.graphs, scene)?.name,
    };
  });
}

/** One way that a flow takes to a Go To State, as far back as it has been followed. */
interface Path {
  readonly node: string;
  readonly within?: readonly string[];
  readonly words: readonly string[];
  readonly wires: readonly Wire[];
}

class Tracer {
  private readonly ids: ReadonlySet<string>;

  /** `graph` is an opened one, whose flows may change the states of `charted`. */
  constructor(
    private readonly project: Project,
    private readonly charted: Graph,
    private readonly graph: Graph,
  ) {
    this.ids = new Set(statesIn(project, charted).map(({ id }) => id));
  }

  /** The id of the state, if it is one of the chart's. */
  stateFor(reference: unknown): string[] {
    const state = findState(this.project, this.graph, reference);
    return state && this.ids.has(state.id) && isKindOf(this.project, this.charted, state.owner.id) ? [state.id] : [];
  }

  /** Each state that the flow may be in as it reaches the node, with the words for what led there. */
  sourcesOf(node: string): [from: string, label: string, wires: Wire[]][] {
    const [paths, found]: [Path[], [string, string, Wire[]][]] = [[{ node, words: [], wires: [] }], []];
    for (const { node: here, within, words, wires: after } of paths) {
      for (const wire of paths.length < MAX_PATHS ? (wiringOf(this.graph).into.get(here) ?? []) : []) {
        const [[id, name], wires] = [splitEnd(wire.from), [...after, wire]];
        const shape = shapeOf(this.project, this.graph, id);
        if (!shape || lookUp(shape.outputs, name)?.type !== 'flow') continue;
        const { kind, scope } = shape.definition;
        if (kind === 'action' || kind === 'value') {
          const tested = this.stateTested(id, shape, name);
          paths.push({
            node: id,
            wires,
            within: within ?? tested,
            words: tested ? words : [...this.wordsFor(id, shape, name), ...words],
          });
          continue;
        }
        const own = scope === 'state' ? this.stateFor(originalOf(this.graph, id)) : [];
        const event =
          own.length > 0 ? (words.length > 0 && name !== 'exit' ? [] : [name]) : [this.nameOfEvent(shape, name)];
        for (const state of within ?? (own.length > 0 ? own : this.limitsOf(shape)))
          found.push([state, [...event, ...words].join(', '), wires]);
      }
    }
    return found;
  }

  /** "Jump pressed", "Health died", "On Start". */
  private nameOfEvent(shape: Shape, port: string): string {
    const isOnly = Object.values(shape.outputs).filter(({ type }) => type === 'flow').length === 1;
    const picked = shape.definition.kind === 'event' && subtitleOf(this.project, this.graph, shape);
    if (picked && /^(input|message)\//.test(shape.definition.id))
      return `${picked} ${isOnly ? '' : labelOfPort(port)}`.trim();
    return [shape.title, picked, !isOnly && port !== 'began' && labelOfPort(port, shape.outputs[port])]
      .filter(Boolean)
      .join(' ');
  }

  /** A scene's flows run only in the states that load it. */
  private limitsOf({ set }: Shape): string[] {
    const { project, graph, charted } = this;
    const limits = (Array.isArray(set.states) ? set.states : []).flatMap((one) => this.stateFor(one));
    const { nodes } = openedOf(project, charted);
    const isLevel = (id: unknown): boolean => project.settings.levels?.includes(id as string) ?? false;
    const loads = (id: string): boolean =>
      [nodes[id].set?.scene, nodes[id].set?.hud].includes(graph.id) ||
      (isLevel(graph.id) && isLevel(nodes[id].set?.scene));
    const loading = charted.id === GAME && graph.kind === 'scene' ? [...this.ids].filter(loads) : [];
    return [limits, loading].find(({ length }) => length > 0) ?? [ANY];
  }

  /** The state that an If asks about, where that is all that it asks. */
  private stateTested(id: string, shape: Shape, exit: string): string[] | undefined {
    if (shape.definition.id !== 'flow/if' || exit !== 'yes') return undefined;
    const { project, graph } = this;
    const source = wiringOf(graph)
      .into.get(id)
      ?.find(({ to }) => to === `${id}.condition`);
    const asking = source && lookUp(graph.nodes, splitEnd(source.from)[0]);
    const written = writtenIn(shape.inputs.condition, shape.set.condition);
    const [meaning] =
      written && !source ? meaningsIn(project, { graph, node: id, input: 'condition' }, written).values() : [];
    const isBare = written && meaning?.name === shown(project, { graph, node: id, input: 'condition' }, written).trim();
    const states = this.stateFor(
      asking?.type === 'state/is' ? asking.set?.state : isBare ? meaning?.ids[0] : undefined,
    );
    return states.length > 0 ? states : undefined;
  }

  private wordsFor(id: string, shape: Shape, exit: string): string[] {
    const { project, graph } = this;
    const said = (input: string, unit: string): string | undefined => {
      const written = writtenIn(shape.inputs[input], valueOf(shape, input));
      if (
        wiringOf(graph)
          .into.get(id)
          ?.some(({ to }) => to === `${id}.${input}`)
      )
        return undefined;
      return (
        (written ? shown(project, { graph, node: id, input }, written) : JSON.stringify(valueOf(shape, input))) + unit
      );
    };
    if (shape.definition.id === 'flow/wait' && exit === 'done') return [`after ${said('seconds', ' s') ?? 'a wait'}`];
    if (shape.definition.id === 'flow/if')
      return [`${exit === 'yes' ? 'if' : 'unless'} ${said('condition', '') ?? '…'}`];
    return ['then', 'out', 'done', 'started', 'first', 'each'].includes(exit)
      ? []
      : [labelOfPort(exit, shape.outputs[exit])];
  }
}

export function transitionsOf(project: Project, charted: Graph): Transition[] {
  const others = graphsOf(project).filter(
    (graph) =>
      charted.kind !== 'subgraph' && !isKindOf(project, graph, charted.id) && !isKindOf(project, charted, graph.id),
  );
  const all = [charted, ...others].flatMap((drawn) => {
    const graph = openedOf(project, drawn);
    const tracer = new Tracer(project, charted, graph);
    return Object.entries(graph.nodes).flatMap(([node, { type, set }]) => {
      const [way, [to]] = [lookUp(WAYS, type), tracer.stateFor(set?.state)];
      if (way === undefined || to === undefined || isDisabled(graph, node)) return [];
      return tracer.sourcesOf(node).map(([from, words, wires]) => {
        const label = `${drawn === charted ? '' : `${drawn.name}: `}${words}${way && ` (${way})`}`;
        return { from, to, label, graph: drawn, node, wires };
      });
    });
  });
  // What an object inherits is told once, of its base.
  return all.filter(
    (one, place) =>
      all.findIndex(
        (other) =>
          other.node === one.node &&
          other.from === one.from &&
          (other.label === one.label || other.graph !== one.graph) &&
          (isKindOf(project, one.graph, other.graph.id) || isKindOf(project, other.graph, one.graph.id)),
      ) === place,
  );
}
