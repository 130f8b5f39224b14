// What changed in the scripts, the replays, and the files of assets.
import { structuredPatch } from 'diff';
import { sameBytes } from '../bytes.ts';
import { isConflict, rivalOf } from '../merge/conflicts.ts';
import { alike } from '../plain-data.ts';
import { fileName, lookUp, type Project, replayName, replaysOf, scriptsOf } from '../project/project.ts';
import { abridged, keysOf, listed, paired } from './phrases.ts';
import { type Both, comings, type Difference } from './difference.ts';

/** Beyond this many lines, a script counts as written anew, since comparing would take long. */
const MAX_LINES_CHANGED = 500;

function lineChanges(before: string, after: string): string[] {
  const patch = structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', {
    context: 0,
    maxEditLength: MAX_LINES_CHANGED,
  });
  const stretch = (first: number, count: number): string =>
    count === 1 ? `line ${first}` : `lines ${first} to ${first + count - 1}`;
  const hunks = patch?.hunks.map(({ oldStart, oldLines, newStart, newLines }) =>
    newLines === 0
      ? `removed ${stretch(oldStart, oldLines)}`
      : `${oldLines === 0 ? 'added' : 'changed'} ${stretch(newStart, newLines)}`,
  );
  return hunks ? abridged(hunks) : ['rewritten'];
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function ofTexts(both: Both): Difference[] {
  const textsOf = ({ texts }: Project, paths: Record<string, string>): Record<string, { file: string; text: string }> =>
    Object.fromEntries(
      Object.entries(paths).flatMap(([id, file]) =>
        lookUp(texts, file) ? [[id, { file, text: texts[file].text.replaceAll('\r\n', '\n') }]] : [],
      ),
    );
  const [old, now] = both.map((project) => textsOf(project, scriptsOf(project)));
  const [oldReplays, replays] = both.map((project) =>
    textsOf(project, Object.fromEntries(replaysOf(project).map((path) => [path, path]))),
  );
  return [
    ...paired(old, now).changed.map(([, a, b]) => ({
      subject: fileName(b.file),
      changes: [...(a.file === b.file ? [] : [`renamed from ${fileName(a.file)}`]), ...lineChanges(a.text, b.text)],
    })),
    { subject: 'Scripts', changes: comings(both, old, now, 'script', ({ file }) => fileName(file)) },
    {
      subject: 'Replays',
      changes: [
        ...comings(both, oldReplays, replays, 'replay', ({ file }) => replayName(file)),
        ...listed(
          'changed',
          paired(oldReplays, replays).changed.flatMap(([path, a, b]) =>
            alike(jsonIn(a.text), jsonIn(b.text)) ? [] : [replayName(path)],
          ),
          'replay',
        ),
      ],
    },
  ];
}

export function ofFiles([before, after]: Both): Difference[] {
  const [old, now] = [before, after].map(({ settings }) => settings.assets);
  const redone = (verb: string): string[] => {
    const names = Object.entries(now).flatMap(([id, { name, file, kind }]) => {
      const [was, is] = [lookUp(before.binaries, lookUp(old, id)?.file), lookUp(after.binaries, file)];
      const own = !is
        ? 'lost the file of'
        : !was
          ? 'got back the file of'
          : kind === 'image'
            ? 'repainted'
            : 'replaced';
      return lookUp(old, id) && own === verb && !sameBytes(was, is) ? [name] : [];
    });
    return listed(verb, names, 'asset');
  };
  const owned = new Set([...Object.values(old), ...Object.values(now)].map(({ file }) => file));
  const loose = keysOf(before.binaries, after.binaries).filter(
    (path) => !owned.has(path) && !sameBytes(before.binaries[path], after.binaries[path]),
  );
  const verbOf = (path: string): string =>
    !before.binaries[path] ? 'added' : after.binaries[path] ? 'changed' : 'removed';
  const damaged = keysOf(before.damaged, after.damaged).filter(
    (path) => !sameBytes(before.damaged[path]?.bytes, after.damaged[path]?.bytes),
  );
  return [
    {
      subject: 'Assets',
      changes: ['repainted', 'replaced', 'lost the file of', 'got back the file of'].flatMap(redone),
    },
    {
      subject: 'Files',
      changes: abridged([
        ...loose.map((path) => `${verbOf(path)} ${isConflict(path) ? `a second version of ${rivalOf(path)}` : path}`),
        ...damaged.map((path) => after.damaged[path]?.message.replace(/\.$/, '') ?? `${path} is no longer damaged`),
      ]),
    },
  ];
}
