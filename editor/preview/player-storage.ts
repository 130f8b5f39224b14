// What a player's browser would remember. It is kept for each project, and apart from any export's.
import { BrowserStorage } from '../../runtime/browser/storage.ts';
import { currentProject } from '../project/store.ts';

/** Characters, for all previews together. The rest of localStorage is for edits that could not be saved. */
const MAX_STORED = 2_000_000;
const OF_PREVIEWS = /^wirecade:preview/;

function hasRoom(key: string, text: string): boolean {
  const others = Object.keys(localStorage).filter((other) => other !== key && OF_PREVIEWS.test(other));
  const used = others.reduce((sum, other) => sum + other.length + (localStorage.getItem(other)?.length ?? 0), 0);
  return used + key.length + text.length <= MAX_STORED;
}

export function playerStorage(): BrowserStorage {
  const project = new URLSearchParams(location.search).get('project');
  return new BrowserStorage(`preview ${project} ${currentProject().settings.id ?? ''}`, hasRoom);
}
