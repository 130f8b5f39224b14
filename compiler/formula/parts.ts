// What formulas and scripts call a graph's parts, and which of their values can be read.
import { definitionOf } from '../check/definition.ts';
import { type Field, findField, OUTPUT } from '../check/references.ts';
import { openedOf } from '../flatten/open.ts';
import { consult, Latest } from '../memory.ts';
import { byId, type Graph, lookUp, type Project } from '../project/project.ts';
import { labelOfPort } from '../project/values.ts';
import { skipsScripts } from '../script/node-script.ts';
import { identifierOf } from './written.ts';

interface NamedPart {
  readonly id: string;
  /** "Health", "SpriteShadow", "Timer2" */
  readonly name: string;
}

const latest = new Latest<Graph, NamedPart[]>();

export function partsOf(project: Project, graph: Graph): NamedPart[] {
  return consult(project, `${graph.id}.parts`, (now) => {
    const given = [now.settings, now.texts, now.tables, skipsScripts()];
    return latest.recall(openedOf(now, graph), given, () => nameParts(now, graph));
  });
}

function nameParts(project: Project, graph: Graph): NamedPart[] {
  const parts = byId(openedOf(project, graph).nodes).flatMap(([id, record]) => {
    const definition = record.copyOf === undefined ? definitionOf(project, record) : undefined;
    return definition?.kind === 'part' && definition.scope !== 'state' ? [{ id, record, title: definition.title }] : [];
  });
  const [titles, counts] = [parts.map(({ title }) => title), new Map<string, number>()];
  return parts.map(({ id, record: { set = {} }, title }) => {
    const asset = Object.values(set).flatMap((value) => lookUp(project.settings.assets, value)?.name ?? [])[0];
    const isAlone = titles.indexOf(title) === titles.lastIndexOf(title);
    const own = typeof set.name === 'string' ? set.name : isAlone || 'name' in set ? '' : (asset ?? '');
    const name = identifierOf(`${title} ${own}`);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { id, name: counts.get(name) === 1 ? name : `${name}${counts.get(name)}` };
  });
}

/** Its outputs, and then those of its settings that have no output of the same name. */
export function readingsOf(project: Project, graph: Graph, part: string): [name: string, field: Field][] {
  const { inputs = {}, outputs = {} } = definitionOf(project, lookUp(openedOf(project, graph).nodes, part)) ?? {};
  const ports = [
    ...Object.entries(outputs).map(([name, port]) => [OUTPUT + name, labelOfPort(name, port)]),
    ...Object.entries(inputs).flatMap(([name, port]) => (name in outputs ? [] : [[name, labelOfPort(name, port)]])),
  ];
  return ports.flatMap(([name, label]): [string, Field][] => {
    const field = findField(project, graph, 'setting', `${part}.${name}`);
    return typeof field === 'object' ? [[identifierOf(label), field]] : [];
  });
}
