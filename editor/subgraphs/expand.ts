// Puts what a subgraph holds in the place of one of its uses, just as the compiler writes it out.
import { check } from '../../compiler/check/check.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { inline, type Inlined, rewire, suffixOf, withPassages } from '../../compiler/flatten/inline.ts';
import { mapFormulas, mapReferences } from '../../compiler/flatten/moving.ts';
import { openedOf } from '../../compiler/flatten/open.ts';
import { originOf, withoutOrigin } from '../../compiler/flatten/origin.ts';
import { dissolve } from '../../compiler/flatten/reroutes.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { namesOf, writtenIn } from '../../compiler/formula/written.ts';
import { withOverrides } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/ids.ts';
import { freeName } from '../../compiler/project/names.ts';
import {
  type Graph,
  lookUp,
  type Project,
  splitEnd,
  type Subgraph,
  variablesOf,
} from '../../compiler/project/project.ts';
import type { NodeRecord } from '../../compiler/project/schema.ts';
import { canWriteOut, subgraphOf, usesIn } from '../../compiler/project/subgraphs.ts';
import { formulasIn, pinFormulas } from '../formula/pinning.ts';
import { boundsOf, boxOf, overlaps } from '../graph/geometry.ts';
import { type Edit, editGraph, editProject, inTurn, Refusal, setOrClear } from '../project/edit.ts';

/** With the ids that its contents have in the running game, and with the parts that it shares as linked copies. */
function contentsOf(project: Project, graph: Graph, use: string, subgraph: Subgraph): Inlined {
  const opened = openedOf(project, graph);
  const sample = Object.entries(opened.nodes).find(([, record]) => {
    const { uses = [], node = '' } = originOf(record) ?? {};
    return (
      uses.length === 1 &&
      uses[0].node === use &&
      lookUp(subgraph.nodes, node) &&
      record.type === subgraph.nodes[node].type
    );
  });
  const suffix = sample?.[0].slice(originOf(sample[1])?.node.length) ?? suffixOf(use, graph.nodes[use]);
  const host = { ...graph, nodes: { [use]: { ...graph.nodes[use], suffix } } };
  const contents = inline(project, host, use, subgraph, withPassages(subgraph), (id, of) =>
    Object.hasOwn(graph[of], id),
  );
  for (const [id, record] of Object.entries(contents.nodes)) {
    const { copyOf } = lookUp(opened.nodes, id) ?? record;
    if (copyOf !== record.copyOf) contents.nodes[id] = { ...record, copyOf, set: undefined };
  }
  return contents;
}

/** A port's reroute stays only where it has work to do: its name is read, or its value cannot simply be handed on. */
function idlePassages(
  project: Project,
  graph: Graph,
  passages: readonly string[],
  named: ReadonlySet<string>,
): Set<string> {
  const { into, outOf } = wiringOf(graph);
  return new Set(
    passages.filter((id) => {
      const shape = shapeOf(project, graph, id);
      return !named.has(id) && (into.has(id) || !outOf.has(id) || !writtenIn(shape?.inputs.in, shape?.set.in));
    }),
  );
}

/** Moves what the new nodes would cover out of their way, to the right. */
function makeWay(graphId: string, fresh: readonly string[]): Edit {
  return editGraph(graphId, (draft, graph, project) => {
    const box = boundsOf(project, graph, fresh);
    const others = Object.keys(graph.nodes).filter((id) => !fresh.includes(id));
    const covered = others.filter((id) => overlaps(box, boxOf(project, graph, id)));
    if (covered.length === 0) return;
    const left = Math.min(...covered.map((id) => graph.nodes[id].at[0]));
    for (const id of others) if (graph.nodes[id].at[0] >= left) draft.nodes[id].at[0] += box.x + box.width + 60 - left;
  });
}

