// Reads the projects that the benchmarks run, so that they can be handed to a page.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../projects', import.meta.url));

function filesOf(root, encoding) {
  return readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile())
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(root, path), encoding)]);
}

/** { project: { path: text } } */
export function readProjects() {
  return Object.fromEntries(readdirSync(FOLDER).map((name) => [name, Object.fromEntries(filesOf(join(FOLDER, name), 'utf8'))]));
}

export const exampleFolder = (name) => fileURLToPath(new URL(`../../projects/${name}`, import.meta.url));

/** [[path, base64]] */
export const readExample = (name) => filesOf(exampleFolder(name), 'base64');
