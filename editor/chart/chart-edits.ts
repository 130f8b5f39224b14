// Adds and removes the nodes that an arrow of the state chart stands for.
import { findState } from '../../compiler/check/references.ts';
import { nameOfNode, shapeOf } from '../../compiler/check/shape.ts';
import { declarerOf, openedOf } from '../../compiler/flatten/open.ts';
import { placeOf } from '../../compiler/flatten/origin.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { newId } from '../../compiler/project/ids.ts';
import { freeName } from '../../compiler/project/names.ts';
import { type Graph, lookUp, objectsOf, type Project, splitEnd, wireId } from '../../compiler/project/project.ts';
import type { NodeRecord } from '../../compiler/project/schema.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import { setFormula } from '../formula/formula-edits.ts';
import { boundsOf, boxOf } from '../graph/geometry.ts';
import { addNode, removeFromGraph, setInput } from '../graph/node-edits.ts';
import { makeRoom, placeCopyIn } from '../graph/placing.ts';
import { connect } from '../graph/wire-edits.ts';
import { byName, type Edit, inTurn, Refusal } from '../project/edit.ts';
import { ANY, statesOf, type Transition, transitionsOf } from './transitions.ts';

const GAP = 60;

/** A new node, and the flow output by which the row goes on from it. */
type Link = readonly [type: string, set: NodeRecord['set'], exit: string];

interface Trigger {
  readonly title: string;
  readonly detail: string;
  /** The output of a node that is there, at which the row begins. */
  readonly from?: string;
  readonly links: readonly Link[];
}

/** What can make a graph leave a state. */
export function triggersFor(project: Project, graph: Graph, state: string): Trigger[] {
  const { inputs, messages = {}, tags = {} } = project.settings;
  const limit = state === ANY ? {} : { states: [state] };
  const event = (title: string, detail: string, type: string, set: object, exit: string): Trigger => ({
    title,
    detail,
    links: [[type, { ...set, ...limit }, exit]],
  });
  const of = (port: string): Pick<Trigger, 'from' | 'links'> =>
    state === ANY ? { links: [['event/on-tick', undefined, 'tick']] } : { from: `${state}.${port}`, links: [] };
  const then = (start: Pick<Trigger, 'from' | 'links'>, link: Link): Pick<Trigger, 'from' | 'links'> => ({
    ...start,
    links: [...start.links, link],
  });
  const touched =
    graph.kind === 'object' || graph.kind === 'subgraph'
      ? [...objectsOf(project).map(({ id, name }) => [id, { name }] as const), ...byName(tags)]
      : [];
  const guard: Link[] = state === ANY ? [] : [['flow/if', { condition: { formula: `state#<${state}>` } }, 'yes']];
  const ofParts = Object.keys(graph.nodes).flatMap((id) => {
    const shape = graph.nodes[id].copyOf === undefined ? shapeOf(project, graph, id) : undefined;
    const exits =
      shape?.definition.kind === 'part' && shape.definition.scope !== 'state' ? Object.entries(shape.outputs) : [];
    return exits.flatMap(([name, port]) =>
      port.type === 'flow'
        ? [
            {
              title: `${nameOfNode(project, graph, id)} ${labelOfPort(name, port)}`,
              detail: 'a part of this graph',
              from: `${id}.${name}`,
              links: guard,
            },
          ]
        : [],
    );
  });
  return [
    ...(state === ANY
      ? []
      : [{ title: 'After some seconds', detail: 'Wait', ...then(of('enter'), ['flow/wait', undefined, 'done']) }]),
    { title: 'When a condition holds', detail: 'If', ...then(of('update'), ['flow/if', undefined, 'yes']) },
    ...byName(inputs).map(([action, { name }]) =>
      event(`${name} pressed`, 'an input', 'input/action', { action }, 'pressed'),
    ),
    ...ofParts,
    ...byName(messages).map(([message, { name }]) =>
      event(`${name} received`, 'a message', 'message/on', { message }, 'received'),
    ),
    ...touched.map(([id, { name }]) =>
      event(`Touching ${name}`, 'On Touch', 'physics/on-touch', { with: id }, 'began'),
    ),
  ];
}

