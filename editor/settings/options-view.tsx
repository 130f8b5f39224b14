// The options that a player can change, with the project's defaults for them.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { newId } from '../../compiler/project/ids.ts';
import { builtInOptionsOf, LANGUAGE, OPTION, optionsOf, SERVER, VOLUME } from '../../compiler/project/options.ts';
import { freeName } from '../../compiler/project/names.ts';
import { GAME, lookUp, type Project } from '../../compiler/project/project.ts';
import type { Variable } from '../../compiler/project/schema.ts';
import { portOfVariable } from '../../compiler/project/values.ts';
import { addingToName } from '../fields/naming.ts';
import { NameField } from '../fields/typed-field.tsx';
import { ValueField } from '../fields/value-field.tsx';
import { byName } from '../project/edit.ts';
import { removeThing } from '../search/thing-actions.ts';
import { IconButton, Row } from '../shell/controls.tsx';
import { ForgetButton } from './forget-button.tsx';
import { LanguagesCard } from './languages.tsx';
import { changeSettings } from './settings-edits.ts';
import { removeVariable } from './variable-edits.ts';
import { VariableLine } from './variables-view.tsx';

function change(id: string, changes: Partial<Variable>): void {
  changeSettings(
    'Edit option',
    (draft) => {
      const options = (draft.options ??= {});
      options[id] = { ...lookUp(options, id), ...changes };
    },
    `option ${id}`,
  );
}

function Default({ id, option }: { id: string; option: Variable }): ReactNode {
  const port = portOfVariable(option);
  return (
    <ValueField
      graph={GAME}
      port={port}
      label={option.name}
      value={port.default}
      onChange={(value) => change(id, { value })}
    />
  );
}

export function OptionsView({ project }: { project: Project }): ReactNode {
  const options = optionsOf(project);
  const builtIns = builtInOptionsOf(project);
  const own = byName(options).filter(([id]) => !lookUp(builtIns, id));
  const add = (option: Variable): void =>
    change(newId(), { ...option, name: freeName(option.name, Object.values(options)) });
  return (
    <section className="page">
      <h2>Options</h2>
      <p className="hint">
        These are the defaults. A game reads and changes an option with Get, Set, Add To and Toggle, and the player's
        browser remembers the choice. So it does for keys that are changed with Rebind.
      </p>
      <div className="card">
        <h3>Sound and picture</h3>
        {Object.keys(builtIns)
          .filter((id) => id !== LANGUAGE && id !== SERVER)
          .map((id) => (
            <Row key={id} label={options[id].name}>
              <Default id={id} option={options[id]} />
            </Row>
          ))}
        {own.flatMap(([id, option]) =>
          option.bus ? (
            <div key={id} className="line">
              <NameField label="Bus name" value={option.name} onChange={(name) => change(id, { name })} />
              <Default id={id} option={option} />
              <IconButton
                icon={Trash2}
                label={`Remove ${option.name}`}
                onClick={() =>
                  removeThing({ kind: 'variable', id: OPTION + id }, option.name, removeVariable(GAME, OPTION + id))
                }
              />
            </div>
          ) : (
            []
          ),
        )}
        <button
          type="button"
          title="Another volume for sounds to go through"
          onClick={addingToName(() => add({ ...VOLUME, name: 'Voice volume', bus: true }))}
        >
          Add bus
        </button>
      </div>
      <LanguagesCard project={project}>
        {lookUp(options, LANGUAGE) && (
          <Row label="Language">
            <Default id={LANGUAGE} option={options[LANGUAGE]} />
          </Row>
        )}
      </LanguagesCard>
      {lookUp(options, SERVER) && (
        <div className="card">
          <h3>Online play</h3>
          <Row label="Server">
            <Default id={SERVER} option={options[SERVER]} />
          </Row>
          <p className="hint">
            Where <code>wirecade serve</code> runs, such as play.example.com. With none, it is where the game's page
            came from.
          </p>
        </div>
      )}
      <div className="card">
        <h3>The game's own</h3>
        {own.map(
          ([id, option]) =>
            !option.bus && <VariableLine key={id} graph={project.graphs[GAME]} id={OPTION + id} variable={option} />,
        )}
        <button type="button" onClick={addingToName(() => add({ name: 'option', type: 'boolean' }))}>
          Add option
        </button>
      </div>
      <ForgetButton />
    </section>
  );
}
