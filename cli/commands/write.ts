// The commands that make files: `wirecade new`, `build` and `export`. None of them runs a script.
import { basename, resolve } from 'node:path';
import { exportPage, sizeOfExport } from '../../compiler/export/pages.ts';
import { overBudget } from '../../runtime/meter/budgets.ts';
import { build, openProject } from '../building.ts';
import { installedChunks } from '../installation.ts';
import { printable, writeOutput } from '../output.ts';
import { createProject } from '../templates.ts';

export async function newCommand(folder: string, { template }: { template: string }): Promise<void> {
  await createProject(folder, template, basename(resolve(folder)), false);
  console.log(`Made ${folder}. Open it with: wirecade edit ${folder}`);
}

export async function buildCommand(folder: string, { out }: { out: string }): Promise<void> {
  writeOutput(out, `${JSON.stringify(build(await openProject(folder)).description)}\n`);
}

export async function exportCommand(folder: string, { out }: { out: string }): Promise<void> {
  const [built, chunks] = [build(await openProject(folder)), await installedChunks()];
  writeOutput(out, await exportPage(built, chunks));
  for (const { text } of overBudget(built.description.budgets, { size: await sizeOfExport(built, chunks) }))
    console.error(printable(`warning: ${text}`));
}
