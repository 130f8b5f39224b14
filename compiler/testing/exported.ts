// Exports a project as the command line does, and opens the result again.
import { readFile } from 'node:fs/promises';
import { readArchive } from '../../runtime/archive/archive.ts';
import { fromBase64, joined } from '../bytes.ts';
import { compile } from '../compile.ts';
import { loadChunks } from '../export/chunks.ts';
import { ship } from '../export/shipping.ts';

export const builtChunks = () =>
  loadChunks((file) => readFile(new URL(`../../dist/editor/chunks/${file}`, import.meta.url), 'utf8'));

export async function shipped(project) {
  const { build, problems } = compile(project);
  if (!build) throw new Error(problems[0].message);
  return ship(project, build, await builtChunks());
}

export const pageOf = async (project) => new TextDecoder().decode((await shipped(project)).file('html'));

/** The archive in a page, as it lies there. */
export const archiveIn = (page) =>
  joined(Array.from(page.matchAll(/wirecadePart\(\d+,"(.*?)"\)/g), ([, part]) => fromBase64(part)));

export const contentsOf = (page) => readArchive(archiveIn(page));
