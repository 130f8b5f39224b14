// Stores an asset. One that came from the same file before is replaced under its own id, and keeps what the designer added.
import * as z from 'zod';
import { formatFor } from '../assets/measure.ts';
import { alike, tidied, unlessEmpty } from '../plain-data.ts';
import type { Asset, ImageAsset } from '../project/asset-schema.ts';
import { takenPaths } from '../project/files.ts';
import { freeName } from '../project/names.ts';
import { freePath } from '../project/paths.ts';
import { fileName, lookUp } from '../project/project.ts';
import type { Source } from '../project/schema-terms.ts';
import { sameBytes } from '../bytes.ts';
import { newId } from '../project/ids.ts';
import { type Job, refuse } from './job.ts';
import { folded } from './sources.ts';
import { changeSettings } from './storing.ts';

type Without<T, Keys> = { [Key in keyof T as Key extends Keys ? never : Key]: T[Key] };
export type Draft<T extends Asset = Asset> = T extends unknown ? Without<T, 'file'> & { source: Source } : never;

const names = z.array(z.string()).optional();
/** What a file gave an image: for each key of a frame, the frames that it set it in, and the names of the rest. */
const given = z
  .object({
    frames: z.record(z.string(), z.array(z.int())).optional(),
    animations: names,
    terrains: names,
    points: names,
    key: z.string().optional(),
    /** Where each of the files that it was stitched from lies in it. */
    pictures: z.record(z.string(), z.tuple([z.int(), z.int(), z.int(), z.int()])).optional(),
  })
  .catch(() => ({}));

export function givenTo({ source }: { source?: Source }): z.output<typeof given> {
  return given.parse(source?.gave);
}

function gaveOf(draft: Draft<ImageAsset>): Source['gave'] {
  const frames: Record<string, number[]> = {};
  for (const [frame, shape] of Object.entries(draft.frames ?? {}))
    for (const key of Object.keys(shape)) (frames[key] ??= []).push(Number(frame));
  const gave = tidied({
    ...draft.source.gave,
    frames: draft.frames && frames,
    animations: draft.animations?.map(({ name }) => name),
    terrains: draft.terrains?.map(({ name }) => name),
    points: draft.points && Object.keys(draft.points),
  });
  return unlessEmpty(gave);
}

