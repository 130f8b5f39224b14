// Compiles the project after each change, and keeps the last build that had no error.
import { create } from 'zustand';
import type { Problem } from '../../compiler/check/problem.ts';
import { type Build, type Compiled, compile } from '../../compiler/compile.ts';
import { currentProject, useHistory } from './store.ts';

const AFTER_EDIT_MS = 80;
/** A script is broken for most of the time that it is being typed. */
const AFTER_TYPING_MS = 400;

interface Compiling {
  readonly problems: readonly Problem[];
  readonly lastGood?: Build;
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
  const { problems, build } = compile(currentProject());
  const { lastGood } = useCompiled.getState();
  // Moving a node changes the project but not the game, which should then play on.
  const isNew = build && !(lastGood && isSame(build, lastGood));
  useCompiled.setState({ problems, lastGood: isNew ? build : lastGood, behind: false });
  return { problems, build };
}

export function compileIfBehind(): void {
  if (useCompiled.getState().behind) compileNow();
}

export function startCompiling(): void {
  compileNow();
  useHistory.subscribe(({ project }, before) => {
    if (project === before.project) return;
    useCompiled.setState({ behind: true });
    clearTimeout(timer);
    timer = window.setTimeout(compileNow, project.texts === before.project.texts ? AFTER_EDIT_MS : AFTER_TYPING_MS);
  });
}
