// Checks one node: where it is, what it is set to, and what it has picked.
import { OWN_FIELDS } from '../../nodes/ports.ts';
import { openedOf } from '../flatten/open.ts';
import { originOf } from '../flatten/origin.ts';
import { writtenIn } from '../formula/written.ts';
import { isKindOf } from '../project/bases.ts';
import { GAME, lookUp, type Project, splitEnd } from '../project/project.ts';
import type { Wire } from '../project/schema.ts';
import { REROUTE } from '../project/subgraphs.ts';
import { isAmong, labelOfPort, nameOfType } from '../project/values.ts';
import { checkValue } from './check-value.ts';
import type { CheckedNode } from './checked.ts';
import type { Reporter } from './problem.ts';
import { type Field, findField, findState, OUTPUT } from './references.ts';
import { valueOf } from './shape.ts';

export const GRAPH_NAMES = {
  object: "an object's graph",
  game: "the game's graph",
  scene: "a scene's graph",
  subgraph: 'a subgraph',
  effect: 'an effect',
};

function checkSettings(
  project: Project,
  { graph, shape, label, sources }: CheckedNode,
  inUse: boolean,
  report: Reporter,
): void {
  const { definedBy, exposes, parametersOf, recordOf, structure } = shape.definition;
  for (const [name, value] of Object.entries(shape.set)) {
    const port = lookUp(shape.inputs, name);
    if (!port) {
      // A script's, an object's, an effect's or a record's inputs come and go as it is edited, and their values wait for them.
      if (!definedBy && !exposes && !parametersOf && !recordOf && !structure)
        report.add(
          'warning',
          'unknown-setting',
          `${label} has no input "${name}", so that value is ignored. Remove it.`,
          {
            about: name,
          },
        );
    } else if (value !== null && !sources.has(name) && !(shape.incomplete && !port.fixed)) {
      checkValue(project, graph, port, value, `${label}: "${labelOfPort(name, port)}"`, report.about(name));
    }
  }
  for (const [name, port] of Object.entries(shape.inputs)) {
    if (!port.missing || sources.has(name) || valueOf(shape, name) !== null) continue;
    const advice = port.type === 'sound' ? 'Pick one, or drop a file on it.' : 'Pick one.';
    report.add(
      inUse ? port.missing : 'warning',
      'nothing-picked',
      `${label} has no ${port.type === 'group' ? 'object' : port.type === 'object' ? labelOfPort(name, port) : port.type}. ${advice}`,
      { about: name },
    );
  }
}

/** A variable, setting or state of another object exists once per instance, so the node must be told which. */
function checkTarget(
  project: Project,
  { id, graph, shape, label, sources }: CheckedNode,
  inUse: boolean,
  report: Reporter,
): void {
  const picksState = Object.keys(shape.inputs).find((name) => shape.inputs[name].type === 'state');
  const member =
    typeof shape.field === 'object' ? shape.field : picksState && findState(project, graph, shape.set[picksState]);
  if (sources.has('target') || !shape.inputs.target) return;
  if (member && member.owner.kind === 'object' && !isKindOf(project, graph, member.owner.id)) {
    const also = originOf(graph.nodes[id]) ? ', or give the subgraph a variable or a state of its own' : '';
    const message = `${label} does not know which ${member.owner.name} is meant. Wire an instance to its target${also}.`;
    report.add(inUse ? 'error' : 'warning', 'needs-target', message);
  }
}

function isWired(project: Project, { owner, id, port }: Field): boolean {
  const { nodes, wires } = openedOf(project, owner);
  const [node, name] = splitEnd(id);
  const isFed = ({ from, to }: Wire): boolean => to === id && nodes[splitEnd(from)[0]]?.type !== REROUTE;
  return wires.some(isFed) || writtenIn(port, lookUp(nodes[node].set, name)) !== undefined;
}

function checkField(project: Project, { graph, shape, label }: CheckedNode, report: Reporter): void {
  const { definition } = shape;
  const [name, picker] =
    Object.entries(definition.inputs).find(([, { type }]) => type === 'variable' || type === 'property') ?? [];
  const field = shape.field ?? (name && findField(project, graph, 'variable', shape.set[name]));
  if (!field) return;
  const type = typeof field === 'object' ? field.port.type : OWN_FIELDS[field];
  const allowed = picker?.options;
  if (allowed && !isAmong(allowed, type)) {
    const wanted = allowed[0].startsWith('list:') ? 'list' : allowed.join(' or ');
    report.add('error', 'wrong-type', `${label} cannot work on ${nameOfType(type)}. Pick a ${wanted} ${picker.type}.`);
  }
  const changes = definition.update !== undefined;
  if (changes && typeof field === 'object' && field.id.includes(`.${OUTPUT}`))
    report.add('error', 'bad-value', `${label} cannot change an output. Pick a setting.`);
  if (changes && typeof field === 'object' && field.id.includes('.') && isWired(project, field)) {
    report.add(
      'warning',
      'overridden',
      `${label} has no lasting effect, because ${labelOfPort(splitEnd(field.id)[1])} is wired. Remove that wire or formula, or change what it reads.`,
    );
  }
}

function checkStateLimit(project: Project, { graph, shape, label }: CheckedNode, report: Reporter): void {
  const states = lookUp(shape.inputs, 'states')?.type === 'states' ? shape.set.states : undefined;
  for (const reference of Array.isArray(states) ? states : []) {
    const state = findState(project, graph, reference);
    if (state && !isKindOf(project, graph, state.owner.id) && state.owner.id !== GAME) {
      report.add(
        'error',
        'bad-value',
        `${label} is limited to a state of ${state.owner.name}. Pick one of its own graph's, or of the game's.`,
      );
    }
  }
}

/** A node that nothing uses yet is being worked on, so what it lacks does not hold up the game. */
export function checkNode(project: Project, node: CheckedNode, inUse: boolean, report: Reporter): void {
  const { graph, shape, label } = node;
  const { graphs } = shape.definition;
  if (graphs && !graphs.includes(graph.kind) && graph.kind !== 'subgraph') {
    report.add(
      'error',
      'misplaced-node',
      `${label} works only in ${graphs.map((kind) => GRAPH_NAMES[kind]).join(' or ')}. Move it there.`,
    );
  }
  checkSettings(project, node, inUse, report);
  checkTarget(project, node, inUse, report);
  checkField(project, node, report);
  checkStateLimit(project, node, report);
}
