// A node's shape: its definition, with the ports that its script, its variable, its record or its chosen type give it.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import { OWN_FIELDS, type OwnField, type Port, type Ports, type PortType } from '../../nodes/ports.ts';
import type { Plain } from '../../runtime/index.ts';
import { openedOf } from '../flatten/open.ts';
import { withoutPins } from '../formula/written.ts';
import { mapValues } from '../plain-data.ts';
import { wholeOf } from '../project/bases.ts';
import { type Graph, lookUp, type Project } from '../project/project.ts';
import { fieldsOfType, recordKind, recordType } from '../project/records.ts';
import type { NodeRecord } from '../project/schema.ts';
import { portsOf } from '../project/subgraphs.ts';
import { defaultOf, fits, itemTypeOf } from '../project/values.ts';
import { scriptOf } from '../script/node-script.ts';
import type { Script } from '../script/read-script.ts';
import { completed } from './definition.ts';
import { EXPOSED, exposedInputs } from './exposed.ts';
import { type Field, findField, isReference, nameOfReference } from './references.ts';

export interface Shape {
  readonly definition: NodeDefinition;
  readonly title: string;
  readonly summary: string;
  /** No port here is generic. */
  readonly inputs: Ports;
  readonly outputs: Ports;
  readonly state: Readonly<Record<string, Plain>>;
  /** The values that the node was given. */
  readonly set: Readonly<Record<string, unknown>>;
  /** What it reads or changes on its target. */
  readonly field?: Field | OwnField;
  readonly script?: Script;
  /** Its script, its field or its record is broken or missing, so its ports are not known for sure. */
  readonly incomplete: boolean;
}

/** Begins the name of the port for one field of a record. */
export const MEMBER = 'field:';

/** For a port that a wire ends at and its node no longer has. One that was named by an id cannot be told by that. */
export function labelOfLostPort(name: string): string {
  return name.startsWith(MEMBER) ? 'removed field' : name.startsWith(EXPOSED) ? 'removed variable' : name;
}

function resolveGeneric(port: Port, like: Port): Port {
  if (port.derive) return { ...port, default: port.derive(like) };
  if (port.type === 'genericList') return { ...port, type: `list:${like.type}` as PortType };
  if (port.type !== 'generic') return port;
  const { type, options, unit, names } = like;
  return {
    ...port,
    type,
    options,
    unit,
    names,
    default: fits(like, port.default) ? port.default : (defaultOf(type) ?? options?.[0] ?? null),
  };
}

/** Puts a port for each field beside the record that has them. Beside a record that is wired in, they are optional. */
function withMembers(project: Project, ports: Ports, side: 'inputs' | 'outputs'): Ports {
  const entries = Object.entries(ports).flatMap(([name, port]): [string, Port][] => {
    const self = side === 'inputs' && !port.hidden ? 'record' : undefined;
    const members = (port.fields ? fieldsOfType(project, port.type) : []).map(([key, field]): [string, Port] => [
      MEMBER + key,
      { ...field, self, memberOf: { port: name, key } },
    ]);
    return side === 'inputs' ? [[name, port], ...members] : [...members, [name, port]];
  });
  return Object.fromEntries(entries);
}

function branchesOf({ branches, inputs }: NodeDefinition, set: Shape['set']): Ports {
  if (!branches) return {};
  const port = inputs[branches.input];
  return branches.ports((fits(port, set[branches.input]) ? set[branches.input] : port.default) as never);
}

/** One that was set before its node was pasted here stays in sight, so that it can be cleared. */
function inputsIn({ kind }: Graph, { inputs }: NodeDefinition, set: Shape['set']): Ports {
  if (kind === 'game' || !Object.values(inputs).some((port) => port.gameOnly)) return inputs;
  return mapValues(inputs, (port, name) => (port.gameOnly && !set[name] ? { ...port, hidden: true } : port));
}

