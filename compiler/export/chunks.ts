// The runtime's prebuilt chunks. Each is the text of a function that takes the core and returns the chunk's exports.

import { InputError } from '../project/json.ts';
import { lookUp } from '../project/project.ts';

export interface Chunks {
  readonly core: string;
  /** The player of an export, and that of the editor, which also has the meter and the debugger. */
  readonly player: (of: 'browser' | 'preview') => Promise<string>;
  /** A family is read when it is first asked for, since a pack is larger than all the rest. */
  readonly families: (names: readonly string[]) => Promise<string[]>;
}

/** The names of the files. */
interface Manifest {
  readonly core: string;
  readonly browser: string;
  readonly preview: string;
  readonly families: Readonly<Record<string, string>>;
}

export async function loadChunks(readText: (file: string) => Promise<string>): Promise<Chunks> {
  const manifest = JSON.parse(await readText('manifest.json')) as Manifest;
  const texts = new Map<string, string>();
  const read = async (file: string): Promise<string> => {
    const text = texts.get(file) ?? (await readText(file));
    texts.set(file, text);
    return text;
  };
  const family = async (name: string): Promise<string> => {
    const file = lookUp(manifest.families, name);
    if (!file) throw new InputError(`The game uses the node family "${name}", which this version does not have.`);
    return read(file);
  };
  return {
    core: await read(manifest.core),
    player: (of) => read(manifest[of]),
    families: (names) => Promise.all(names.map(family)),
  };
}

/** Statements that define `core`, and `families` of these chunks. */
export function link({ core }: Chunks, families: readonly string[]): string {
  return `const core = ${core}();\nconst families = [${families.map((family) => `${family}(core)`).join(',\n')}];`;
}
