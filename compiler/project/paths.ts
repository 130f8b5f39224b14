// Which paths belong to a project, and making new file names.
import { GAME_FILE, SETTINGS_FILE } from './project.ts';

export type FileKind =
  'settings' | 'game' | 'object' | 'scene' | 'subgraph' | 'effect' | 'table' | 'script' | 'replay' | 'binary';

const KINDS: readonly [FileKind, RegExp][] = [
  ['object', /^objects\/.+\.graph\.json$/],
  ['scene', /^scenes\/.+\.scene\.json$/],
  ['subgraph', /^subgraphs\/.+\.graph\.json$/],
  ['effect', /^effects\/.+\.graph\.json$/],
  ['table', /^tables\/.+\.table\.json$/],
  ['script', /^scripts\/.+\.ts$/],
  ['replay', /^replays\/.+\.json$/],
  ['binary', /^(assets|conflicts)\/.+/],
];

/** Where the other version is kept when a file was changed in two places at once. */
export const CONFLICTS_FOLDER = 'conflicts';
export const PROJECT_FOLDERS: readonly string[] = [
  'objects',
  'scenes',
  'subgraphs',
  'effects',
  'tables',
  'scripts',
  'replays',
  'assets',
  CONFLICTS_FOLDER,
];

/** What the file at a path holds. Hidden files, and paths that could lead out of the folder, hold nothing. */
export function kindOfFile(path: string): FileKind | undefined {
  if (path === SETTINGS_FILE) return 'settings';
  if (path === GAME_FILE) return 'game';
  if (/[\\:\p{Cc}]/u.test(path) || path.split('/').some((part) => part === '' || part.startsWith('.')))
    return undefined;
  return KINDS.find(([, pattern]) => pattern.test(path))?.[0];
}

const MAX_SLUG_LENGTH = 48;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A name as a file name that every system accepts. */
export function slugOf(name: string): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled'];
  const slug = Array.from(words.join('-')).slice(0, MAX_SLUG_LENGTH).join('');
  return RESERVED_ON_WINDOWS.test(slug) ? `${slug}-1` : slug;
}

/** `prefix + slug + suffix`, numbered if a file system that ignores case could take it for one of `taken`. */
export function freePath(taken: Iterable<string>, prefix: string, name: string, suffix: string): string {
  const used = new Set(Array.from(taken, (path) => path.toLowerCase()));
  for (let n = 1; ; n++) {
    const path = `${prefix}${slugOf(name)}${n > 1 ? `-${n}` : ''}${suffix}`;
    if (!used.has(path.toLowerCase())) return path;
  }
}
