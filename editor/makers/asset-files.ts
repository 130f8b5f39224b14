// Edits that put what a maker has made, or a copy from the starter set, into the project.
import type { Asset } from '../../compiler/project/asset-schema.ts';
import { takenPaths } from '../../compiler/project/files.ts';
import { freeName } from '../../compiler/project/names.ts';
import { freePath } from '../../compiler/project/paths.ts';
import { lookUp } from '../../compiler/project/project.ts';
import { type Edit, editProject } from '../project/edit.ts';

const EXTENSIONS = { image: '.png', sound: '.wav' } as const;

/** The record of an image or a sound that has no file yet. */
export type Unfiled<Made = Exclude<Asset, { kind: 'font' }>> = Made extends unknown
  ? { [Key in keyof Made as Exclude<Key, 'file'>]: Made[Key] }
  : never;

/** An image and a sound are never in one list, so both can be called "coin". */
export function addAsset(
  id: string,
  asset: Unfiled,
  bytes: Uint8Array,
  extension: string = EXTENSIONS[asset.kind],
): Edit {
  return editProject((draft, project) => {
    const rivals = Object.values(project.settings.assets).filter(({ kind }) => kind === asset.kind);
    const name = freeName(asset.name, rivals);
    const file = freePath(takenPaths(project), 'assets/', name, extension);
    draft.settings.assets[id] = { ...asset, name, file };
    draft.binaries[file] = bytes;
  });
}

/**
 * Gives an image a PNG or a sound a WAV, and changes its record. `undefined` takes a value away. The asset gets a new
 * file if another asset shares its old one, or if that was of another format.
 */
export function rewrite(id: string, bytes: Uint8Array, changes: Partial<Unfiled> = {}): Edit {
  return editProject((draft, project) => {
    const asset = lookUp(project.settings.assets, id);
    if (!asset || asset.kind === 'font') return;
    const extension = EXTENSIONS[asset.kind];
    const isShared = Object.entries(project.settings.assets).some(
      ([key, { file }]) => key !== id && file === asset.file,
    );
    const stays = !isShared && asset.file.toLowerCase().endsWith(extension);
    const file = stays ? asset.file : freePath(takenPaths(project), 'assets/', asset.name, extension);
    if (!stays && !isShared) delete draft.binaries[asset.file];
    draft.binaries[file] = bytes;
    // Settings that stay the same object spare the compiler all its work on graphs.
    for (const [key, value] of Object.entries({ ...changes, file })) {
      if (value === undefined) delete draft.settings.assets[id][key];
      else if (value !== asset[key]) draft.settings.assets[id][key] = value;
    }
  });
}
