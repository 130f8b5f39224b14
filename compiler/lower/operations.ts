// Makes an operation of each node: its role, its operands, and the field that it works on.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { OWN_FIELDS } from '../../nodes/ports.ts';
import type { CheckedGraph, CheckedNode } from '../check/checked.ts';
import { isOrdered } from '../check/connection.ts';
import { type Field, variablesIn } from '../check/references.ts';
import { EXPOSED } from '../check/exposed.ts';
import { valueOf } from '../check/shape.ts';
import { type Graph, lookUp } from '../project/project.ts';
import { defaultOf } from '../project/values.ts';
import type { Operand, Operation, Place, Role } from './form.ts';
import { type Numbering, placeAmong } from './numbering.ts';

function roleOf({ kind, when, sense, args, repeat, wait }: NodeDefinition): Role {
  if (kind === 'event') return when ?? (sense ? 'polled' : 'queued');
  if (kind === 'action') return wait ? 'wait' : args ? 'direct' : repeat ? 'loop' : 'handler';
  return kind;
}

/** A setting must be a real number, since parts move things by it. A variable may hold anything, within its limits. */
function placeOfField({ owner, key, port, name, variable }: Field, whose: Place['whose'], numbering: Numbering): Place {
  const { type, min = -Infinity, max = Infinity } = port;
  const limited = variable && type === 'number' && (min > -Infinity || max < Infinity);
  return {
    whose,
    tables: numbering.family(owner),
    key,
    type,
    initial: numbering.constant(owner, type, port.default),
    range: limited ? [min, max] : undefined,
    finite: limited || (!variable && (type === 'number' || type === 'vector')) ? name : undefined,
  };
}

function placeOf({ graph, shape: { field }, sources }: CheckedNode, numbering: Numbering): Place | undefined {
  const whose = sources.has('target') ? 'target' : 'self';
  if (typeof field === 'string') {
    const type = OWN_FIELDS[field];
    return {
      whose,
      key: field,
      type,
      initial: numbering.constant(graph, type, defaultOf(type)),
      finite: `the ${field}`,
    };
  }
  if (field && field.owner.id !== graph.id) numbering.borrow(graph, field.owner, field.port);
  return field && placeOfField(field, field.owner.kind === 'object' ? whose : 'only', numbering);
}

function exposedBy({ shape, sources }: CheckedNode, numbering: Numbering): Map<string, Place> {
  const { exposes } = shape.definition;
  const object: Graph | undefined = exposes && lookUp(numbering.project.graphs, shape.set[exposes.object]);
  const fields = object ? variablesIn(numbering.project, object) : [];
  const given = (name: string): boolean =>
    name in shape.inputs && (sources.has(name) || lookUp(shape.set, name) !== undefined);
  return new Map(
    fields
      .filter(({ id }) => given(EXPOSED + id))
      .map((field) => [EXPOSED + field.id, placeOfField(field, 'target', numbering)]),
  );
}

function unwired({ graph, shape }: CheckedNode, name: string, numbering: Numbering): Operand {
  const { type, self, hidden, streamed, default: fallback } = shape.inputs[name];
  if (self === 'instance') return { kind: 'self' };
  if (self && self !== 'record' && self !== 'uv' && lookUp(shape.set, name) === undefined)
    return { kind: 'own', field: self };
  return {
    kind: 'constant',
    value: numbering.constant(graph, type, hidden ? fallback : valueOf(shape, name), streamed),
  };
}

function operationOf(node: CheckedNode, index: number, numbering: Numbering): Operation {
  const { graph, shape } = node;
  const role = roleOf(shape.definition);
  const limited = shape.definition.kind === 'part' || shape.definition.kind === 'event';
  const outputs = Object.entries(shape.outputs).filter(([, { type, memberOf }]) => !isOrdered(type) && !memberOf);
  return {
    node,
    role,
    index,
    table: numbering.table(graph),
    inputs: new Map(),
    defaults: new Map(outputs.map(([name, port]) => [name, numbering.constant(graph, port.type, port.default)])),
    states: limited ? (numbering.constant(graph, 'states', valueOf(shape, 'states')) as number[]) : [],
    place: placeOf(node, numbering),
    exposed: exposedBy(node, numbering),
    before: [],
    eachRound: [],
    memoised: false,
    folded: false,
    stored: new Set(),
  };
}

function resultOf(operation: Operation, port: string): Operand {
  const { memberOf, type } = operation.node.shape.outputs[port];
  return {
    kind: 'result',
    result: { operation, port: memberOf?.port ?? port },
    member: memberOf && { key: memberOf.key, type },
  };
}

export function operationsOf(checked: CheckedGraph, numbering: Numbering): Map<CheckedNode, Operation> {
  const table = numbering.table(checked.graph);
  const indexOf = (node: CheckedNode): number => numbering.indexOf({ table, index: placeAmong(checked, node) });
  const operations = new Map(
    checked.nodes.map((node) => [node, operationOf(node, placeAmong(checked, node), numbering)]),
  );
  for (const [node, { inputs }] of operations) {
    for (const [name, port] of Object.entries(node.shape.inputs)) {
      if (port.type === 'flow' || port.field) continue;
      const source = node.sources.get(name);
      const operation = source && operations.get(source.node);
      if (port.type === 'layout')
        inputs.set(name, { kind: 'constant', value: node.panel ? [indexOf(node.panel.node), node.panel.place] : [] });
      else if (operation) inputs.set(name, resultOf(operation, source.port));
      else if (port.self !== 'record' || lookUp(node.shape.set, name) !== undefined)
        inputs.set(name, unwired(node, name, numbering));
    }
  }
  return operations;
}