function expandNow(graphId: string, use: string, subgraph: Subgraph): Edit {
  return editProject((draft, project) => {
    const graph = project.graphs[graphId];
    const contents = contentsOf(project, graph, use, subgraph);
    const own = Object.keys(subgraph.nodes).filter((id) => lookUp(contents.nodes, id + contents.suffix));
    const box = boundsOf(project, subgraph, own);
    const shifted = ([x, y]: readonly number[]): NodeRecord['at'] => [
      x + graph.nodes[use].at[0] - box.x,
      y + graph.nodes[use].at[1] - box.y,
    ];
    const passages = Object.keys(contents.nodes).filter(
      (id) => !lookUp(subgraph.nodes, id.slice(0, id.length - contents.suffix.length)),
    );
    const named = new Set(
      formulasIn(project, subgraph).flatMap(([, written]) =>
        namesOf(written).flatMap(({ pins }) => pins.map((pin) => pin + contents.suffix)),
      ),
    );
    // An object that is based on this one may give an input of the use a value of its own.
    for (const id of passages) {
      const key = `${use}.${originOf(contents.nodes[id])?.port}`;
      for (const variant of Object.values(draft.graphs).filter(({ set }) => lookUp(set, key) !== undefined)) {
        setOrClear(variant, `${id}.in`, variant.set?.[key]);
        setOrClear(variant, key, undefined);
        named.add(id);
      }
    }

    const added = Object.entries(contents.nodes).map(
      ([id, record]) => [id, { ...withoutOrigin(record), at: shifted(record.at) }] as const,
    );
    const nodes = Object.fromEntries([...Object.entries(graph.nodes).filter(([id]) => id !== use), ...added]);
    const wires = [...rewire(graph.wires, new Map([[use, [subgraph, contents.suffix]]])), ...contents.wires];
    const given = Object.entries(graph.set ?? {}).filter(
      ([key]) => key.includes('.') && lookUp(contents.nodes, splitEnd(key)[0]),
    );
    const whole = withOverrides({ ...graph, nodes, wires }, Object.fromEntries(given));
    const plain = dissolve(project, whole, idlePassages(project, whole, passages, named)) ?? whole;

    const host = draft.graphs[graphId];
    Object.assign(host, { nodes: plain.nodes, wires: plain.wires });
    for (const [key] of given) setOrClear(host, key, undefined);
    const variables = variablesOf(draft, host);
    for (const [id, variable] of Object.entries(contents.variables))
      variables[id] = { ...withoutOrigin(variable), name: freeName(variable.name, Object.values(variables)) };
    for (const comment of Object.values(subgraph.comments ?? {}))
      (host.comments ??= {})[newId()] = { ...comment, at: shifted(comment.at) };
  });
}

/** Whether a subgraph that is used in another names that one's variables, states or parts. */
function leansOn(project: Project, inner: Graph, outer: Graph): boolean {
  const [own, others] = [openedOf(project, inner), openedOf(project, outer)];
  const has = ({ nodes, variables }: Graph, id: string): boolean =>
    Object.hasOwn(nodes, id) || Object.hasOwn(variables, id);
  const named: string[] = [];
  for (const record of Object.values(own.nodes)) {
    mapFormulas(record, (id) => named[named.push(id) - 1]);
    mapReferences(record, own, (reference) => (named.push(reference.id), reference));
    named.push(record.copyOf ?? '');
  }
  return named.some((id) => has(others, id) && !has(own, id));
}

/** What leans on the subgraph could not be used outside it, so it is expanded too. */
function selfContained(start: Project, id: string): Subgraph {
  const project = pinFormulas(id)(start);
  const subgraph = project.graphs[id] as Subgraph;
  const leaning = usesIn(subgraph).find((use) => {
    const inner = subgraphOf(project, subgraph.nodes[use]);
    return inner && leansOn(project, inner, subgraph);
  });
  return leaning === undefined ? subgraph : selfContained(expand(id, leaning)(project), id);
}

/** An object that is based on this one may have a part of its own, which the subgraph shared and its base could not. */
function refuseDoubledParts(before: Project, after: Project, graphId: string): void {
  if (!Object.values(before.graphs).some(({ base }) => base === graphId)) return;
  const [old, now] = [before, after].map((one) => check(one).problems.filter(({ code }) => code === 'duplicate-part'));
  const fresh = now.find(({ message }) => !old.some((one) => one.message === message));
  if (fresh) throw new Refusal(`It was not expanded, because of what would follow: ${fresh.message}`);
}

/** The subgraph stays in the project, for its other uses. */
export function expand(graphId: string, use: string): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const subgraph = subgraphOf(project, lookUp(graph.nodes, use));
    if (!subgraph || !canWriteOut(project, graph))
      throw new Refusal('Only a whole subgraph can be expanded. See Problems.');
    if (graph.nodes[use].disabled) throw new Refusal(`${subgraph.name} is disabled. Enable it, and then expand it.`);
    const expanded = inTurn(
      pinFormulas(graphId),
      expandNow(graphId, use, selfContained(project, subgraph.id)),
    )(project);
    refuseDoubledParts(project, expanded, graphId);
    return makeWay(
      graphId,
      Object.keys(expanded.graphs[graphId].nodes).filter((id) => !lookUp(graph.nodes, id)),
    )(expanded);
  };
}
