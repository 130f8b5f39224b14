// What came of compiling the project: its problems, and the last build that had no error.
import { create } from 'zustand';
import type { Problem } from '../../compiler/check/problem.ts';
import type { Build } from '../../compiler/compile.ts';
import type { Project } from '../../compiler/project/project.ts';

interface Compiling {
  readonly problems: readonly Problem[];
  /** With probes, for the preview, and the project that it is of. */
  readonly lastGood?: Build;
  readonly goodProject?: Project;
  /** There is an edit that has not been compiled yet. */
  readonly behind: boolean;
  /** Replaced just before a quick compile, with how long that is likely to take. */
  readonly beginning?: { readonly ms: number };
}

export const useCompiled = create<Compiling>(() => ({ problems: [], behind: true }));
