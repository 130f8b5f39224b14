// Makes an operation of each node: its role, its operands, and the field that it works on.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { OWN_FIELDS } from '../../nodes/ports.ts';
import type { CheckedNode } from '../check/checked.ts';
import { type Field, variablesIn } from '../check/references.ts';
import { EXPOSED, valueOf } from '../check/shape.ts';
import { type Graph, lookUp } from '../project/project.ts';
import { defaultOf } from '../project/values.ts';
import type { Operand, Operation, Place, Role } from './form.ts';
import type { Numbering } from './numbering.ts';

function roleOf({ kind, when, sense, args, repeat, wait }: NodeDefinition): Role {
  if (kind === 'event') return when ?? (sense ? 'polled' : 'queued');
  if (kind === 'action') return args ? 'direct' : repeat ? 'loop' : wait ? 'wait' : 'handler';
  return kind;
}

function placeOfField({ owner, key, port }: Field, whose: Place['whose'], numbering: Numbering): Place {
  return {
    whose,
    table: numbering.table(owner),
    key,
    type: port.type,
    initial: numbering.constant(owner, port.type, port.default),
  };
}

function placeOf({ graph, shape: { field }, sources }: CheckedNode, numbering: Numbering): Place | undefined {
  const whose = sources.has('target') ? 'target' : 'self';
  if (typeof field === 'string') {
    const type = OWN_FIELDS[field];
    return { whose, key: field, type, initial: numbering.constant(graph, type, defaultOf(type)) };
  }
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
  const { type, self } = shape.inputs[name];
  if (self === 'instance') return { kind: 'self' };
  if (self && lookUp(shape.set, name) === undefined) return { kind: 'own', field: self };
  return { kind: 'constant', value: numbering.constant(graph, type, valueOf(shape, name)) };
}

function operationOf(node: CheckedNode, numbering: Numbering): Operation {
  const { graph, shape } = node;
  const role = roleOf(shape.definition);
  const limited = shape.definition.kind === 'part' || shape.definition.kind === 'event';
  const outputs = Object.entries(shape.outputs).filter(([, { type }]) => type !== 'flow');
  return {
    node,
    role,
    index: numbering.node(graph, node.id),
    table: numbering.table(graph),
    inputs: new Map(),
    defaults: new Map(outputs.map(([name, port]) => [name, numbering.constant(graph, port.type, port.default)])),
    states: limited ? (numbering.constant(graph, 'states', valueOf(shape, 'states')) as number[]) : [],
    place: placeOf(node, numbering),
    exposed: exposedBy(node, numbering),
    before: [],
    eachRound: [],
    memoised: false,
    stored: new Set(),
  };
}

export function operationsOf(nodes: readonly CheckedNode[], numbering: Numbering): Map<CheckedNode, Operation> {
  const operations = new Map(nodes.map((node) => [node, operationOf(node, numbering)]));
  for (const [node, { inputs }] of operations) {
    for (const [name, port] of Object.entries(node.shape.inputs)) {
      if (port.type === 'flow' || port.field) continue;
      const source = node.sources.get(name);
      const operation = source && operations.get(source.node);
      inputs.set(
        name,
        operation ? { kind: 'result', result: { operation, port: source.port } } : unwired(node, name, numbering),
      );
    }
  }
  return operations;
}
