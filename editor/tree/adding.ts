// Adds one of the things that the tree lists, and opens it.
import { create } from 'zustand';
import { newId } from '../../compiler/project/ids.ts';
import { addTable } from '../data/record-edits.ts';
import { addEffect, EFFECT_NAMES } from '../effects/effect-edits.ts';
import type { Edit } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { addScreen, SCREENS } from '../screens/screen-edits.ts';
import { addScript } from '../script/script-edits.ts';
import type { Entry } from '../shell/popups.ts';
import { show, showScript } from '../shell/views.ts';
import { addSubgraph } from '../subgraphs/subgraph-edits.ts';
import { addObject, addScene, type ItemKind, isGraph } from './tree-edits.ts';

const ADDERS = {
  object: addObject,
  scene: addScene,
  subgraph: addSubgraph,
  effect: addEffect,
  table: addTable,
  script: addScript,
};

/** The item whose name is being typed in the tree: "KIND ID". */
export const useRenaming = create<{ item?: string }>(() => ({}));

export function openItem(kind: ItemKind, id: string): void {
  if (kind === 'script') showScript(id);
  else show({ kind: isGraph(kind) && kind !== 'scene' ? 'graph' : kind, id });
}

export function addItem(kind: keyof typeof ADDERS, edit: (id: string) => Edit = ADDERS[kind]): void {
  const id = newId();
  if (!transact(`Add ${kind}`, edit(id))) return;
  openItem(kind, id);
  if (kind !== 'script') useRenaming.setState({ item: `${kind} ${id}` });
}

/** For menus and the palette. */
export function readyMade(kind: 'effect' | 'screen'): Entry[] {
  return (kind === 'effect' ? EFFECT_NAMES : SCREENS).map((name) => ({
    title: `Add the ${name} ${kind}`,
    run() {
      const id = newId();
      if (transact(`Add ${kind}`, (kind === 'effect' ? addEffect : addScreen)(id, name))) show({ kind: 'graph', id });
    },
  }));
}