/** The row goes to the right of the node that it begins at, or else below everything. `ids` are those of its nodes. */
export function addTransition(graphId: string, { from, links }: Trigger, to: string, ids: readonly string[]): Edit {
  const row: readonly Link[] = [...links, ['state/go-to', { state: to }, 'then']];
  return (start) => {
    const all = boundsOf(start, start.graphs[graphId], Object.keys(start.graphs[graphId].nodes));
    let [project, exit] = [start, from];
    // A state that is inherited, or is inside a subgraph, is wired through a linked copy.
    if (from !== undefined && !lookUp(start.graphs[graphId].nodes, splitEnd(from)[0])) {
      const copy = newId();
      project = addNode(graphId, copy, {
        type: 'state/state',
        at: [all.x, all.y + all.height + GAP],
        copyOf: splitEnd(from)[0],
      })(project);
      exit = `${copy}.${splitEnd(from)[1]}`;
    }
    row.forEach(([type, set, next], place) => {
      const [id, graph] = [ids[place], project.graphs[graphId]];
      const before =
        exit === undefined
          ? { x: all.x - GAP, y: all.y + all.height + GAP, width: 0 }
          : boxOf(project, graph, splitEnd(exit)[0]);
      const { formula } = (set?.condition ?? {}) as { formula?: string };
      project = inTurn(
        addNode(graphId, id, { type, at: [before.x + before.width + GAP, before.y], ...(set && { set }) }),
        ...(formula ? [setFormula(graphId, id, 'condition', { formula })] : []),
        ...(exit ? [connect(graphId, { from: exit, to: `${id}.do` }, placeCopyIn(project, graph))] : []),
        makeRoom(graphId, id),
      )(project);
      exit = `${id}.${next}`;
    });
    return project;
  };
}

/** Removes a node or a wire, and what served only to lead to it. A named reroute stays, as formulas may read it. */
function removeWithLead(graphId: string, last: string): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const { into, outOf } = wiringOf(graph);
    const gone = new Set([last]);
    for (const id of gone) {
      const wires = id === last && !into.has(id) ? graph.wires.filter((wire) => wireId(wire) === id) : into.get(id);
      for (const source of (wires ?? []).map(({ from }) => splitEnd(from)[0])) {
        const { definition, set } = shapeOf(project, graph, source) ?? {};
        const isIdle =
          ['event', 'value'].includes(definition?.kind ?? '') ||
          ['flow/if', 'flow/wait'].includes(definition?.id ?? '');
        const stays = definition?.structure === 'inputs' || (definition?.structure === 'reroute' && set?.name);
        const isSpent = outOf.get(source)?.every((wire) => gone.has(splitEnd(wire.to)[0]) || gone.has(wireId(wire)));
        if (isIdle && !stays && isSpent) gone.add(source);
      }
    }
    return removeFromGraph(graphId, [...gone])(project);
  };
}

interface DrawnNode {
  readonly graph: Graph;
  readonly node: string;
}

/** Where a node that runs in a graph is drawn, which may be in its base or in a subgraph. */
export function drawnNodeOf(project: Project, graph: Graph, id: string): DrawnNode {
  const place = placeOf(openedOf(project, graph), id);
  return {
    node: place.node,
    graph: place.uses.length > 0 ? project.graphs[place.graph] : declarerOf(project, graph, 'nodes', id),
  };
}

/** Where other arrows share its Go To State, only what is this one's own goes: a wire, or a state that its event is limited to. */
export function removeTransition(chartId: string, { graph, node, from, wires }: Transition): Edit {
  return (project) => {
    const others = transitionsOf(project, project.graphs[chartId]).filter(
      (one) => one.node === node && one.graph.id === graph.id,
    );
    const drawn = (id: string): DrawnNode => drawnNodeOf(project, graph, id);
    if (others.length <= 1) return removeWithLead(drawn(node).graph.id, drawn(node).node)(project);
    const own = wires.find(
      (wire) => others.filter((one) => one.wires.some((other) => wireId(other) === wireId(wire))).length === 1,
    );
    const [source, port] = splitEnd((own ?? wires[wires.length - 1]).from);
    const place = drawn(source);
    const [target, input] = splitEnd(own?.to ?? '');
    const wire = own && wireId({ from: `${place.node}.${port}`, to: `${drawn(target).node}.${input}` });
    if (wire && place.graph.wires.some((one) => wireId(one) === wire))
      return removeWithLead(place.graph.id, wire)(project);
    const states = (lookUp(place.graph.nodes, place.node)?.set?.states ?? []) as string[];
    const left = states.filter((state) => findState(project, place.graph, state)?.id !== from);
    if (own || left.length === 0 || left.length === states.length)
      throw new Refusal('Other arrows share all the nodes of this one. Double-click it, and change them in the graph.');
    return setInput(place.graph.id, place.node, 'states', left)(project);
  };
}

export function addState(graphId: string, id: string): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const all = boundsOf(project, graph, Object.keys(graph.nodes));
    const set = { name: freeName('State', statesOf(project, graph)) };
    return addNode(graphId, id, { type: 'state/state', at: [all.x, all.y + all.height + GAP], set })(project);
  };
}
