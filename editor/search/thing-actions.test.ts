import { afterEach, expect, test, vi } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { currentProject, openProject, transact } from '../project/store.ts';
import { usePopup } from '../shell/popups.ts';
import { addScene, removeItem } from '../tree/tree-edits.ts';
import { removeThing } from './thing-actions.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  usePopup.setState({ popup: undefined });
});

test.each([
  ['that only its own spare state uses goes at once', {}, []],
  ['whose state is in use is asked about', { go: ['state/go-to', { state: 'own' }] }, ['State Cave']],
])('a scene %s', (_, more, asked) => {
  vi.stubGlobal('document', { activeElement: null });
  const nodes = { playing: ['state/state', { name: 'Playing' }], ...more };
  openProject(projectFrom({ game: { nodes } }));
  transact('Add', addScene('cave', 'Cave', 'own'));
  removeThing({ kind: 'graph', id: 'cave' }, 'Cave', removeItem('scene', 'cave'));
  expect(usePopup.getState().popup?.uses.map(({ what }) => what) ?? []).toEqual(asked);
  expect('cave' in currentProject().graphs).toBe(asked.length > 0);
});
