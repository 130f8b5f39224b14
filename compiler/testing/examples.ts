// The example games, as they lie in projects/.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readProject } from '../project/files.ts';
import { kindOfFile } from '../project/paths.ts';

export const exampleFolder = (name) => fileURLToPath(new URL(`../../projects/${name}`, import.meta.url));
export const EXAMPLES = readdirSync(exampleFolder(''));

export function filesOfExample(name) {
  const placeOf = (path) => join(exampleFolder(name), path);
  return new Map(
    readdirSync(exampleFolder(name), { recursive: true })
      .map((path) => path.replaceAll(sep, '/'))
      .filter((path) => kindOfFile(path) && statSync(placeOf(path)).isFile())
      .map((path) => [path, new Uint8Array(readFileSync(placeOf(path)))]),
  );
}

export const openExample = (name) => readProject(filesOfExample(name));
