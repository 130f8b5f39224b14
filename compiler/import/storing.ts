// Puts what an import has read into the project. What came from the same file before is replaced, under its own id.
import { formatFor } from '../assets/measure.ts';
import type { Asset, FrameRecord, ImageAsset } from '../project/asset-schema.ts';
import { takenPaths } from '../project/files.ts';
import { freeName } from '../project/names.ts';
import { freePath, newId } from '../project/paths.ts';
import { type DataTable, fileName, type Graph, lookUp } from '../project/project.ts';
import type { Settings } from '../project/schema.ts';
import type { Source } from '../project/schema-terms.ts';
import { sameBytes } from '../project/storage.ts';
import { type Job, refuse } from './job.ts';
import { folded, folderOf } from './sources.ts';

/** A file is known by its name and its folder's. The rest of its path differs from one computer to the next. */
export function sourceAt(path: string, part?: string): Source {
  const file = [fileName(folderOf(path)), fileName(path)].filter(Boolean).join('/').normalize('NFC');
  return part === undefined ? { file } : { file, part };
}

/** Of the things that were imported, those that came from a file. A name alone will do if only one file has it. */
export function fromFile<T extends { source?: Source }>(all: Readonly<Record<string, T>>, file: string): [string, T][] {
  const fileOf = ([, { source }]: [string, T]): string => folded(source?.file ?? '');
  const namesakes = Object.entries(all).filter((entry) => fileName(fileOf(entry)) === folded(fileName(file)));
  const exact = namesakes.filter((entry) => fileOf(entry) === folded(file));
  if (exact.length > 0) return exact;
  if (file.includes('/')) return namesakes.filter((entry) => !fileOf(entry).includes('/'));
  return new Set(namesakes.map(fileOf)).size === 1 ? namesakes : [];
}

export function fromSource<T extends { source?: Source }>(
  all: Readonly<Record<string, T>>,
  { file, part }: Source,
): [string, T] | undefined {
  return fromFile(all, file).find(([, { source }]) => source?.part === part);
}

/** The record without the keys that have no value, as it would be after saving and opening. */
export function tidied<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

/** Whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [one, other] = [a as Record<string, unknown>, b as Record<string, unknown>];
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].every((key) => isSame(one[key], other[key]));
}

export function changeSettings(job: Job, change: Partial<Settings>): void {
  job.project = { ...job.project, settings: { ...job.project.settings, ...change } };
}

export function storeGraph(job: Job, graph: Graph): void {
  const old = lookUp(job.project.graphs, graph.id);
  if (graph.kind === 'scene' || graph.kind === 'object') job.note({ kind: graph.kind, id: graph.id, isNew: !old });
  if (!isSame(old, graph)) job.project = { ...job.project, graphs: { ...job.project.graphs, [graph.id]: graph } };
}

export function storeTable(job: Job, table: DataTable): void {
  const old = lookUp(job.project.tables, table.id);
  job.note({ kind: 'table', id: table.id, isNew: !old });
  if (!isSame(old, table)) job.project = { ...job.project, tables: { ...job.project.tables, [table.id]: table } };
}

/** The id of the tag with a name, which is made if there is none. */
export function tagNamed(job: Job, name: string): string {
  const { tags = {} } = job.project.settings;
  const known = Object.keys(tags).find((id) => folded(tags[id].name) === folded(name));
  if (known) return known;
  const id = newId();
  changeSettings(job, { tags: { ...tags, [id]: { name } } });
  return id;
}

type Without<T, Keys> = { [Key in keyof T as Key extends Keys ? never : Key]: T[Key] };
export type Draft<T extends Asset = Asset> = T extends unknown ? Without<T, 'file'> & { source: Source } : never;

/** The keys that an import has set in an image's frames, each with the frames that it set it in. */
function keysIn(frames: Readonly<Record<string, FrameRecord>> = {}): Record<string, number[]> {
  const keys: Record<string, number[]> = {};
  for (const [frame, shape] of Object.entries(frames))
    for (const key of Object.keys(shape)) (keys[key] ??= []).push(Number(frame));
  return keys;
}

