// A node's definition, with what its script, its subgraph, its formula, its preset or its effect declares written into it.
import { type NodeDefinition, SWITCHES } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import { number, type Port } from '../../nodes/ports.ts';
import { scriptOf, withRecordIds } from '../script/node-script.ts';
import { exposedInputs } from './exposed.ts';
import { lettersIn } from '../formula/written.ts';
import { mapValues } from '../plain-data.ts';
import { lookUp, type Project } from '../project/project.ts';
import type { NodeRecord } from '../project/schema.ts';
import { portsOf, subgraphById } from '../project/subgraphs.ts';
import { defaultOf, fits } from '../project/values.ts';

type Settings = Readonly<Record<string, unknown>>;

function carriedBy({ inputs }: NodeDefinition, set: Settings): Port {
  const type = (fits(inputs.type, set.type) ? set.type : inputs.type.default) as Port['type'];
  const options = type === 'choice' && fits(inputs.choices, set.choices) ? (set.choices as string[]) : undefined;
  return { type, options, default: options?.[0] ?? defaultOf(type) };
}

/** It is the library's own if there is nothing to write in, or if what it picks is broken or missing. */
export function completed(project: Project, definition: NodeDefinition, set: Settings = {}): NodeDefinition {
  const { structure, inputs, presets, parametersOf } = definition;
  if (presets) {
    const defaults = lookUp(presets.defaults, set[presets.input] ?? inputs[presets.input].default);
    const ports = mapValues(inputs, (port, name) => ({ ...port, default: lookUp(defaults, name) ?? port.default }));
    return { ...definition, inputs: ports };
  }
  if (parametersOf) {
    const parameters = exposedInputs(project, set[parametersOf]);
    return { ...definition, inputs: { [parametersOf]: inputs[parametersOf], ...parameters, ...inputs } };
  }
  if (structure === 'reroute') {
    const port = carriedBy(definition, set);
    return { ...definition, inputs: { ...inputs, in: port }, outputs: { out: port } };
  }
  if (structure === 'formula') {
    const port = carriedBy(definition, set);
    const letters = lettersIn(set.formula ?? inputs.formula.default).map((letter) => [letter, number()] as const);
    const own = { formula: { ...inputs.formula, type: port.type }, ...Object.fromEntries(letters), type: inputs.type };
    return { ...definition, inputs: own, outputs: { result: port } };
  }
  const subgraph = structure === 'use' && subgraphById(project, set.subgraph);
  if (subgraph) {
    const words = { title: subgraph.name, summary: subgraph.summary || definition.summary, subtitle: undefined };
    const own = { subgraph: { ...inputs.subgraph, hidden: true }, ...portsOf(subgraph, 'inputs') };
    return { ...definition, ...words, inputs: own, outputs: portsOf(subgraph, 'outputs') };
  }
  const script = scriptOf(project, definition, set);
  if (!script) return definition;
  const { kind, title = definition.title, summary = definition.summary, state } = script;
  const [own, outputs] = [script.inputs, script.outputs].map((ports) => withRecordIds(project, ports));
  const all = { ...inputs, ...own, ...(kind === 'part' && SWITCHES) };
  return { ...definition, kind, title, summary, inputs: all, outputs, state, forDrawing: false, acts: true };
}

export function definitionOf(project: Project, record: NodeRecord | undefined): NodeDefinition | undefined {
  const definition = library.get(record?.type ?? '');
  return definition && completed(project, definition, record?.set);
}
