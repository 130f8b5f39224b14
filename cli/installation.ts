// Where the files that come with Wirecade are, seen from the built command in dist/cli.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Chunks, loadChunks } from '../compiler/export/chunks.ts';

const DIST = join(fileURLToPath(import.meta.url), '..', '..');
export const EDITOR_FOLDER: string = join(DIST, 'editor');
const CHUNKS_FOLDER = join(EDITOR_FOLDER, 'chunks');
export const TEMPLATES_FOLDER: string = join(DIST, '..', 'projects');

export function installedChunks(): Promise<Chunks> {
  return loadChunks((file) => readFile(join(CHUNKS_FOLDER, file), 'utf8'));
}

export function templateNames(): string[] {
  return readdirSync(TEMPLATES_FOLDER, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [entry.name] : [],
  );
}
