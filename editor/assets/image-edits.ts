// Changes to an image's record.
import type { ImageAsset } from '../../compiler/project/schema.ts';
import { editProject } from '../project/edit.ts';
import { transact } from '../project/store.ts';

/** `key` joins the steps of one gesture. */
export function changeImage(label: string, id: string, change: (image: ImageAsset) => void, key?: symbol): void {
  const edit = editProject(({ settings }) => {
    const asset = settings.assets[id];
    if (asset.kind === 'image') change(asset);
  });
  transact(label, edit, key);
}
