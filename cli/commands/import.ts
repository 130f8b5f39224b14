// `wirecade import`: brings a file, a folder or a zip into a project. If any file is refused, the project is unchanged.
import { importBatch, type Outcome } from '../../compiler/import/batch.ts';
import { madeLines } from '../../compiler/import/summary.ts';
import { InputError } from '../../compiler/input-error.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { refuseNewer } from '../../compiler/project/migrations.ts';
import { fileName } from '../../compiler/project/project.ts';
import type { Pair } from '../../compiler/project/schema-terms.ts';
import { changesBetween } from '../../compiler/project/storage.ts';
import { diskSources, entriesAt } from '../disk-sources.ts';
import { FolderStorage } from '../folder-storage.ts';
import { type JsonOption, print } from '../output.ts';

interface Options extends JsonOption {
  readonly into: string;
  readonly grid?: Pair;
}

function warningsOf(outcome: Outcome, isOnly: boolean): readonly string[] {
  if (outcome.result !== 'imported') return [outcome.message];
  return isOnly ? outcome.warnings : outcome.warnings.map((warning) => `${fileName(outcome.path)}: ${warning}`);
}

export async function importCommand(given: string, options: Options): Promise<void> {
  const storage = FolderStorage.open(options.into);
  const { revision, files } = await storage.read();
  refuseNewer(files);
  const before = readProject(files);
  const damaged = Object.entries(before.damaged).find(([path]) => !path.startsWith('replays/'));
  if (damaged) throw new InputError(`${damaged[1].message} Repair it before importing.`);
  const { project, outcomes } = await importBatch(before, diskSources(), entriesAt(given), { grid: options.grid });
  const refusals = outcomes.flatMap((one) =>
    one.result === 'refused'
      ? [
          one.message +
            (one.missing.length > 0
              ? ` Put ${one.missing.length > 1 ? 'them' : 'it'} beside ${fileName(one.path)}.`
              : ''),
        ]
      : [],
  );
  if (refusals.length > 0) throw new InputError(refusals.join('\n'));
  const imported = outcomes.filter((one) => one.result === 'imported');
  if (imported.length === 0) throw new InputError(`${given} holds nothing that Wirecade imports.`);
  if ((await storage.commit(changesBetween(files, filesOf(project)), revision)) === null)
    throw new InputError(`${options.into} changed meanwhile, so nothing was imported. Try again.`);
  const isOnly = imported.length === 1;
  const warnings = outcomes.flatMap((one) => warningsOf(one, isOnly));
  const facts = isOnly
    ? imported[0].facts
    : { files: imported.map((one) => ({ file: fileName(one.path), ...one.facts })) };
  const made = madeLines(
    project,
    imported.flatMap((one) => one.made),
  );
  print(options, { facts, warnings }, [...made, ...warnings.map((warning) => `warning: ${warning}`)]);
}
