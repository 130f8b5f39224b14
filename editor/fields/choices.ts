// What a port that names something in the project can be set to.
import { type Member, referenceTo, settingsIn, statesIn, variablesIn } from '../../compiler/check/references.ts';
import { fileName, GAME, type Graph, graphsOf, type Project, scriptsOf } from '../../compiler/project/project.ts';
import type { Port } from '../../nodes/ports.ts';
import { byName } from '../project/edit.ts';

export interface Choice {
  readonly value: string;
  readonly name: string;
  /** For what belongs to a graph: which one. */
  readonly owner?: Graph;
}

function membersOf(project: Project, graph: Graph, { type, options }: Port): Member[] {
  if (type === 'setting') return settingsIn(graph);
  if (type !== 'variable') return statesIn(graph);
  return variablesIn(project, graph).filter(({ port }) => options?.includes(port.type) ?? true);
}

/** The graph's own come first, then the game's, then the others'. */
export function choicesFor(project: Project, from: Graph, port: Port): Choice[] {
  const { type } = port;
  if (type === 'choice') return (port.options ?? []).map((value) => ({ value, name: value }));
  if (type === 'script')
    return Object.entries(scriptsOf(project)).map(([value, path]) => ({ value, name: fileName(path) }));
  if (type === 'variable' || type === 'setting' || type === 'state' || type === 'states') {
    const owners = new Set([from, project.graphs[GAME], ...(type === 'states' ? [] : graphsOf(project))]);
    return [...owners].flatMap((owner) =>
      membersOf(project, owner, port)
        .map((member) => ({ value: referenceTo(member, from), name: member.name, owner }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    );
  }
  const { inputs, assets } = project.settings;
  const records: Record<string, { name: string; kind: string }> =
    type === 'input' ? inputs : type === 'image' || type === 'sound' ? assets : project.graphs;
  return byName(records).flatMap(([value, { name, kind }]) =>
    type === 'input' || kind === type ? [{ value, name }] : [],
  );
}

/** The choice that a written value stands for. A member of the game may be written without "game.". */
export function chosenAmong(choices: readonly Choice[], value: unknown): Choice | undefined {
  return (
    choices.find((choice) => choice.value === value) ??
    choices.find((choice) => choice.value === `${GAME}.${value as string}`)
  );
}
