// What a port that names something in the project can be set to.
import { type Field, referenceTo, settingsIn, statesIn, variablesIn } from '../../compiler/check/references.ts';
import { isKindOf } from '../../compiler/project/bases.ts';
import { OPTION, optionsOf } from '../../compiler/project/options.ts';
import {
  fileName,
  GAME,
  type Graph,
  graphsOf,
  type Project,
  replayName,
  replaysOf,
  scriptsOf,
} from '../../compiler/project/project.ts';
import { isAmong, nameOfType } from '../../compiler/project/values.ts';
import { OWN_FIELDS, type Port, type PortType } from '../../nodes/ports.ts';
import { byName } from '../project/edit.ts';
import { namedApart } from './part-names.ts';

export interface Choice {
  readonly value: string;
  readonly name: string;
  /** The heading that it is listed under. */
  readonly section?: string;
  /** For what belongs to a graph: which one. */
  readonly owner?: Graph;
}

function named(records: Readonly<Record<string, { name: string }>> = {}, section?: string): Choice[] {
  return byName(records).map(([value, { name }]) => ({ value, name, section }));
}

function ofKind(
  records: Readonly<Record<string, { name: string; kind: string }>>,
  kind: string,
  section?: string,
): Choice[] {
  return named(records, section).filter(({ value }) => records[value].kind === kind);
}

/** With "record" among them, there is a choice for each table. */
function typeChoices({ tables }: Project, types: readonly string[]): Choice[] {
  return types.flatMap((type) => {
    const section = type.startsWith('list:') ? 'Lists' : 'Values';
    if (!type.endsWith('record'))
      return { value: type, name: nameOfType(type as PortType).replace(/^an? /, ''), section };
    const nameOf = (table: string): string => (section === 'Lists' ? `list of ${table} records` : `${table} record`);
    return named(tables).map(({ value, name }) => ({ value: `${type}:${value}`, name: nameOf(name), section }));
  });
}

function membersOf(project: Project, graph: Graph, { type, options }: Port): ReturnType<typeof statesIn> {
  if (type === 'state' || type === 'states') return statesIn(project, graph);
  const fields: Field[] = [
    ...(type === 'setting' ? [] : variablesIn(project, graph)),
    ...(type === 'variable' ? [] : settingsIn(project, graph)),
  ];
  return fields.filter(({ port }) => !options || isAmong(options, port.type));
}

/** The graph's own come first, then the game's, then the others'. */
function memberChoices(project: Project, from: Graph, port: Port): Choice[] {
  const game = project.graphs[GAME];
  const others = port.type === 'states' ? [] : graphsOf(project).filter((graph) => !isKindOf(project, from, graph.id));
  const all = from.kind === 'effect' ? [from] : [...new Set([from, game, ...others])];
  const graphs = port.type === 'state' && port.options?.includes(GAME) ? [game] : all;
  return graphs.flatMap((graph) =>
    namedApart(project, graph, membersOf(project, graph, port))
      .filter(({ owner }) => graph === from || owner.id === graph.id)
      .map((member) => ({
        value: referenceTo(member, from),
        name: member.name,
        section: member.id.startsWith(OPTION) ? 'Options' : graph.name,
        owner: graph,
      }))
      .sort(
        (a, b) => Number(a.section === 'Options') - Number(b.section === 'Options') || a.name.localeCompare(b.name),
      ),
  );
}

export function choicesFor(project: Project, from: Graph, port: Port): Choice[] {
  const { type, options = [] } = port;
  const { settings, graphs } = project;
  if (type === 'choice') return options.map((value) => ({ value, name: value }));
  if (type === 'type') return typeChoices(project, options);
  if (type === 'script')
    return Object.entries(scriptsOf(project)).map(([value, path]) => ({ value, name: fileName(path) }));
  if (type === 'replay') return replaysOf(project).map((path) => ({ value: replayName(path), name: replayName(path) }));
  if (type === 'input') return named(settings.inputs);
  if (type === 'tag') return named(settings.tags);
  if (type === 'message') return named(settings.messages);
  if (type === 'table') return named(project.tables);
  if (type === 'bus') return named(optionsOf(project)).filter(({ value }) => optionsOf(project)[value].bus);
  if (type === 'group') return [...ofKind(graphs, 'object', 'Objects'), ...named(settings.tags, 'Tags')];
  if (type === 'image' || type === 'sound' || type === 'font') return ofKind(settings.assets, type);
  if (type === 'object' || type === 'scene' || type === 'subgraph' || type === 'effect') return ofKind(graphs, type);
  const own = type === 'property' ? Object.keys(OWN_FIELDS).filter((field) => field !== 'player') : [];
  return [
    ...own.map((value) => ({ value, name: value, section: 'Any instance' })),
    ...memberChoices(project, from, port),
  ];
}

/** The choice that a written value stands for. A member of the game, or an inherited one, may go without its owner. */
export function chosenAmong(choices: readonly Choice[], value: unknown): Choice | undefined {
  return (
    choices.find((choice) => choice.value === value) ??
    choices.find((choice) => choice.owner && choice.value.endsWith(`.${value as string}`))
  );
}
