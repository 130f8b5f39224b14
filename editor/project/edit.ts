// An edit is a function from one project to the next. It may refuse, and then nothing changes.
import { produce } from 'immer';
import { InputError } from '../../compiler/input-error.ts';
import { type Graph, lookUp, type Project, type Scene } from '../../compiler/project/project.ts';

export type Edit = (project: Project) => Project;

export class Refusal extends InputError {
  /** `path` is the nodes to light up, in order. */
  constructor(
    message: string,
    readonly path?: readonly string[],
  ) {
    super(message);
  }
}

export function editProject(change: (draft: Project, project: Project) => void): Edit {
  return (project) =>
    produce(project, (draft) => {
      // Immer would take whatever `change` happens to return for the new project.
      change(draft, project);
    });
}

/** `graph` and `project` are as they were, for reading. A graph that has gone meanwhile is left gone. */
export function editGraph(id: string, change: (draft: Graph, graph: Graph, project: Project) => void): Edit {
  return editProject((draft, project) => {
    if (lookUp(project.graphs, id)) change(draft.graphs[id], project.graphs[id], project);
  });
}

export function editScene(id: string, change: (draft: Scene) => void): Edit {
  return editGraph(id, (draft) => draft.kind === 'scene' && change(draft));
}

export function inTurn(...edits: readonly Edit[]): Edit {
  return (project) => edits.reduce((edited, edit) => edit(edited), project);
}

/** `localeCompare` with options makes one of these for each pair. */
const collator = new Intl.Collator(undefined, { numeric: true });

export function byName<T extends { readonly name: string }>(
  records: Readonly<Record<string, T>>,
): [id: string, record: T][] {
  return Object.entries(records).sort(([, a], [, b]) => collator.compare(a.name, b.name));
}

/** Gives a node or an instance a value. `undefined` takes it away, and `set` goes with its last value. */
export function setOrClear(record: { set?: Record<string, unknown> }, key: string, value: unknown): void {
  if (JSON.stringify(lookUp(record.set, key)) === JSON.stringify(value)) return;
  const set = { ...record.set, [key]: value };
  if (value === undefined) delete set[key];
  if (Object.keys(set).length > 0) record.set = set;
  else delete record.set;
}
