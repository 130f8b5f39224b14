// Writes one use of a subgraph out in its graph. Each port becomes a reroute, and each id gets the use's suffix.
import { tidied } from '../plain-data.ts';
import { compareWires, type Graph, lookUp, type Project, splitEnd, type Subgraph } from '../project/project.ts';
import { inOrder } from '../project/records.ts';
import type { NodeRecord, SubgraphPort, Wire } from '../project/schema.ts';
import { REROUTE, type Side, structureOf } from '../project/subgraphs.ts';
import { defaultOf } from '../project/values.ts';
import { addTo } from '../walk.ts';
import { following, mapEnds, type Reference } from './moving.ts';
import { type Origin, originOf, withOrigin } from './origin.ts';

export type Contents = Pick<Graph, 'nodes' | 'variables' | 'wires'>;

/** The id of the reroute that stands for a subgraph's port. */
export function passageOf(port: string): string {
  return `port:${port}`;
}

/** Gives the wires of each output their places, so that their order no longer rests on the ids that they lead to. */
export function ranked(wires: readonly Wire[]): Wire[] {
  const groups = new Map<string, Wire[]>();
  for (const wire of wires.toSorted(compareWires)) addTo(groups, wire.from, wire);
  return [...groups.values()].flatMap((group) =>
    group.map(({ order: _order, ...wire }, order) => (order > 0 ? { ...wire, order } : wire)),
  );
}

/** A subgraph's contents, with reroutes in place of its Inputs and Outputs nodes. */
export function withPassages(subgraph: Subgraph): Contents {
  const sideOf = (id: string): Side | undefined => {
    const structure = structureOf(lookUp(subgraph.nodes, id));
    return structure === 'inputs' || structure === 'outputs' ? structure : undefined;
  };
  const nodes = Object.fromEntries(Object.entries(subgraph.nodes).filter(([id]) => !sideOf(id)));
  for (const side of ['inputs', 'outputs'] as const) {
    const node = Object.keys(subgraph.nodes).find((id) => sideOf(id) === side) ?? '';
    const { at: [x, y] = [0, 0], set: written } = lookUp(subgraph.nodes, node) ?? {};
    inOrder(subgraph[side]).forEach(([port, { name, type, choices, value }], place) => {
      const given = type === 'flow' ? undefined : (lookUp(written, port) ?? value ?? choices?.[0] ?? defaultOf(type));
      const set = { name: side === 'inputs' ? name : undefined, type, choices, in: given };
      const origin = { graph: subgraph.id, node, uses: [], port: side === 'inputs' ? port : undefined };
      const record: NodeRecord = { type: REROUTE, at: [x, y + 50 * place], set: tidied(set) };
      nodes[passageOf(port)] = withOrigin(record, origin);
    });
  }
  const isWhole = (end: string, wanted: Side): boolean => {
    const side = sideOf(splitEnd(end)[0]);
    return !side || (side === wanted && lookUp(subgraph[side], splitEnd(end)[1]) !== undefined);
  };
  const wires = ranked(subgraph.wires)
    .filter(({ from, to }) => isWhole(from, 'inputs') && isWhole(to, 'outputs'))
    .map((wire) =>
      mapEnds(wire, (node, port, side) =>
        sideOf(node) ? `${passageOf(port)}.${side === 'from' ? 'out' : 'in'}` : `${node}.${port}`,
      ),
    );
  return { nodes, wires, variables: subgraph.variables };
}

/** What is put after each id inside a use. The use that Collapse makes has none, so that all ids stay as they were. */
export function suffixOf(id: string, use: NodeRecord): string {
  return use.suffix ?? `@${id}`;
}

/** A use's states take turns among themselves, and not with the owner's or with another use's. */
function withOwnMachine(record: NodeRecord, machines: ReadonlySet<unknown>, suffix: string): NodeRecord {
  const machine = record.set?.machine ?? '';
  const isOurs = (record.type === 'state/state' || record.type === 'state/pop') && machines.has(machine);
  if (!isOurs || suffix === '' || record.copyOf !== undefined) return record;
  return { ...record, set: { ...record.set, machine: `${machine as string}${suffix}` } };
}

