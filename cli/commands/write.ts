// The commands that make files: `wirecade new`, `build` and `export`. None of them runs a script.
import { ship } from '../../compiler/export/shipping.ts';
import { overBudget } from '../../runtime/meter/budgets.ts';
import { build, openProject } from '../building.ts';
import { installedChunks } from '../installation.ts';
import { writeOutput } from '../named-files.ts';
import { announceProject, printable } from '../output.ts';
import { createProject } from '../templates.ts';

export async function newCommand(folder: string, { template }: { template: string }): Promise<void> {
  await createProject(folder, template);
  announceProject(folder);
}

export async function buildCommand(folder: string, { out }: { out: string }): Promise<void> {
  writeOutput(out, `${JSON.stringify(build(await openProject(folder)).description)}\n`);
}

export async function exportCommand(folder: string, { out }: { out: string }): Promise<void> {
  const project = await openProject(folder);
  const built = build(project);
  const shipment = await ship(project, built, await installedChunks());
  writeOutput(out, shipment.file(/\.zip$/i.test(out) ? 'zip' : 'html'));
  for (const { text } of overBudget(built.description.budgets, { size: shipment.size }))
    console.error(printable(`warning: ${text}`));
}
