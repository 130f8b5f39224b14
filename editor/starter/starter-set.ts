// The sprites, tiles and sounds that come with the editor. starter-set.json has their records, and assets/ their files.
import * as z from 'zod';
import { asset } from '../../compiler/project/asset-schema.ts';
import { fetchPatiently } from '../shell/fetching.ts';
import type { Purpose } from './offer.ts';
import listing from './starter-set.json?raw';

const PICTURES = ['Characters', 'Things', 'Shooting', 'Scenery', 'Cards'] as const;

const entry = z.strictObject({
  group: z.enum([...PICTURES, 'Tile sets', 'Backdrops', 'Sounds', 'Music']),
  /** What else it is found by. */
  words: z.string(),
  /** For a tile set: rows of frames that show what it builds. */
  sample: z.array(z.array(z.int().nullable())).optional(),
  /** For a backdrop: the ways in which it has no seam. */
  repeats: z.enum(['across', 'both']).optional(),
  asset: z.union([asset.options[0], asset.options[1]]),
});

export type Listed = z.output<typeof entry>;

export interface Starter extends Listed {
  readonly bytes: Uint8Array;
}

export const STARTER_SET: readonly Listed[] = z.array(entry).parse(JSON.parse(listing));

const URLS = import.meta.glob<string>('./assets/*', { query: '?url', import: 'default', eager: true });

const GROUPS: Readonly<Record<Purpose, readonly Listed['group'][]>> = {
  anything: entry.shape.group.options,
  image: [...PICTURES, 'Backdrops'],
  tiles: ['Tile sets'],
  backdrop: ['Backdrops'],
  sound: ['Sounds', 'Music'],
  music: ['Music'],
};

export function listedFor(purpose: Purpose): Listed[] {
  return STARTER_SET.filter(({ group }) => GROUPS[purpose].includes(group));
}

/** Those that have all of the query's words. */
export function search<One extends Listed>(all: readonly One[], query: string): One[] {
  const wanted = query.toLowerCase().split(/\s+/);
  return all.filter(({ group, words, asset: { name } }) =>
    wanted.every((word) => `${name} ${words} ${group}`.toLowerCase().includes(word)),
  );
}

const fetched = new Map<Listed, Starter>();

export async function fetchStarter(listed: Listed): Promise<Starter> {
  const known = fetched.get(listed);
  if (known) return known;
  const response = await fetchPatiently(URLS[`./${listed.asset.file}`]);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${listed.asset.name}`);
  const starter = { ...listed, bytes: new Uint8Array(await response.arrayBuffer()) };
  fetched.set(listed, starter);
  return starter;
}
