// Finds or makes the object that the things of one kind are instances of, and says how each differs from it.
import * as z from 'zod';
import { library } from '../../../nodes/library.ts';
import type { Field } from '../../check/references.ts';
import { alike, tidied } from '../../plain-data.ts';
import { takenPaths } from '../../project/files.ts';
import { newId } from '../../project/ids.ts';
import { freePath } from '../../project/paths.ts';
import { type Graph, lookUp, objectsOf } from '../../project/project.ts';
import { values } from '../../project/schema-terms.ts';
import type { Job } from '../job.ts';
import { folded } from '../sources.ts';
import { storeGraph, tagNamed } from '../storing.ts';
import type { Part, Thing } from './drafts.ts';
import { valueFor, variablesByName, withVariables } from './variables.ts';

/** By a part's place, such as "physics/body 2": the node that an import made for it, and what it set there. */
const given = z.record(z.string(), z.object({ node: z.string(), set: values })).catch(() => ({}));
type Given = z.output<typeof given>;

interface Kind {
  readonly id: string;
  /** An object that the designer made keeps its own looks and size. */
  readonly isImported: boolean;
  readonly parts: Given;
  readonly variables: ReadonlyMap<string, Field>;
}

function byPlace(parts: readonly Part[]): Map<string, Part> {
  return new Map(
    parts.map((part, n) => [
      `${part.type} ${parts.slice(0, n + 1).filter(({ type }) => type === part.type).length}`,
      part,
    ]),
  );
}

/** The first thing gives the object its parts. Those that only later ones have are switched off in it. */
function withParts(graph: Graph, things: readonly Thing[]): Graph {
  const [parts, nodes] = [given.parse(graph.source?.gave), { ...graph.nodes }];
  const isNew = Object.keys(nodes).length === 0;
  for (const thing of things) {
    for (const [place, part] of byPlace(thing.parts)) {
      if (Object.hasOwn(parts, place)) continue;
      const number = place.slice(part.type.length + 1);
      const set = tidied({ ...part.set, enabled: isNew && thing === things[0] ? undefined : false });
      const lowest = Object.values(nodes).reduce((most, { at }) => Math.max(most, at[1] + 240), 60);
      parts[place] = { node: newId(), set };
      nodes[parts[place].node] = {
        type: part.type,
        at: [520, lowest],
        set: number === '1' ? set : { ...set, name: number },
      };
    }
  }
  return { ...graph, nodes, source: graph.source && { ...graph.source, gave: parts } };
}

export function objectFor({ project }: Job, kind: string): Graph | undefined {
  const objects = objectsOf(project);
  return (
    objects.find(({ source }) => source?.part === folded(kind)) ??
    objects.find(({ name }) => folded(name) === folded(kind))
  );
}

export function kindOf(job: Job, things: readonly Thing[]): Kind {
  const [{ kind: name, tags = [] }] = things;
  let graph: Graph =
    objectFor(job, name) ??
    tidied({
      kind: 'object',
      id: newId(),
      name,
      file: freePath(takenPaths(job.project), 'objects/', name, '.graph.json'),
      source: job.sourceAt(job.path, folded(name)),
      variables: {},
      nodes: {},
      wires: [],
      tags: tags.length > 0 ? tags.map((tag) => tagNamed(job, tag)) : undefined,
    });
  if (graph.source) graph = withParts(graph, things);
  storeGraph(job, graph);
  const properties = things.flatMap((thing) => thing.properties);
  graph = { ...graph, variables: withVariables(graph, variablesByName(job.project, graph), properties) };
  storeGraph(job, graph);
  const parts = Object.entries(given.parse(graph.source?.gave)).filter(([, { node }]) => lookUp(graph.nodes, node));
  return {
    id: graph.id,
    isImported: graph.source !== undefined,
    parts: Object.fromEntries(parts),
    variables: variablesByName(job.project, graph),
  };
}

/**
 * A part's setting is overridden where it differs from what the import gave the object, so that a change which the
 * designer makes to the object reaches its instances.
 */
function partOverrides({ parts }: Kind, thing: Thing): Record<string, unknown> {
  const own = byPlace(thing.parts);
  const set: Record<string, unknown> = {};
  for (const [place, { node, set: usual }] of Object.entries(parts)) {
    const part = own.get(place);
    const wanted: Record<string, unknown> = part ? { enabled: true, ...part.set } : { ...usual, enabled: false };
    const valueIn = (from: Record<string, unknown>, key: string): unknown =>
      from[key] ?? (key === 'enabled' || library.get(place.split(' ')[0])?.inputs[key]?.default);
    for (const key of new Set([...Object.keys(usual), ...Object.keys(wanted)]))
      if (!alike(valueIn(wanted, key), valueIn(usual, key))) set[`${node}.${key}`] = valueIn(wanted, key);
  }
  return set;
}

/** `idOf` gives the instance that a thing's key has become. */
export function overridesOf(
  job: Job,
  kind: Kind,
  thing: Thing,
  idOf: (key: unknown) => string | undefined,
): Record<string, unknown> {
  const set = partOverrides(kind, thing);
  for (const property of thing.properties) {
    const field = kind.variables.get(folded(property.name));
    const subject = `${property.name} of ${thing.kind}`;
    let value = field && valueFor(field, property);
    if (!field || value === undefined) {
      job.warn('These properties do not suit the variables of their names, and are left out', subject);
      continue;
    }
    if (field.port.type.endsWith('instance')) {
      const keys = [value].flat().filter((key) => key !== null);
      const ids = keys.flatMap((key) => idOf(key) ?? []);
      if (ids.length < keys.length) job.warn('Links to what is not in the same level are left out', subject);
      value = Array.isArray(value) ? ids : (ids.at(0) ?? null);
    }
    if (!alike(value, field.port.default)) set[field.id] = value;
  }
  return set;
}