/** The wire that lets a flow through a use that is disabled. */
function bypassOf(subgraph: Subgraph): Wire[] {
  const [from, to] = [subgraph.inputs, subgraph.outputs].map(
    (ports: Record<string, SubgraphPort>) => inOrder(ports).find(([, { type }]) => type === 'flow')?.[0],
  );
  return from && to ? [{ from: `${passageOf(from)}.out`, to: `${passageOf(to)}.in` }] : [];
}

export interface Inlined extends Contents {
  readonly suffix: string;
}

/** `inside` is what the subgraph holds, with its passages. `isTaken` tells the ids that the host has given out. */
export function inline(
  { graphs }: Project,
  host: Graph,
  id: string,
  subgraph: Subgraph,
  inside: Contents,
  isTaken: (id: string, of: 'nodes' | 'variables') => boolean,
): Inlined {
  const use = host.nodes[id];
  const clashes = (suffix: string): boolean =>
    (['nodes', 'variables'] as const).some((of) => Object.keys(inside[of]).some((one) => isTaken(one + suffix, of)));
  let suffix = suffixOf(id, use);
  while (clashes(suffix)) suffix += `@${id}`;
  const here = { graph: host.id, node: id };
  const deeper = (record: object, node: string): Origin => {
    const { uses, ...origin } = originOf(record) ?? { graph: subgraph.id, node, uses: [] };
    return { ...origin, uses: [here, ...uses] };
  };
  // The duplicate of a scene has its original's ids, and means its own by them.
  const isHosts = ({ graph, of, id: member }: Reference): boolean =>
    graph === host.id ||
    (host.kind === 'scene' && lookUp(graphs, graph)?.kind === 'scene' && Object.hasOwn(host[of], member));
  const states = Object.values(inside.nodes).filter(({ type, copyOf }) => type === 'state/state' && !copyOf);
  const machines = new Set(states.map(({ set }) => set?.machine ?? ''));

  const nodes = Object.entries(inside.nodes).map(([inner, record]): [string, NodeRecord] => {
    let moved = withOwnMachine(
      following(record, inside, (one) => one + suffix, isHosts),
      machines,
      suffix,
    );
    if (structureOf(record) === 'use') moved = { ...moved, suffix: suffixOf(inner, record) + suffix };
    if (use.disabled && structureOf(record) !== 'reroute') moved = { ...moved, disabled: true };
    const { port } = originOf(record) ?? {};
    if (port === undefined || !lookUp(subgraph.inputs, port) || inner !== passageOf(port))
      return [inner + suffix, withOrigin(moved, deeper(record, inner))];
    // The value of an input is written on the use, and means what it means there.
    const set = tidied({ ...moved.set, in: lookUp(use.set, port) ?? moved.set?.in });
    return [inner + suffix, withOrigin({ ...moved, set }, { ...here, uses: [], port })];
  });
  const variables = Object.entries(inside.variables).map(([inner, variable]) => {
    return [inner + suffix, withOrigin(variable, deeper(variable, inner))] as const;
  });
  const wires = (use.disabled ? bypassOf(subgraph) : ranked(inside.wires)).map((wire) =>
    mapEnds(wire, (node, port) => `${node}${suffix}.${port}`),
  );
  return { suffix, nodes: Object.fromEntries(nodes), variables: Object.fromEntries(variables), wires };
}

/** Leads the wires of the uses to their passages. A wire on a port that is gone is left out. */
export function rewire(wires: readonly Wire[], uses: ReadonlyMap<string, [Subgraph, suffix: string]>): Wire[] {
  const isWhole = (end: string, side: Side): boolean => {
    const [subgraph] = uses.get(splitEnd(end)[0]) ?? [];
    return !subgraph || lookUp(subgraph[side], splitEnd(end)[1]) !== undefined;
  };
  return ranked(wires)
    .filter(({ from, to }) => isWhole(from, 'outputs') && isWhole(to, 'inputs'))
    .map((wire) =>
      mapEnds(wire, (node, port, side) => {
        const use = uses.get(node);
        return use ? `${passageOf(port)}${use[1]}.${side === 'from' ? 'out' : 'in'}` : `${node}.${port}`;
      }),
    );
}
