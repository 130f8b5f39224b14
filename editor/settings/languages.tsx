// The card that gives a game its table of translations, and keeps that up with the game's texts.
import type { ReactNode } from 'react';
import { newId } from '../../compiler/project/ids.ts';
import { GAME, lookUp, type Project } from '../../compiler/project/project.ts';
import { Picker } from '../fields/pickers.tsx';
import { transact } from '../project/store.ts';
import { Row } from '../shell/controls.tsx';
import { show } from '../shell/views.ts';
import { changeSettings } from './settings-edits.ts';
import { addTranslations, collectTexts, missingTexts } from './translation-edits.ts';

function add(): void {
  const id = newId();
  if (transact('Add translations', addTranslations(id))) show({ kind: 'table', id });
}

export function LanguagesCard({ project, children }: { project: Project; children: ReactNode }): ReactNode {
  const table = lookUp(project.tables, project.settings.translations);
  const missing = table ? missingTexts(project).length : 0;
  const pick = (id: unknown): void =>
    changeSettings('Pick translations', (draft) => (draft.translations = (id as string | null) ?? undefined));
  return (
    <div className="card">
      <h3>Languages</h3>
      <p className="hint">
        A table's first column has the game's texts as they are written, and each further column has them in the
        language that it is named after. Texts are then shown in the player's Language, which a Toggle can change.
      </p>
      <Row label="Translations">
        <Picker graph={GAME} port={{ type: 'table' }} label="Translations" value={table?.id ?? null} onChange={pick} />
      </Row>
      {children}
      <div className="line">
        <button type="button" onClick={table ? () => show({ kind: 'table', id: table.id }) : add}>
          {table ? `Open ${table.name}` : "Make a table of the game's texts"}
        </button>
        {missing > 0 && (
          <button type="button" onClick={() => transact('Collect texts', collectTexts)}>
            Add the {missing === 1 ? 'text' : `${missing} texts`} that it lacks
          </button>
        )}
      </div>
    </div>
  );
}
