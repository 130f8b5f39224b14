// What changed between two versions of a project, in a designer's words.
import { sameBytes } from '../bytes.ts';
import { isConflict } from '../merge/conflicts.ts';
import type { Asset } from '../project/asset-schema.ts';
import { optionsOf } from '../project/options.ts';
import {
  type DataTable,
  fileName,
  type Graph,
  lookUp,
  type Project,
  replayName,
  replaysOf,
  SETTINGS_FILE,
  scriptsOf,
} from '../project/project.ts';
import type { RecordKind } from '../project/schema.ts';
import { graphChanges } from './graph-changes.ts';
import {
  abridged,
  alike,
  became,
  counted,
  fieldChanges,
  keysOf,
  listed,
  namedChanges,
  paired,
  shown,
} from './phrases.ts';
import { sceneChanges } from './scene-changes.ts';

export interface Difference {
  /** An object, a scene, a table or a script by its name, or a page of the settings. */
  readonly subject: string;
  readonly changes: readonly string[];
}

type Both = [before: Project, after: Project];

/** "Hero: jump height 56 -> 64; added Sound" */
export function lineOf({ subject, changes }: Difference): string {
  return `${subject}: ${changes.join('; ')}`;
}

/** What is in a damaged file has been neither added nor removed. */
function comings<T extends { file: string }>(
  [before, after]: Both,
  old: Record<string, T>,
  now: Record<string, T>,
  noun: string,
  nameOf: (one: T) => string,
): string[] {
  const { added, removed } = paired(old, now);
  const names = (all: [string, T][], { damaged }: Project): string[] =>
    all.flatMap(([, one]) => (lookUp(damaged, one.file) ? [] : [nameOf(one)]));
  return [...listed('added', names(added, before), noun), ...listed('removed', names(removed, after), noun)];
}

function ofGraphs(both: Both): Difference[] {
  const [before, after] = both;
  const ofKind = ({ graphs }: Project, kind: Graph['kind']): Project['graphs'] =>
    Object.fromEntries(Object.entries(graphs).filter(([, graph]) => graph.kind === kind));
  const isSound = ({ file }: Graph): boolean => both.every(({ damaged }) => !lookUp(damaged, file));
  const edited = paired(before.graphs, after.graphs).changed.filter(([, a, b]) => a.kind === b.kind && isSound(b));
  return [
    ...edited.map(([, a, b]) => ({
      subject: b.kind === 'game' ? 'States and tasks' : b.name,
      changes: [
        ...(a.kind === 'scene' && b.kind === 'scene'
          ? sceneChanges([
              { project: before, graph: a },
              { project: after, graph: b },
            ])
          : []),
        ...graphChanges([
          { project: before, graph: a },
          { project: after, graph: b },
        ]),
      ],
    })),
    ...Object.entries({ Objects: 'object', Scenes: 'scene', Subgraphs: 'subgraph' } as const).map(
      ([subject, kind]) => ({
        subject,
        changes: comings(both, ofKind(before, kind), ofKind(after, kind), kind, ({ name }) => name),
      }),
    ),
  ];
}

function tableChanges(before: DataTable, after: DataTable): string[] {
  const { added, removed, changed } = paired(before.rows, after.rows);
  const places = Object.keys(after.rows).sort((a, b) => after.rows[a].order - after.rows[b].order);
  const cells = changed.flatMap(([id, a, b]) =>
    keysOf(a.set, b.set).flatMap((key) => {
      const field = lookUp(after.fields, key);
      const [from, to] = [a, b].map(({ set }) => lookUp(set, key) ?? field?.value);
      return field && !alike(from, to)
        ? [became(`row ${places.indexOf(id) + 1} ${field.name}`, shown(from), shown(to))]
        : [];
    }),
  );
  return [
    ...(before.name === after.name ? [] : [`renamed from ${before.name}`]),
    ...namedChanges(before.fields, after.fields, 'column'),
    ...abridged(cells),
    ...(added.length > 0 ? [`added ${counted(added.length, 'row')}`] : []),
    ...(removed.length > 0 ? [`removed ${counted(removed.length, 'row')}`] : []),
    ...(changed.some(([, a, b]) => a.order !== b.order) ? ['reordered its rows'] : []),
    ...fieldChanges(before, after, ['file', 'name', 'fields', 'rows']),
  ];
}

