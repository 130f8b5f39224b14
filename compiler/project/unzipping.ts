// Opens a project that was saved as one zip, or whose folder someone has zipped.
import { entriesInZip } from '../import/zip.ts';
import { InputError } from '../input-error.ts';
import { checkPaths, checkSizes, MAX_PROJECT_MEGABYTES } from './limits.ts';
import { refuseNewer } from './migrations.ts';
import { kindOfFile } from './paths.ts';
import { type Files, fileName, SETTINGS_FILE } from './project.ts';

const LEADS_OUT = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;

async function read(bytes: Uint8Array): Promise<Files> {
  const entries = [...entriesInZip(bytes)];
  const names = entries.map(([name]) => name);
  const escaping = names.find((name) => LEADS_OUT.test(name));
  if (escaping) throw new InputError(`its entry ${escaping} leads out of the project`);
  const [settings] = names.filter((name) => fileName(name) === SETTINGS_FILE).sort((a, b) => a.length - b.length);
  if (settings === undefined)
    throw new InputError(
      names.includes('index.html') ? 'it is an exported game, and not a project' : `it has no ${SETTINGS_FILE}`,
    );
  const folder = settings.slice(0, -SETTINGS_FILE.length);
  const own = entries.flatMap(([name, entry]) => {
    const path = name.slice(folder.length);
    return name.startsWith(folder) && kindOfFile(path) ? [[path, entry] as const] : [];
  });
  checkSizes(new Map(own.map(([path, { size }]) => [path, size])));
  checkPaths(own.map(([path]) => path));
  const files = new Map<string, Uint8Array>();
  for (const [path, entry] of own) {
    const contents = await entry.read();
    if (entry.isSound(contents)) files.set(path, contents);
    else throw new InputError(`${path} in it is damaged`);
  }
  refuseNewer(files);
  return files;
}

/** Before the zip is read into memory. */
export function checkZipSize(name: string, bytes: number): void {
  if (bytes > MAX_PROJECT_MEGABYTES * 1e6)
    throw new InputError(
      `${name} cannot be opened: it is over ${MAX_PROJECT_MEGABYTES} MB, which is the most for a project.`,
    );
}

/** What is no part of a project, such as a .git folder, is left out. */
export async function projectInZip(name: string, bytes: Uint8Array): Promise<Files> {
  return read(bytes).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name} cannot be opened: ${error.message.replace(/^T/, 't').replace(/\.?$/, '.')}`);
  });
}
