// The open project and its history. Every edit goes through `transact`; saving and compiling follow from that.
import { create } from 'zustand';
import type { Drawn } from '../../compiler/flatten/origin.ts';
import { InputError } from '../../compiler/input-error.ts';
import { once } from '../../compiler/once.ts';
import { merge } from '../../compiler/merge/merge.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { MAX_RECORDS } from '../../compiler/project/limits.ts';
import { GAME, GAME_FILE, hasScripts, type Project, SETTINGS_FILE } from '../../compiler/project/project.ts';
import { type Changes, changesBetween, withChanges } from '../../compiler/project/storage.ts';
import { followRenames } from '../search/follow-renames.ts';
import { useParsers, withoutGuessing } from '../shell/unread-scripts.ts';
import { notify } from '../shell/notices.ts';
import { useViews, type View } from '../shell/views.ts';
import { type Edit, Refusal } from './edit.ts';

const MAX_STEPS = 1000;
/** Changes under one key that come closer together than this are one step, as typing is. */
const JOIN_WITHIN_MS = 1000;

/** When others change a large file, no more steps are carried over to it than there is this much time for. */
const REWRITE_MS = 1000;
const LEAST_REWRITTEN = 10;

export interface Step {
  readonly label: string;
  /** Where the designer was. */
  readonly view: View;
  readonly trail: readonly Drawn[];
  /** The project on the other side of the step. It shares all that the step did not change. */
  readonly project: Project;
}

interface History {
  readonly project: Project;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

export const useHistory = create<History>(() => ({ project: readProject(new Map()), past: [], future: [] }));

const beforeParsers = once((project: Project): Project => (hasScripts(project) ? { ...project } : project));

/** Until its scripts can be read it is a copy, so that whatever was drawn from it is drawn again once they can. */
export function useProjectIf(isWanted: boolean): Project | undefined {
  const canParse = useParsers((parsers) => isWanted && parsers.canParse);
  return useHistory(({ project }) => (!isWanted ? undefined : canParse ? project : beforeParsers(project)));
}

export function useProject(): Project {
  return useProjectIf(true) as Project;
}

export function currentProject(): Project {
  return useHistory.getState().project;
}

let last: { readonly key?: string | symbol; readonly at: number } = { at: 0 };

export function openProject(project: Project): void {
  last = { at: 0 };
  useHistory.setState({ project, past: [], future: [] });
}

/** A damaged file is saved as it is, so a change to what stands in for it would be lost. */
function guardDamaged(before: Project, after: Project): void {
  const touched = [
    before.settings !== after.settings && SETTINGS_FILE,
    before.graphs[GAME] !== after.graphs[GAME] && GAME_FILE,
  ];
  const file = touched.find((path) => path && path in before.damaged && path in after.damaged);
  if (file) throw new Refusal(`${file} is damaged, so this cannot be saved. Repair it first: see Problems.`);
}

/** A file that is over a limit would not be read again. */
function guardLimits(before: Project, after: Project): void {
  for (const graph of Object.values(after.graphs).filter((one) => one !== before.graphs[one.id])) {
    const records = { nodes: graph.nodes, instances: graph.kind === 'scene' ? graph.instances : {} };
    const over = (['nodes', 'instances'] as const).find(
      (kind) => Object.keys(records[kind]).length > MAX_RECORDS[kind],
    );
    if (over) throw new Refusal(`${graph.name} would have over ${MAX_RECORDS[over]} ${over}, which is the most.`);
  }
}

/** One step of undo, to exactly this project: no name is followed, and nothing is refused. */
export function replaceProject(label: string, next: Project, key?: string | symbol): void {
  const { project, past } = useHistory.getState();
  const { active: view, trail } = useViews.getState();
  const joins =
    key !== undefined && key === last.key && (typeof key === 'symbol' || Date.now() - last.at < JOIN_WITHIN_MS);
  last = { key, at: Date.now() };
  useHistory.setState({
    project: next,
    past: joins ? past : [...past.slice(1 - MAX_STEPS), { label, view, trail, project }],
    future: [],
  });
}

/**
 * Makes an edit as one step of undo, and returns whether it was allowed. A refusal is shown to the designer.
 * Edits with the same `key` join up: within a second for a name, and at any pace for a gesture's symbol.
 */
export function transact(label: string, edit: Edit, key?: string | symbol): boolean {
  const project = currentProject();
  try {
    const edited = withoutGuessing(() => edit(project));
    if (edited === project) return true;
    const next = withoutGuessing(() => followRenames(project)(edited));
    guardDamaged(project, next);
    guardLimits(project, next);
    replaceProject(label, next, key);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify('error', error.message, error instanceof Refusal ? error.path : undefined);
    return false;
  }
}

/**
 * Takes in changes that others made to the files. They become part of every step, so that undo cannot destroy them.
 * The history ends at a step that they do not fit, such as one that changed the same thing.
 */
export function absorb(changes: Changes): void {
  const { project, past, future } = useHistory.getState();
  const [files, began] = [filesOf(project), Date.now()];
  const theirs = withChanges(files, changes);
  const next = readProject(theirs);
  const rewrite = (steps: readonly Step[]): Step[] => {
    const kept: Step[] = [];
    for (const step of steps.toReversed()) {
      const merged = merge(files, filesOf(step.project), theirs);
      if (merged.clashes.length > 0 || (kept.length >= LEAST_REWRITTEN && Date.now() - began > REWRITE_MS)) break;
      const rewritten = readProject(merged.files);
      if (Object.keys(rewritten.damaged).some((path) => !(path in step.project.damaged || path in next.damaged))) break;
      const neighbour = kept.at(-1)?.project ?? next;
      if (changesBetween(filesOf(neighbour), filesOf(rewritten)).size > 0) kept.push({ ...step, project: rewritten });
    }
    return kept.reverse();
  };
  last = { at: 0 };
  useHistory.setState({ project: next, past: rewrite(past), future: rewrite(future) });
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): Step | undefined {
  const history = useHistory.getState();
  const step = history[from].at(-1);
  if (!step) return undefined;
  last = { at: 0 };
  useHistory.setState({
    project: step.project,
    [from]: history[from].slice(0, -1),
    [to]: [...history[to], { ...step, project: history.project }],
  });
  return step;
}

export function undo(): Step | undefined {
  return travel('past', 'future');
}

export function redo(): Step | undefined {
  return travel('future', 'past');
}
