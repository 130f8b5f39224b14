// A project's problems, as a command tells them.
import { isError, type Problem } from '../compiler/check/problem.ts';
import { InputError } from '../compiler/input-error.ts';

export function formatProblem({ severity, code, message, file }: Problem): string {
  return `${file}: ${severity} ${code}: ${message}`;
}

/** The project has errors, so the command cannot go on. */
export class ProjectError extends InputError {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.filter(isError).map(formatProblem).join('\n'));
  }
}