export function shapeFor(project: Project, graph: Graph, declared: NodeDefinition, set: Shape['set']): Shape {
  const definition = completed(project, declared, set);
  const { title, summary, outputs, state, definedBy, exposes, recordOf, structure } = definition;
  const inputs = inputsIn(graph, definition, set);
  const plain: Shape = { definition, title, summary, inputs, outputs, state, set, incomplete: false };
  if (definedBy || structure === 'use')
    return { ...plain, script: scriptOf(project, declared, set), incomplete: definition === declared };
  if (graph.kind === 'subgraph' && structure === 'inputs') return { ...plain, outputs: portsOf(graph, 'inputs') };
  if (graph.kind === 'subgraph' && structure === 'outputs') return { ...plain, inputs: portsOf(graph, 'outputs') };
  if (structure) return plain;
  // With its effect gone, the wires on its parameters have no ports to be checked against.
  const effect = definition.parametersOf && set[definition.parametersOf];
  if (effect) return { ...plain, incomplete: !lookUp(project.graphs, effect) };
  if (exposes) return { ...plain, inputs: { ...inputs, ...exposedInputs(project, set[exposes.object]) } };

  const resolved = (like: Port, more: Partial<Shape>): Shape => ({
    ...plain,
    inputs: withMembers(
      project,
      mapValues(inputs, (port) => resolveGeneric(port, like)),
      'inputs',
    ),
    outputs: withMembers(
      project,
      mapValues(outputs, (port) => resolveGeneric(port, like)),
      'outputs',
    ),
    ...more,
  });
  if (recordOf) {
    const id = set[recordOf];
    const type = recordType(typeof id === 'string' ? id : '');
    const options = fieldsOfType(project, type).map(([key]) => key);
    return resolved({ type, options }, { incomplete: !recordKind(project, id) });
  }

  const fieldPort = Object.values(inputs).find((port) => port.field);
  const choice = lookUp(inputs, 'type');
  if (!fieldPort?.field) {
    if (!choice) return { ...plain, outputs: { ...branchesOf(definition, set), ...outputs } };
    return resolved({ type: (fits(choice, set.type) ? set.type : choice.default) as PortType }, {});
  }
  const which = fieldPort.field;
  const field =
    typeof which === 'object'
      ? findField(project, graph, inputs[which.pickedBy].type, valueOf(plain, which.pickedBy))
      : which;
  const whole: Port = typeof field === 'object' ? field.port : { type: field ? OWN_FIELDS[field] : 'number' };
  const like = fieldPort.type === 'genericList' ? { type: itemTypeOf(whole.type) ?? 'number' } : whole;
  return resolved(like, { field, incomplete: !field });
}

/** A node's record, whether it is drawn in the graph, inherited, or inside one of its subgraphs. */
export function recordAt(project: Project, graph: Graph, id: string): NodeRecord | undefined {
  const own = lookUp(graph.nodes, id);
  return own ?? lookUp(openedOf(project, graph).nodes, id) ?? lookUp(wholeOf(project, graph).nodes, id);
}

/** The shape of any such node, unless it is of an unknown type, or a copy of nothing. */
export function shapeOf(project: Project, graph: Graph, id: string): Shape | undefined {
  const drawn = recordAt(project, graph, id);
  const record = drawn?.copyOf === undefined ? drawn : recordAt(project, graph, drawn.copyOf);
  // A subgraph may hold a linked copy of its owner's part.
  const isOwners = !record && graph.kind === 'subgraph' && library.get(drawn?.type ?? '')?.kind === 'part';
  const definition = record?.copyOf === undefined ? library.get((isOwners ? drawn : record)?.type ?? '') : undefined;
  return definition && shapeFor(project, graph, definition, record?.set ?? {});
}

/** What an input is set to, or else its default. */
export function valueOf({ inputs, set }: Shape, name: string): unknown {
  return lookUp(set, name) ?? inputs[name].default;
}

/** What each of its inputs of a type is set to, if it is. */
export function picksOf({ inputs, set }: Shape, type: PortType): unknown[] {
  return Object.keys(inputs).flatMap((name) => (inputs[name].type === type ? [set[name]] : []));
}

export function takes({ inputs }: Shape, type: PortType): boolean {
  return Object.values(inputs).some((port) => port.type === type);
}

/** Only a node with state can have linked copies. */
export function hasState({ definition, state }: Shape): boolean {
  return definition.kind === 'part' || Object.keys(state).length > 0;
}

/** The words beside the title: the "Jump" of "Input Jump". */
export function subtitleOf(project: Project, graph: Graph, shape: Shape): string {
  const name = shape.definition.subtitle;
  if (!name) return '';
  const { type } = shape.inputs[name];
  const value = valueOf(shape, name);
  return (
    (isReference(type)
      ? nameOfReference(project, graph, type, value)
      : typeof value === 'string' && withoutPins(value)) || ''
  );
}

/** "Input Jump" */
export function nameOfNode(project: Project, graph: Graph, id: string, shape = shapeOf(project, graph, id)): string {
  if (!shape) return lookUp(graph.nodes, id)?.type ?? id;
  return `${shape.title} ${subtitleOf(project, graph, shape)}`.trim();
}
