// What the checker reports. An error stops the game from being built; a warning does not.
import type { Drawn } from '../flatten/origin.ts';

export type ProblemCode =
  | 'damaged-file'
  | 'missing-file'
  | 'conflict'
  | 'unknown-node'
  | 'unknown-port'
  | 'unknown-setting'
  | 'misplaced-node'
  | 'duplicate-part'
  | 'duplicate-name'
  | 'bad-copy'
  | 'bad-value'
  | 'nothing-picked'
  | 'missing-reference'
  | 'needs-target'
  | 'wrong-type'
  | 'too-many-wires'
  | 'cycle'
  | 'too-many-paths'
  | 'unclear-start'
  | 'never-runs'
  | 'not-drawing'
  | 'not-in-effect'
  | 'not-shared'
  | 'not-own'
  | 'overridden'
  | 'idle-override'
  | 'two-drivers'
  | 'cannot-steer'
  | 'nothing-to-pick'
  | 'no-players'
  | 'makes-itself'
  | 'bad-shape'
  | 'too-large'
  | 'formula'
  | 'unknown-name'
  | 'script';

export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: ProblemCode;
  readonly message: string;
  readonly file: string;
  readonly node: string | null;
  /** For a script: the line. */
  readonly line?: number;
  /** For a cycle: its nodes, in order. */
  readonly path?: readonly string[];
  /** The input, the wire or the name that it is about, for a fix to go by. */
  readonly about?: string;
  /** The id of what it names that is not in the project. */
  readonly gone?: string;
  /** The name that was probably meant. */
  readonly instead?: string;
  /** For a node in a subgraph: the Subgraph nodes through which it is used. */
  readonly uses?: readonly Drawn[];
}

export function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

/** Collects the problems of one file, or of one node in it. */
export class Reporter {
  constructor(
    private readonly problems: Problem[],
    private readonly file: string,
    private readonly node: string | null = null,
    private readonly subject?: string,
  ) {}

  /** For the problems of one input. */
  about(input: string): Reporter {
    return new Reporter(this.problems, this.file, this.node, input);
  }

  at(file: string, node: string | null = null): Reporter {
    return new Reporter(this.problems, file, node);
  }

  add(
    severity: Problem['severity'],
    code: ProblemCode,
    message: string,
    more?: Pick<Problem, 'line' | 'path' | 'about' | 'instead' | 'gone'>,
  ): void {
    this.problems.push({
      severity,
      code,
      message,
      file: this.file,
      node: this.node,
      ...(this.subject !== undefined && { about: this.subject }),
      ...more,
    });
  }
}
