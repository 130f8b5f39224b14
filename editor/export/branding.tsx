// The title and the icon that players see.
import type { ReactNode } from 'react';
import { GAME, type Project } from '../../compiler/project/project.ts';
import { Picker } from '../fields/pickers.tsx';
import { NameField } from '../fields/typed-field.tsx';
import { changeSettings } from '../settings/settings-edits.ts';
import { Row } from '../shell/controls.tsx';

export function Branding({ settings }: Pick<Project, 'settings'>): ReactNode {
  const change = (changes: object): void => changeSettings('Edit settings', (draft) => Object.assign(draft, changes));
  return (
    <>
      <Row label="Title">
        <NameField label="Title" value={settings.title} onChange={(title) => change({ title })} />
      </Row>
      <Row label="Icon" hint="An image's first frame, for the browser's tab and the loading screen of an export.">
        <Picker
          graph={GAME}
          port={{ type: 'image', none: 'a play button' }}
          label="Icon"
          value={settings.icon ?? null}
          onChange={(icon) => change({ icon: icon ?? undefined })}
        />
      </Row>
    </>
  );
}
