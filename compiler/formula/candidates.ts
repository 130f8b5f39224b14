// Finds the things that a name in a formula could stand for, by a pin or by its letters, without going through them all.
import { addTo } from '../walk.ts';
import type { Name } from './parse.ts';
import { identifierOf } from './written.ts';

export type Head = [id: string, name: string, kind: string];

/** Tells one search from another. */
export function topicOf(sought?: Name): string {
  return sought ? [sought.text, ...sought.pins].join('#') : '';
}

export class Candidates {
  private readonly byName = new Map<string, number[]>();
  private readonly byId = new Map<string, number>();

  constructor(private readonly all: readonly Head[]) {
    all.forEach(([id, name], place) => {
      addTo(this.byName, identifierOf(name).toLowerCase(), place);
      this.byId.set(id, place);
    });
  }

  /** In the order in which they were given. With no name, it is all of them. */
  like(sought?: Name): Head[] {
    if (!sought) return [...this.all];
    const pinned = sought.pins.flatMap((id) => this.byId.get(id) ?? []);
    const places = new Set([...pinned, ...(this.byName.get(sought.text.toLowerCase()) ?? [])]);
    return [...places].sort((a, b) => a - b).map((place) => this.all[place]);
  }
}
