// Lowers and emits one graph. The result rests on other graphs only by what it consulted, so a later compile can reuse it.
import { familyOf } from '../../nodes/library.ts';
import type { GraphDescription, NodeDescription } from '../../runtime/description.ts';
import type { CheckedGraph } from '../check/checked.ts';
import { picksOf } from '../check/shape.ts';
import { declarerOf } from '../flatten/open.ts';
import type { Operation } from '../lower/form.ts';
import { lower } from '../lower/lower.ts';
import { isListed, type Numbering } from '../lower/numbering.ts';
import { describeFields } from './fields.ts';
import { type Emitted, emitProgram } from './program.ts';
import { typeOfKept } from './suspensions.ts';
import { fieldsSetBy, uniformSettings } from './uniform.ts';

/** It also sums up what the stages that see the whole game need of it, so that none of them walks all nodes. */
export interface Unit extends Emitted, Pick<GraphDescription, 'fields' | 'variables'> {
  /** In the order of their indices. A part's `uniform` is left empty, since that rests on other graphs. */
  readonly nodes: readonly NodeDescription[];
  readonly parts: readonly Operation[];
  readonly scripts: readonly Operation[];
  /** "TABLE KEY" of each field that its nodes set, and the tags that they add or remove. */
  readonly fieldsSet: readonly string[];
  readonly tagsChanged: readonly unknown[];
  readonly families: readonly string[];
  /** Some node of it moves or turns its instances. */
  readonly moves: boolean;
  readonly picksPixels: boolean;
  readonly drawsVectors: boolean;
  readonly displays: readonly string[];
}

function describeNode(operation: Operation, records: Emitted['records'], { project }: Numbering): NodeDescription {
  const { node, role, table, inputs, place } = operation;
  const { id, shape, label, graph, sources, entered } = node;
  const fixed = [...inputs].flatMap(([name, given]) =>
    shape.inputs[name].fixed && given.kind === 'constant' ? [[name, given.value] as const] : [],
  );
  const [locals, holds] = [typeOfKept(graph.id, id, 'locals'), typeOfKept(graph.id, id, 'held')];
  const data = role === 'queued' ? Object.values(shape.outputs).find(({ fields }) => fields)?.type : undefined;
  return {
    id,
    type: shape.definition.id,
    label,
    file: declarerOf(project, graph, 'nodes', id).file,
    table,
    config: Object.fromEntries(fixed),
    wired: [...sources.keys(), ...entered],
    uniform: [],
    carries: locals in records ? locals : data,
    glides: place && holds in records ? { key: place.key, holds } : undefined,
    local: node.local,
  };
}

function movesItself({ node, place }: Operation): boolean {
  const { motion, update } = node.shape.definition;
  return motion !== undefined || (update !== undefined && place?.whose === 'self' && place.tables === undefined);
}

export function makeUnit(checked: CheckedGraph, numbering: Numbering, probed: boolean): Unit {
  const lowered = lower(checked, numbering);
  const { operations } = lowered;
  const emitted = emitProgram(lowered, numbering, probed);
  const listed = operations.filter(({ node }) => isListed(node));
  return {
    ...emitted,
    ...describeFields(checked.graph, operations, numbering),
    nodes: listed.map((operation) => describeNode(operation, emitted.records, numbering)),
    parts: listed.filter(({ node }) => ['part', 'event'].includes(node.shape.definition.kind)),
    scripts: listed.filter(({ node }) => node.shape.script),
    fieldsSet: fieldsSetBy(operations),
    tagsChanged: operations.flatMap(({ node }) => picksOf(node.shape, 'tag')),
    families: [...new Set(operations.map(({ node }) => familyOf(node.shape.definition.id)))],
    moves: operations.some(movesItself),
    picksPixels: operations.some(({ node }) => node.shape.definition.picksPixels),
    drawsVectors: operations.some(({ node }) => node.shape.definition.drawsVectors),
    displays: [...new Set(operations.flatMap(({ node }) => node.shape.definition.shownBy ?? []))],
  };
}

/** `varied` has the key of each field of the unit's table that a node, a script or a placed instance sets. */
export function nodesOf({ nodes, parts }: Unit, varied: readonly string[]): NodeDescription[] {
  const uniform = new Map(parts.map((part) => [part.node.id, uniformSettings(part, varied)]));
  return nodes.map((node) => ({ ...node, uniform: uniform.get(node.id) ?? [] }));
}
