// Takes in files that a designer drops or picks, and adds them to the project as assets.
import type { DragEvent } from 'react';
import { importAsset } from '../../compiler/assets/import-asset.ts';
import { pathsOf } from '../../compiler/project/files.ts';
import { freeName } from '../../compiler/project/names.ts';
import { newId } from '../../compiler/project/paths.ts';
import { lookUp } from '../../compiler/project/project.ts';
import { sameBytes } from '../../compiler/project/storage.ts';
import { reasonOf } from '../../runtime/log.ts';
import { type Edit, editProject, inTurn } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { notify } from '../shell/notices.ts';
import { show } from '../shell/views.ts';

/** A file that the project already has is used again, not added twice. */
async function addition(file: File): Promise<{ id: string; edit: Edit }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const project = currentProject();
  const known = Object.entries(project.settings.assets).find(([, asset]) =>
    sameBytes(lookUp(project.binaries, asset.file), bytes),
  );
  if (known) return { id: known[0], edit: inTurn() };
  const id = newId();
  const asset = await importAsset(file.name, bytes, [
    ...pathsOf(project),
    ...Object.values(project.settings.assets).map(({ file: path }) => path),
  ]);
  const edit = editProject((draft, { settings }) => {
    draft.settings.assets[id] = { ...asset, name: freeName(asset.name, Object.values(settings.assets)) };
    draft.binaries[asset.file] = bytes;
  });
  return { id, edit };
}

/** `followUp` is a further edit for each asset. A file that is refused does not hold up the others. Returns the ids. */
export async function importFiles(
  files: readonly File[],
  followUp: (asset: string) => Edit = () => inTurn(),
): Promise<string[]> {
  const gesture = Symbol('drop');
  const added: string[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    try {
      const { id, edit } = await addition(file);
      if (transact('Add asset', inTurn(edit, followUp(id)), gesture)) added.push(id);
    } catch (error) {
      refusals.push(
        error instanceof DOMException
          ? `${file.name} could not be read. If it is a folder, drop the files in it.`
          : reasonOf(error),
      );
    }
  }
  if (refusals.length > 0) notify('error', refusals.join(' '));
  return added;
}

export async function addFilesAndShow(files: readonly File[]): Promise<void> {
  const [id] = await importFiles(files);
  if (id) show({ kind: 'asset', id });
}

export function chooseFiles(take: (files: File[]) => Promise<unknown>): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    accept: 'image/*,audio/*',
  });
  input.addEventListener('change', () => void take([...(input.files ?? [])]));
  input.click();
}

/** The `onDragOver` of an element that takes dropped files. */
export function allowFiles(event: DragEvent): void {
  if (event.dataTransfer.types.includes('Files')) event.preventDefault();
}

/** Hands a drop's files to `take`, and to no element further out. */
export function takeFiles(
  event: DragEvent,
  take: (files: File[], at: { x: number; y: number }) => Promise<unknown>,
): void {
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  void take([...event.dataTransfer.files], { x: event.clientX, y: event.clientY });
}