/** The stretch from the first line that differs to the last. */
function lineChanges(before: string, after: string): string[] {
  if (before === after) return [];
  const [a, b] = [before.split('\n'), after.split('\n')];
  let [first, kept] = [0, 0];
  while (a[first] === b[first]) first++;
  while (kept < Math.min(a.length, b.length) - first && a.at(-1 - kept) === b.at(-1 - kept)) kept++;
  const [gone, come] = [a.length - first - kept, b.length - first - kept];
  const stretch = (count: number): string =>
    count === 1 ? `line ${first + 1}` : `lines ${first + 1} to ${first + count}`;
  return [come === 0 ? `removed ${stretch(gone)}` : `${gone === 0 ? 'added' : 'changed'} ${stretch(come)}`];
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function ofTexts(both: Both): Difference[] {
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

function ofFiles([before, after]: Both): Difference[] {
  const [old, now] = [before, after].map(({ settings }) => settings.assets);
  const redone = (kind: Asset['kind']): string[] =>
    Object.entries(now).flatMap(([id, asset]) => {
      const was = lookUp(old, id);
      return was &&
        asset.kind === kind &&
        !sameBytes(lookUp(before.binaries, was.file), lookUp(after.binaries, asset.file))
        ? [asset.name]
        : [];
    });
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
      changes: [
        ...listed('repainted', redone('image'), 'image'),
        ...listed('replaced', [...redone('sound'), ...redone('font')], 'file'),
      ],
    },
    {
      subject: 'Files',
      changes: abridged([
        ...loose.map((path) => `${verbOf(path)} ${isConflict(path) ? 'the other version ' : ''}${path}`),
        ...damaged.map((path) => after.damaged[path]?.message.replace(/\.$/, '') ?? `${path} is no longer damaged`),
      ]),
    },
  ];
}

const PAGES = ['inputs', 'variables', 'options', 'tags', 'messages', 'assets', 'scripts', 'levels', 'icon'];

function ofSettings(both: Both): Difference[] {
  if (both.some(({ damaged }) => lookUp(damaged, SETTINGS_FILE))) return [];
  const [a, b] = both.map(({ settings }) => settings);
  const bare = true;
  const picked = (label: 'levels' | 'icon'): string[] => {
    const [from, to] = both.map(
      ({ settings, graphs }) =>
        [settings[label] ?? []]
          .flat()
          .map((id) => (lookUp(graphs, id) ?? lookUp(settings.assets, id))?.name ?? 'something missing')
          .join(', ') || 'none',
    );
    return alike(a[label], b[label]) ? [] : [became(label, from, to)];
  };
  const ofMessage = (old: RecordKind, now: RecordKind, prefix: string): string[] =>
    namedChanges(old.fields, now.fields, `${prefix}field`);
  const ofAsset = (old: Asset, now: Asset, prefix: string): string[] =>
    fieldChanges(old, now, old.name === now.name ? [] : ['name', 'file'], prefix);
  return Object.entries({
    Assets: namedChanges(a.assets, b.assets, 'asset', { bare, inner: ofAsset }),
    Inputs: namedChanges(a.inputs, b.inputs, 'input', { bare }),
    Variables: namedChanges(a.variables, b.variables, 'variable', { bare }),
    Options: namedChanges(optionsOf(a), optionsOf(b), 'option', { bare }),
    Tags: namedChanges(a.tags, b.tags, 'tag', { bare }),
    Messages: namedChanges(a.messages, b.messages, 'message', { bare, inner: ofMessage }),
    Settings: [...fieldChanges(a, b, PAGES), ...picked('levels'), ...picked('icon')],
  }).map(([subject, changes]) => ({ subject, changes: abridged(changes) }));
}

/** Things are matched by their ids, so one that was renamed is still itself. How a file is laid out does not count. */
export function differences(...both: Both): Difference[] {
  const [before, after] = both;
  const [[assets, files], [assetRecords, ...settings]] = [ofFiles(both), ofSettings(both)];
  return [
    ...ofGraphs(both),
    ...paired(before.tables, after.tables).changed.map(([, a, b]) => ({
      subject: b.name,
      changes: tableChanges(a, b),
    })),
    { subject: 'Tables', changes: comings(both, before.tables, after.tables, 'table', ({ name }) => name) },
    ...ofTexts(both),
    { ...assets, changes: [...assets.changes, ...(assetRecords?.changes ?? [])] },
    ...settings,
    files,
  ].filter(({ changes }) => changes.length > 0);
}
