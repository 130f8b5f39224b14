// Copies an asset of the starter set into the project.
import { sameBytes } from '../../compiler/bytes.ts';
import { takenPaths } from '../../compiler/project/files.ts';
import { freeName } from '../../compiler/project/names.ts';
import { freePath, newId } from '../../compiler/project/paths.ts';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import { byName, type Edit, editProject } from '../project/edit.ts';
import { currentProject, transact, useHistory } from '../project/store.ts';
import type { Offer } from './offer.ts';
import type { Starter } from './starter-set.ts';

/** One that has been renamed is still the copy. One that has been drawn on is the designer's own. */
function copyIn({ settings, binaries }: Project, { bytes }: Starter): string | undefined {
  return byName(settings.assets).find(([, { file }]) => sameBytes(lookUp(binaries, file), bytes))?.[0];
}

/** An image and a sound are never in one list, so both can be called "coin". */
function addCopy(id: string, { asset, bytes }: Starter, folder?: string): Edit {
  return editProject((draft, project) => {
    const rivals = Object.values(project.settings.assets).filter(({ kind }) => kind === asset.kind);
    const name = freeName(asset.name, rivals);
    const file = freePath(takenPaths(project), 'assets/', name, asset.file.slice(asset.file.lastIndexOf('.')));
    draft.settings.assets[id] = { ...structuredClone(asset), name, file, ...(folder && { folder }) };
    draft.binaries[file] = bytes;
  });
}

export function pickStarter(starter: Starter, { folder, take }: Offer): void {
  const known = copyIn(currentProject(), starter);
  if (known) return take(known, starter);
  const id = newId();
  if (!transact(`Add ${starter.asset.name}`, addCopy(id, starter, folder))) return;
  // A field makes its own step. Without that, the copy's step undoes both.
  const { past } = useHistory.getState();
  take(id, starter);
  useHistory.setState({ past });
}
