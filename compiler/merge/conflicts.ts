// Where the other version of a file is kept when it was changed in two places at once.
import { CONFLICTS_FOLDER } from '../project/paths.ts';
import { compareText, type Project } from '../project/project.ts';

/** "conflicts/objects/hero.graph.json", and after that "conflicts/2/objects/hero.graph.json". */
export function conflictPath(path: string, isTaken: (path: string) => boolean): string {
  for (let n = 1; ; n++) {
    const kept = `${CONFLICTS_FOLDER}/${n > 1 ? `${n}/` : ''}${path}`;
    if (!isTaken(kept)) return kept;
  }
}

export function isConflict(path: string): boolean {
  return path.startsWith(`${CONFLICTS_FOLDER}/`);
}

/** The file that it is another version of. */
export function rivalOf(kept: string): string {
  return kept.slice(CONFLICTS_FOLDER.length + 1).replace(/^\d+\//, '');
}

export function conflictsOf({ binaries }: Project): string[] {
  return Object.keys(binaries).filter(isConflict).sort(compareText);
}
