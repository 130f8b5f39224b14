// The runtime's prebuilt chunks. Each is the text of a function that takes the core and returns the chunk's exports.

import { InputError } from '../project/json.ts';
import { lookUp } from '../project/project.ts';

export interface Chunks {
  readonly core: string;
  readonly browser: string;
  /** A family is read when it is first asked for, since a pack is larger than all the rest. */
  readonly families: (names: readonly string[]) => Promise<string[]>;
}

/** The names of the files. */
interface Manifest {
  readonly core: string;
  readonly browser: string;
  readonly families: Readonly<Record<string, string>>;
}

export async function loadChunks(readText: (file: string) => Promise<string>): Promise<Chunks> {
  const manifest = JSON.parse(await readText('manifest.json')) as Manifest;
  const [core, browser] = await Promise.all([readText(manifest.core), readText(manifest.browser)]);
  const read = new Map<string, string>();
  const family = async (name: string): Promise<string> => {
    const file = lookUp(manifest.families, name);
    if (!file) throw new InputError(`The game uses the node family "${name}", which this version does not have.`);
    const text = read.get(name) ?? (await readText(file));
    read.set(name, text);
    return text;
  };
  return { core, browser, families: (names) => Promise.all(names.map(family)) };
}

/** Statements that define `core`, and `families` of these chunks. */
export function link({ core }: Chunks, families: readonly string[]): string {
  return `const core = ${core}();\nconst families = [${families.map((family) => `${family}(core)`).join(',\n')}];`;
}
