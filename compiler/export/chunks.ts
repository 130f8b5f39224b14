// The runtime's prebuilt chunks. Each is the text of a function that takes the chunks that it rests on, and returns the chunk's exports.
import { InputError } from '../input-error.ts';
import type { Notice } from './licences.ts';

/** An export's draws sprites, tiles and texts alone, or shapes too. The editor's also has the meter and the debugger. */
type PlayerKind = 'sprites' | 'vectors' | 'preview';

export interface Chunks {
  readonly core: string;
  readonly player: (kind: PlayerKind) => Promise<string>;
  /** A family is read when it is first asked for, since a pack is larger than all the rest. */
  readonly families: (names: readonly string[]) => Promise<string[]>;
  readonly displays: (names: readonly string[]) => Promise<string[]>;
  readonly network: () => Promise<string>;
  /** Those of the core too. A display holds no library. */
  readonly notices: (kind: PlayerKind, families: readonly string[], isOnline: boolean) => Notice[];
}

interface Manifest {
  readonly families: readonly string[];
  /** By chunk. */
  readonly notices: Readonly<Record<string, Notice[]>>;
}

export async function loadChunks(readText: (file: string) => Promise<string>): Promise<Chunks> {
  const manifest = JSON.parse(await readText('manifest.json')) as Manifest;
  const texts = new Map<string, string>();
  const read = async (chunk: string): Promise<string> => {
    const text = texts.get(chunk) ?? (await readText(`${chunk}.js`));
    texts.set(chunk, text);
    return text;
  };
  const family = async (name: string): Promise<string> => {
    if (manifest.families.includes(name)) return read(`family-${name}`);
    throw new InputError(`The game uses the node family "${name}", which this version does not have. Update Wirecade.`);
  };
  return {
    core: await read('core'),
    player: (kind) => read(`player-${kind}`),
    families: (names) => Promise.all(names.map(family)),
    displays: (names) => Promise.all(names.map((name) => read(`display-${name}`))),
    network: () => read('network'),
    notices: (kind, names, isOnline) =>
      [`player-${kind}`, 'core', ...names.map((name) => `family-${name}`), ...(isOnline ? ['network'] : [])].flatMap(
        (chunk) => manifest.notices[chunk],
      ),
  };
}

/** Statements that define `core`, and `families` of these chunks. */
export function link({ core }: Chunks, families: readonly string[]): string {
  return `const core = ${core}();\nconst families = [${families.map((family) => `${family}(core)`).join(',\n')}];`;
}
