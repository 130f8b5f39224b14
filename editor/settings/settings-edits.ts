// Changes to the project's settings, as the pages that show them make them.
import type { Settings } from '../../compiler/project/schema.ts';
import { editProject } from '../project/edit.ts';
import { transact } from '../project/store.ts';

/** `key` joins the steps of typing into one. */
export function changeSettings(label: string, change: (settings: Settings) => void, key?: string): void {
  transact(
    label,
    editProject((draft) => change(draft.settings)),
    key,
  );
}
