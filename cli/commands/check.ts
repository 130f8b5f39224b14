// `wirecade check`: lists a project's problems. It runs no script.
import { check } from '../../compiler/check/check.ts';
import { isError } from '../../compiler/check/problem.ts';
import { counted } from '../../compiler/diff/phrases.ts';
import { openProject } from '../building.ts';
import { type JsonOption, print } from '../output.ts';
import { formatProblem } from '../problems.ts';

export async function checkCommand(folder: string, options: JsonOption): Promise<void> {
  const { problems } = check(await openProject(folder));
  const errors = problems.filter(isError).length;
  const total =
    problems.length === 0
      ? 'No problems.'
      : `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`;
  print(options, { problems }, [...problems.map(formatProblem), total]);
  if (errors > 0) process.exitCode = 1;
}
