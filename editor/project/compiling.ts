// Compiles the project after each change, and keeps the last build that had no error.
import { create } from 'zustand';
import type { Problem } from '../../compiler/check/problem.ts';
import { type Build, type Compiled, compile } from '../../compiler/compile.ts';
import { currentProject, useHistory } from './store.ts';

const AFTER_EDIT_MS = 80;
/** A script is broken for most of the time that it is being typed. */
const AFTER_TYPING_MS = 400;

export const useCompiled = create<{ problems: readonly Problem[]; lastGood?: Build }>(() => ({ problems: [] }));

function isSame(a: Build, b: Build): boolean {
  return (
    JSON.stringify(a.description) === JSON.stringify(b.description) &&
    a.assets.every((bytes, index) => bytes === b.assets[index])
  );
}

export function compileNow(): Compiled {
  const { problems, build } = compile(currentProject());
  const { lastGood } = useCompiled.getState();
  // Moving a node changes the project but not the game, which should then play on.
  useCompiled.setState({ problems, lastGood: build && !(lastGood && isSame(build, lastGood)) ? build : lastGood });
  return { problems, build };
}

export function startCompiling(): void {
  let timer = 0;
  compileNow();
  useHistory.subscribe(({ project }, before) => {
    clearTimeout(timer);
    timer = window.setTimeout(compileNow, project.texts === before.project.texts ? AFTER_EDIT_MS : AFTER_TYPING_MS);
  });
}
