// The runtime's prebuilt chunks. Each is the text of a function that takes the core and returns the chunk's exports.

export interface Chunks {
  readonly core: string;
  readonly browser: string;
  readonly families: Readonly<Record<string, string>>;
}

/** Reads the manifest, which has the shape of `Chunks` with file names for contents, and then each file. */
export async function loadChunks(readText: (file: string) => Promise<string>): Promise<Chunks> {
  const manifest = JSON.parse(await readText('manifest.json')) as Chunks;
  const [core, browser, families] = await Promise.all([
    readText(manifest.core),
    readText(manifest.browser),
    Promise.all(Object.entries(manifest.families).map(async ([name, file]) => [name, await readText(file)] as const)),
  ]);
  return { core, browser, families: Object.fromEntries(families) };
}

/** Statements that define `core` and `families`, with only the families that are named. */
export function link(chunks: Chunks, families: readonly string[]): string {
  return `const core = ${chunks.core}();\nconst families = [${families.map((name) => `${chunks.families[name]}(core)`).join(',\n')}];`;
}
