// Copies an asset of the starter set into the project.
import { sameBytes } from '../../compiler/bytes.ts';
import { newId } from '../../compiler/project/ids.ts';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import { addAsset } from '../makers/asset-files.ts';
import { byName } from '../project/edit.ts';
import { currentProject, transact, useHistory } from '../project/store.ts';
import type { Offer } from './offer.ts';
import type { Starter } from './starter-set.ts';

/** One that has been renamed is still the copy. One that has been drawn on is the designer's own. */
function copyIn({ settings, binaries }: Project, { bytes }: Starter): string | undefined {
  return byName(settings.assets).find(([, { file }]) => sameBytes(lookUp(binaries, file), bytes))?.[0];
}

export function pickStarter(starter: Starter, { folder, take }: Offer): void {
  const known = copyIn(currentProject(), starter);
  if (known) return take(known, starter);
  const [id, { asset, bytes }] = [newId(), starter];
  const record = { ...structuredClone(asset), ...(folder && { folder }) };
  const extension = asset.file.slice(asset.file.lastIndexOf('.'));
  if (!transact(`Add ${asset.name}`, addAsset(id, record, bytes, extension))) return;
  // A field makes its own step. Without that, the copy's step undoes both.
  const { past } = useHistory.getState();
  take(id, starter);
  useHistory.setState({ past });
}
