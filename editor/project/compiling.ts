// Compiles the project after each change, and keeps the last build that had no error.
import { create } from 'zustand';
import type { Problem } from '../../compiler/check/problem.ts';
import { type Build, type Compiled, compile } from '../../compiler/compile.ts';
import type { Outline } from '../../compiler/emit/program.ts';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { currentProject, useHistory } from './store.ts';

const AFTER_EDIT_MS = 80;
/** A script is broken for most of the time that it is being typed. */
const AFTER_TYPING_MS = 400;

interface Compiling {
  readonly problems: readonly Problem[];
  readonly lastGood?: Build;
  /** The same, as the Compiled tab needs it. */
  readonly lastListed?: {
    readonly project: Project;
    readonly description: Build['description'];
    readonly outline: Outline;
  };
  /** There is an edit that has not been compiled yet. */
  readonly behind: boolean;
}

export const useCompiled = create<Compiling>(() => ({ problems: [], behind: false }));

let timer = 0;

function isSame(a: Build, b: Build): boolean {
  return (
    JSON.stringify(a.description) === JSON.stringify(b.description) &&
    a.assets.every((bytes, index) => bytes === b.assets[index])
  );
}

export function compileNow(): Compiled {
  clearTimeout(timer);
  const project = currentProject();
  const { problems, build, outline } = compile(project);
  const { lastGood, lastListed } = useCompiled.getState();
  // Moving a node changes the project but not the game, which should then play on.
  const isNew = build && !(lastGood && isSame(build, lastGood));
  const listed = build && outline ? { project, description: build.description, outline } : lastListed;
  useCompiled.setState({ problems, lastGood: isNew ? build : lastGood, lastListed: listed, behind: false });
  return { problems, build };
}

export function compileIfBehind(): void {
  if (useCompiled.getState().behind) compileNow();
}

/** Whether all that differs is where things are drawn, which has no say in the game. */
function onlyMoves(before: Project, after: Project): boolean {
  const sameBut = <T extends object>(a: T, b: T | undefined, isLike: (key: keyof T) => boolean): boolean =>
    a === b ||
    (b !== undefined &&
      ([...Object.keys(a), ...Object.keys(b)] as (keyof T)[]).every((key) => a[key] === b[key] || isLike(key)));
  const sameNodes = (a: Graph['nodes'], b: Graph['nodes']): boolean =>
    sameBut(a, b, (id) => id in a && sameBut(a[id], lookUp(b, id), (key) => key === 'at'));
  const sameGraph = (a: Graph, b: Graph | undefined): boolean =>
    sameBut(a, b, (key) => key === 'comments' || (key === 'nodes' && sameNodes(a.nodes, b?.nodes ?? {})));
  const [old, now] = [before.graphs, after.graphs];
  return sameBut(
    before,
    after,
    (key) => key === 'graphs' && sameBut(old, now, (id) => id in old && sameGraph(old[id], lookUp(now, id))),
  );
}

export function startCompiling(): void {
  // The workspace gets its turn before the first compile holds everything up.
  useCompiled.setState({ behind: true });
  timer = window.setTimeout(compileNow, AFTER_EDIT_MS);
  useHistory.subscribe(({ project }, before) => {
    if (onlyMoves(before.project, project)) return;
    useCompiled.setState({ behind: true });
    clearTimeout(timer);
    timer = window.setTimeout(compileNow, project.texts === before.project.texts ? AFTER_EDIT_MS : AFTER_TYPING_MS);
  });
}
