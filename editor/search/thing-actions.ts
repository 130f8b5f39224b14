// What can be done to anything that has a name: finding its uses, renaming it, and removing it with a warning.
import { create } from 'zustand';
import { lookUp } from '../../compiler/project/project.ts';
import type { Edit } from '../project/edit.ts';
import { currentProject, transact, useHistory } from '../project/store.ts';
import { notify } from '../shell/notices.ts';
import { openPopup } from '../shell/popups.ts';
import { useViews } from '../shell/views.ts';
import { isMentionOf, type Mention, type Thing } from './mentions.ts';
import { type Named, thingsIn } from './things.ts';
import { type Use, usesOf } from './uses.ts';

/** What the Uses tab is about. Its list follows the project. */
export const useSought = create<{ thing?: Thing; name: string }>(() => ({ name: '' }));

export function namedAs(mention: Mention): Named | undefined {
  return thingsIn(currentProject()).find((thing) => isMentionOf(mention, thing));
}

/** It follows a rename. What has been removed keeps the name that it had. */
export function useSoughtName(): string {
  const { thing, name } = useSought();
  return useHistory(() => (thing && namedAs(thing)?.name) ?? name);
}

export function findUses(thing: Thing, name: string): void {
  useSought.setState({ thing, name });
  useViews.setState({ lower: 'uses' });
}

export function askForName({ name, about, rename }: Named): void {
  if (rename)
    openPopup({
      kind: 'name',
      label: `Rename the ${about}`,
      name,
      take: (next) => transact(`Rename ${name}`, rename(next)),
    });
  else notify('info', `${name} is built in, and keeps its name.`);
}

/** Does it at once if nothing uses what goes, and otherwise lists the uses and asks. */
export function confirmRemoval(name: string, uses: readonly Use[], remove: () => void): void {
  if (uses.length === 0) remove();
  else openPopup({ kind: 'removal', name, uses, remove });
}

export function removeThing(thing: Thing, name: string, edit: Edit): void {
  // What cannot be removed is not asked about.
  if (!transact(`Remove ${name}`, (project) => (edit(project), project))) return;
  const left = Object.values(edit(currentProject()).graphs);
  // A node that goes with the thing, as a scene's spare state does, is no reason to ask.
  const stays = ({ place: { file, node } }: Use): boolean =>
    !node || left.some((graph) => graph.file === file && lookUp(graph.nodes, node));
  confirmRemoval(name, usesOf(currentProject(), [thing]).filter(stays), () => {
    if (transact(`Remove ${name}`, edit)) notify('info', `Removed ${name}. Undo brings it back.`);
  });
}