/** What the designer has added to an image stays, unless the file now has something in its place. */
function mergedImage(old: ImageAsset, draft: Draft<ImageAsset>): Partial<ImageAsset> {
  const frames = structuredClone(old.frames ?? {});
  for (const [key, numbers] of Object.entries(old.source?.gave ?? {}))
    for (const frame of Array.isArray(numbers) ? numbers : []) delete lookUp(frames, String(frame))?.[key];
  for (const [frame, shape] of Object.entries(draft.frames ?? {})) frames[frame] = { ...frames[frame], ...shape };
  const shaped = Object.entries(frames).filter(([, shape]) => Object.keys(shape).length > 0);
  const both = <T extends { name: string }>(was: readonly T[] = [], now: readonly T[] = []): T[] | undefined => {
    const names = new Set(now.map(({ name }) => name));
    const all = [...now, ...was.filter(({ name }) => !names.has(name))];
    return all.length > 0 ? all : undefined;
  };
  const animations = draft.animations?.map((animation) => {
    const { events, once } = old.animations?.find(({ name }) => name === animation.name) ?? {};
    return tidied({ ...animation, once: animation.once ?? once, events: events?.slice(0, animation.frames.length) });
  });
  const { grid, margin, spacing, cuts } = draft.grid || draft.cuts ? draft : old;
  return {
    ...{ grid, margin, spacing, cuts, smooth: old.smooth, recipe: undefined },
    animations: both(old.animations, animations),
    terrains: both(old.terrains, draft.terrains),
    frames: shaped.length > 0 ? Object.fromEntries(shaped) : undefined,
  };
}

/** Gives an asset a record and a file's contents. It keeps its path unless those are of another format. */
export function putAsset(job: Job, id: string, record: Draft | Asset, bytes: Uint8Array): void {
  const { project } = job;
  const old = lookUp(project.settings.assets, id);
  const { extension } = formatFor(record as Asset, bytes) ?? refuse(`it is not a whole ${record.kind}`);
  const isShared = Object.entries(project.settings.assets).some(
    ([other, { file }]) => other !== id && file === old?.file,
  );
  const keepsPath = old?.file.endsWith(`.${extension}`) && !isShared;
  const file = old && keepsPath ? old.file : freePath(takenPaths(project), 'assets/', record.name, `.${extension}`);
  const asset = tidied(Object.assign({ name: record.name, kind: record.kind, file }, record, { file })) as Asset;
  job.note({ kind: 'asset', id, isNew: !old });
  if (!sameBytes(lookUp(project.binaries, file), bytes)) {
    const binaries = { ...project.binaries, [file]: bytes };
    if (old && !keepsPath && !isShared) delete binaries[old.file];
    job.project = { ...project, binaries };
  }
  if (!isSame(old, asset)) changeSettings(job, { assets: { ...project.settings.assets, [id]: asset } });
}

/** The asset that a draft would replace: one from the same source, or else one with the same contents and frames. */
export function earlierAsset(
  { project, options, made }: Job,
  draft: Draft,
  bytes: Uint8Array,
): [string, Asset] | undefined {
  const { assets } = project.settings;
  const chosen = made.size === 0 ? lookUp(assets, options.replaces) : undefined;
  if (chosen && chosen.kind !== draft.kind) refuse(`it is no ${chosen.kind}, so it cannot replace ${chosen.name}`);
  const known: [string, Asset] | undefined = chosen
    ? [options.replaces ?? '', chosen]
    : fromSource(assets, draft.source);
  if (known) return known[1].kind === draft.kind ? known : undefined;
  const cutting = ({ grid, cuts, margin, spacing }: Asset | Draft): unknown[] => [grid, cuts, margin, spacing];
  const isPlain = (asset: Asset | Draft): boolean => cutting(asset).every((value) => value === undefined);
  return Object.entries(assets).find(
    ([, asset]) =>
      asset.kind === draft.kind &&
      folded(asset.name) === folded(draft.name) &&
      (isPlain(asset) || isPlain(draft) || isSame(cutting(asset), cutting(draft))) &&
      sameBytes(lookUp(project.binaries, asset.file), bytes),
  );
}

/** Returns the asset's id. */
export function storeAsset(job: Job, given: Draft, bytes: Uint8Array): string {
  const gave = given.kind === 'image' && given.frames ? keysIn(given.frames) : undefined;
  const draft = tidied({ ...given, source: tidied({ ...given.source, gave }) });
  const [id, old] = earlierAsset(job, draft, bytes) ?? [newId()];
  const name = old?.name ?? freeName(draft.name, Object.values(job.project.settings.assets));
  const merged = old?.kind === 'image' && draft.kind === 'image' ? mergedImage(old, draft) : { recipe: undefined };
  const folder = old ? old.folder : job.options.folder || undefined;
  putAsset(job, id, { ...old, ...draft, ...merged, name, folder } as Draft, bytes);
  return id;
}
