// A node's shape: its definition, with the ports that its script, its variable or its chosen type give it.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import { OWN_FIELDS, type OwnField, type Port, type Ports, type PortType } from '../../nodes/ports.ts';
import type { Plain } from '../../runtime/index.ts';
import { byId, type Graph, lookUp, originalOf, type Project, scriptsOf } from '../project/project.ts';
import { defaultOf, fits, portOfVariable } from '../project/values.ts';
import { readScript, type Script } from '../script/read-script.ts';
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
  /** Its script or its field is broken or missing, so its ports are not known for sure. */
  readonly incomplete: boolean;
}

/** Begins the name of the input through which a spawning node sets an exposed variable. */
export const EXPOSED = 'variable:';

function mapPorts(ports: Ports, change: (port: Port) => Port): Ports {
  return Object.fromEntries(Object.entries(ports).map(([name, port]) => [name, change(port)]));
}

function resolveGeneric(port: Port, like: Port): Port {
  if (port.type === 'genericList') return { ...port, type: `list:${like.type}` as PortType };
  if (port.type !== 'generic') return port;
  const { type, options, unit } = like;
  return {
    ...port,
    type,
    options,
    unit,
    default: fits(like, port.default) ? port.default : (defaultOf(type) ?? options?.[0] ?? null),
  };
}

function exposedInputs(project: Project, objectId: unknown): Ports {
  const exposed = byId(lookUp(project.graphs, objectId)?.variables ?? {}).filter(([, variable]) => variable.exposed);
  return Object.fromEntries(exposed.map(([id, variable]) => [EXPOSED + id, portOfVariable(variable)]));
}

export function shapeFor(project: Project, graph: Graph, definition: NodeDefinition, set: Shape['set']): Shape {
  const { title, summary, inputs, outputs, state, definedBy, exposes } = definition;
  const plain: Shape = { definition, title, summary, inputs, outputs, state, set, incomplete: false };
  if (definedBy) {
    const file = lookUp(project.texts, lookUp(scriptsOf(project), set[definedBy]));
    const script = file && readScript(file).script;
    if (!script) return { ...plain, incomplete: true };
    const words = { title: script.title ?? title, summary: script.summary ?? summary };
    return {
      ...plain,
      ...words,
      script,
      inputs: { ...inputs, ...script.inputs },
      outputs: script.outputs,
      state: script.state,
    };
  }
  if (exposes) return { ...plain, inputs: { ...inputs, ...exposedInputs(project, set[exposes.object]) } };

  const which = Object.values(inputs).find((port) => port.field)?.field;
  const field =
    typeof which === 'object' ? findField(project, graph, inputs[which.pickedBy].type, set[which.pickedBy]) : which;
  const choice = lookUp(inputs, 'type');
  if (!which && !choice) return plain;
  const chosen = (choice && fits(choice, set.type) ? set.type : 'number') as PortType;
  const like = typeof field === 'object' ? field.port : { type: field ? OWN_FIELDS[field] : chosen };
  const resolve = (port: Port): Port => resolveGeneric(port, like);
  return {
    ...plain,
    field,
    inputs: mapPorts(inputs, resolve),
    outputs: mapPorts(outputs, resolve),
    incomplete: !!which && !field,
  };
}

/** The shape of a drawn node, unless it is of an unknown type, or a copy of nothing. */
export function shapeOf(project: Project, graph: Graph, id: string): Shape | undefined {
  const record = lookUp(graph.nodes, originalOf(graph, id));
  const definition = record?.copyOf === undefined ? library.get(record?.type ?? '') : undefined;
  return definition && shapeFor(project, graph, definition, record?.set ?? {});
}

/** What an input is set to, or else its default. */
export function valueOf({ inputs, set }: Shape, name: string): unknown {
  return lookUp(set, name) ?? inputs[name].default;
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
  return (isReference(type) ? nameOfReference(project, graph, type, value) : typeof value === 'string' && value) || '';
}

/** "Input Jump" */
export function nameOfNode(project: Project, graph: Graph, id: string, shape = shapeOf(project, graph, id)): string {
  if (!shape) return lookUp(graph.nodes, id)?.type ?? id;
  return `${shape.title} ${subtitleOf(project, graph, shape)}`.trim();
}
