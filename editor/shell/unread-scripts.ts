// What the editor does about a project's scripts until the parsers that read them have come.
import { create } from 'zustand';

export const TOO_EARLY = 'The editor is still loading. Try again in a moment.';

export const useParsers = create(() => ({ canParse: false }));

let mayGuess = true;

/** While this holds, the compiler takes every script for a broken one, which is enough to draw a graph. */
export function skipsScripts(): boolean {
  return mayGuess && !useParsers.getState().canParse;
}

/** For work that must be right, such as an edit. If it comes upon a script that cannot be read yet, it throws `TOO_EARLY`. */
export function withoutGuessing<T>(work: () => T): T {
  const before = mayGuess;
  mayGuess = false;
  try {
    return work();
  } finally {
    mayGuess = before;
  }
}
