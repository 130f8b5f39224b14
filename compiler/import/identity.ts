// Tells whether a file is one that was imported before. Its whole path differs from one computer to the next.
import { fileName } from '../project/project.ts';
import type { Source } from '../project/schema-terms.ts';
import { addTo } from '../walk.ts';
import { folded } from './sources.ts';

/** Names that many folders have, so that the folder above says more. */
const COMMON =
  /^(png|svg|jpe?g|gif|wav|ogg|mp3|im(age|g)s?|art|assets?|sprite(sheet)?s?|sheets?|textures?|tile(set|map)?s?|maps?|levels?|sounds?|audio|sfx|music|fonts?|data|exports?|default|retina|double|\d+x?)$/;

function endOf(path: string, names: number): string {
  return path.split('/').filter(Boolean).slice(-names).join('/').normalize('NFC');
}

/** Names the files of one batch. */
export class Identities {
  private readonly namesakes = new Map<string, string[]>();
  private readonly given = new Set<string>();

  constructor(paths: readonly string[]) {
    for (const path of paths) addTo(this.namesakes, folded(fileName(path)), path);
  }

  /** The end of its path: from its first folder with a telling name, and enough to tell it from the rest of the batch. */
  of(path: string): string {
    const steps = folded(path).split('/').filter(Boolean);
    const others = (this.namesakes.get(folded(fileName(path))) ?? []).filter((other) => other !== path);
    const isUnclear = (names: number): boolean =>
      COMMON.test(steps.at(-names) ?? '') ||
      others.some((other) => folded(endOf(other, names)) === folded(endOf(path, names)));
    let names = 2;
    while (names < steps.length && isUnclear(names)) names++;
    this.given.add(folded(endOf(path, names)));
    return endOf(path, names);
  }

  /** Those things that came from a file. Less of a path will do if only one file ended so, and none of this batch is that. */
  find<T extends { source?: Source }>(all: Readonly<Record<string, T>>, file: string): [string, T][] {
    const wanted = folded(file);
    const fileOf = ([, { source }]: [string, T]): string => folded(source?.file ?? '');
    const alike = Object.entries(all).filter(
      (entry) => `/${fileOf(entry)}`.endsWith(`/${wanted}`) || wanted.endsWith(`/${fileOf(entry)}`),
    );
    const exact = alike.filter((entry) => fileOf(entry) === wanted);
    if (exact.length > 0) return exact;
    const free = alike.filter((entry) => !this.given.has(fileOf(entry)));
    return new Set(free.map(fileOf)).size === 1 ? free : [];
  }
}
