// The formats of projects: an older one is upgraded as it is read, and a newer one is refused.
import { latestOf, type Steps, upgraded } from '../../runtime/formats.ts';
import { InputError } from '../input-error.ts';
import { once } from '../once.ts';
import { formatJson } from './json-layout.ts';
import { decodeText } from './json.ts';
import { type Files, SETTINGS_FILE } from './project.ts';

/** A step gives a new map, and leaves a file that it cannot read as it is. The number in wirecade.json is raised for it. */
const STEPS: Steps<Files> = [];
export const PROJECT_FORMAT: number = latestOf(STEPS);

/** Nothing, if it is damaged. */
const settingsIn = once((bytes: Uint8Array): { format?: unknown } | undefined => {
  try {
    return JSON.parse(decodeText(bytes)) as object;
  } catch {
    return undefined;
  }
});

function settingsOf(files: Files): { format?: unknown } | undefined {
  const bytes = files.get(SETTINGS_FILE);
  return bytes && settingsIn(bytes);
}

/** Whoever would write to a project calls this first. */
export function refuseNewer(files: Files): void {
  const format = Number(settingsOf(files)?.format);
  if (format > PROJECT_FORMAT)
    throw new InputError(
      `This project was saved by a newer Wirecade, in format ${format}, and this one reads up to ${PROJECT_FORMAT}. Update Wirecade to open it. The project has not been touched.`,
    );
}

/** One whose wirecade.json is damaged waits for that to be repaired. */
export function upgradeFiles(files: Files, steps = STEPS): Files {
  const next = upgraded(files, settingsOf(files)?.format, steps);
  if (next === files) return files;
  const settings = formatJson({ ...settingsOf(next), format: latestOf(steps) });
  return new Map(next).set(SETTINGS_FILE, new TextEncoder().encode(settings));
}
