// Reads the projects that the wirecade contestant runs, so that they can be bundled into its page.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../projects', import.meta.url));

/** { project: { path: text } } */
export function readProjects() {
  const filesOf = (root) => readdirSync(root, { recursive: true }).filter((path) => path.endsWith('.json'))
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(root, path), 'utf8')]);
  return Object.fromEntries(readdirSync(FOLDER).map((name) => [name, Object.fromEntries(filesOf(join(FOLDER, name)))]));
}