/** What the last import gave goes. What the designer has added stays, unless the file now has something in its place. */
function mergedImage(old: ImageAsset, draft: Draft<ImageAsset>): Partial<ImageAsset> {
  const [gave, frames] = [givenTo(old), structuredClone(old.frames ?? {})];
  for (const [key, numbers] of Object.entries(gave.frames ?? {}))
    for (const frame of numbers) delete lookUp(frames, String(frame))?.[key];
  for (const [frame, shape] of Object.entries(draft.frames ?? {})) frames[frame] = { ...frames[frame], ...shape };
  const some = <T>(entries: [string, T][]): Record<string, T> | undefined => unlessEmpty(Object.fromEntries(entries));
  const both = <T extends { name: string }>(
    was: readonly T[] = [],
    stale: readonly string[] = [],
    now: readonly T[] = [],
  ): T[] | undefined => {
    const gone = new Set([...stale, ...now.map(({ name }) => name)]);
    return unlessEmpty([...now, ...was.filter(({ name }) => !gone.has(name))]);
  };
  const animations = draft.animations?.map((animation) => {
    const {
      events,
      once,
      tag,
      name = animation.name,
    } = old.animations?.find((one) => (one.tag ?? one.name) === animation.name) ?? {};
    return tidied({
      ...animation,
      name,
      tag,
      once: animation.once ?? once,
      events: events?.slice(0, animation.frames.length),
    });
  });
  const { grid, margin, spacing, cuts } = draft;
  return {
    grid,
    margin,
    spacing,
    cuts,
    smooth: old.smooth,
    animations: both(old.animations, gave.animations, animations),
    terrains: both(old.terrains, gave.terrains, draft.terrains),
    points: some([
      ...Object.entries(old.points ?? {}).filter(([name]) => !gave.points?.includes(name)),
      ...Object.entries(draft.points ?? {}),
    ]),
    frames: some(Object.entries(frames).filter(([, shape]) => Object.keys(shape).length > 0)),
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
  if (!alike(old, asset)) changeSettings(job, { assets: { ...project.settings.assets, [id]: asset } });
}

const isPlain = ({ grid, cuts }: Asset | Draft): boolean => !grid && !cuts;
const makerOf = ({ source }: Asset | Draft): string => folded(fileName(source?.by ?? ''));

/** The asset that a draft replaces. An image that another file has cut up is that file's. */
export function earlierAsset(job: Job, draft: Draft): [string, Asset] | undefined {
  const { assets } = job.project.settings;
  const { replaces = '' } = job.options;
  const chosen = job.made.size === 0 ? lookUp(assets, replaces) : undefined;
  if (chosen && chosen.kind !== draft.kind) refuse(`it is no ${chosen.kind}, so it cannot replace ${chosen.name}`);
  if (chosen) return [replaces, chosen];
  const all = job.fromFile(assets, draft.source.file).filter(([, { kind }]) => kind === draft.kind);
  return (
    all.find(([, asset]) => asset.source?.part === draft.source.part && makerOf(asset) === makerOf(draft)) ??
    all.find(
      ([, asset]) =>
        makerOf(asset) === '' && asset.source?.part === undefined && (isPlain(asset) || alike(asset.grid, draft.grid)),
    )
  );
}

/** One that already is all that the draft says, such as a tileset that two maps each hold. */
function twinOf({ project }: Job, draft: Draft, bytes: Uint8Array): string | undefined {
  const said = ({ grid, cuts, margin, spacing, tileOffset, frames, animations, bitmap }: Asset | Draft): unknown[] => [
    grid,
    cuts,
    margin,
    spacing,
    tileOffset,
    frames,
    animations,
    bitmap,
  ];
  const isNamesake = (asset: Asset): boolean =>
    folded(asset.name) === folded(draft.name) ||
    (asset.source?.part === draft.source.part && fileName(asset.source?.file ?? '') === fileName(draft.source.file));
  return Object.entries(project.settings.assets).find(
    ([, asset]) =>
      asset.kind === draft.kind &&
      isNamesake(asset) &&
      alike(said(asset), said(draft)) &&
      sameBytes(lookUp(project.binaries, asset.file), bytes),
  )?.[0];
}

/** Returns the asset's id. */
export function storeAsset(job: Job, written: Draft, bytes: Uint8Array): string {
  const draft = tidied({
    ...written,
    source: tidied({ ...written.source, gave: written.kind === 'image' ? gaveOf(written) : undefined }),
  });
  const [id, old] = earlierAsset(job, draft) ?? [newId()];
  const twin = old ? undefined : twinOf(job, draft, bytes);
  if (twin) {
    job.note({ kind: 'asset', id: twin, isNew: false });
    return twin;
  }
  const { assets } = job.project.settings;
  const name = old?.name ?? freeName(draft.name, Object.values(assets));
  let merged: Partial<ImageAsset> = {};
  // A plain image brings new pixels, and says nothing of how they are cut.
  if (old?.kind === 'image' && draft.kind === 'image')
    merged = isPlain(draft)
      ? { smooth: old.smooth, source: { ...old.source, file: draft.source.file } }
      : mergedImage(old, draft);
  const isUnchanged = job.options.unchanged?.some((path) => job.sourceAt(path).file === draft.source.file);
  const areAllUnchanged = job.companions.every(({ path }) => job.options.unchanged?.includes(path));
  const present =
    isUnchanged && (areAllUnchanged || !draft.source.gave?.pictures)
      ? lookUp(job.project.binaries, old?.file)
      : undefined;
  const folder = old ? old.folder : job.options.folder || undefined;
  putAsset(job, id, { ...old, ...draft, ...merged, name, folder, recipe: undefined } as Draft, present ?? bytes);
  return id;
}
