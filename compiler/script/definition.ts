// A node's definition, with what its script, its subgraph, its formula, its preset or its effect declares written into it.
import { type NodeDefinition, SWITCHES } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import { number, type Port, type Ports } from '../../nodes/ports.ts';
import { exposedInputs } from '../check/exposed.ts';
import { lettersIn } from '../formula/written.ts';
import { consult } from '../memory.ts';
import { mapValues } from '../plain-data.ts';
import { byId, lookUp, type Project, scriptsOf } from '../project/project.ts';
import { recordIdIn } from '../project/records.ts';
import type { NodeRecord, RecordKind } from '../project/schema.ts';
import { portsOf, subgraphById } from '../project/subgraphs.ts';
import { defaultOf, fits } from '../project/values.ts';
import { spelt } from './identifiers.ts';
import { skipsScripts } from './parsers.ts';
import { readScript, type Script } from './read-script.ts';

export { skipsScripts };

type Settings = Readonly<Record<string, unknown>>;

export function scriptOf(project: Project, { definedBy }: NodeDefinition, set: Settings): Script | undefined {
  const path = definedBy === undefined || skipsScripts() ? undefined : lookUp(scriptsOf(project), set[definedBy]);
  const file = path === undefined ? undefined : consult(project, path, ({ texts }) => lookUp(texts, path));
  return file && readScript(file).script;
}

/** A kind of record that the project lacks keeps its name, and is a problem of the script. */
function withRecordIds(project: Project, ports: Ports): Ports {
  return mapValues(ports, (port) => {
    const written = recordIdIn(port.type);
    if (written === undefined) return port;
    const [root, wanted] = written.split('.');
    const kinds = byId<RecordKind>(root === 'tables' ? project.tables : (project.settings.messages ?? {}));
    const named = spelt(kinds.map(([id, kind]) => ({ id, name: kind.name })));
    const id = named.find((kind) => kind.name === wanted)?.id ?? written;
    return { ...port, type: (port.type.slice(0, -written.length) + id) as Port['type'] };
  });
}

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
