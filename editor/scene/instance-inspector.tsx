// One placed instance: where it is, and the variables and settings that it overrides.
import type { ReactNode } from 'react';
import { type Field, settingsIn, variablesIn } from '../../compiler/check/references.ts';
import { flatten } from '../../compiler/flatten/flatten.ts';
import { layersOf, lookUp, type Project, type Scene } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import { Override } from '../fields/override.tsx';
import { NumberField, PairField } from '../fields/typed-field.tsx';
import { hasField } from '../fields/value-field.tsx';
import { fedIn } from '../graph/looks.ts';
import { setOrClear } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { Row } from '../shell/controls.tsx';
import { show } from '../shell/views.ts';
import { editInstance } from './scene-edits.ts';
import { setTool } from './tools.ts';

interface Props {
  readonly project: Project;
  readonly scene: Scene;
  readonly id: string;
}

function change({ scene, id }: Props, key: string, edit: (instance: Instance) => void): void {
  transact('Edit instance', editInstance(scene.id, id, edit), `${id} ${key}`);
}

function InstanceOverride({ field, ...props }: Props & { field: Field }): ReactNode {
  const { project, scene, id } = props;
  const { id: key, name, port } = field;
  const value = lookUp(scene.instances[id].set, key);
  const linked = lookUp(scene.instances, value);
  return (
    <Override
      field={field}
      value={value}
      onChange={(next) => change(props, key, (instance) => setOrClear(instance, key, next))}
    >
      {port.type === 'instance' && (
        <button
          type="button"
          aria-label={`Pick ${name} in the scene`}
          onClick={() => setTool({ kind: 'link', instance: id, key })}
        >
          {linked ? `${lookUp(project.graphs, linked.object)?.name} at ${linked.at.join(', ')}` : 'Pick in the scene'}
        </button>
      )}
    </Override>
  );
}

export function InstanceInspector(props: Props): ReactNode {
  const { project, scene, id } = props;
  const { object: objectId, at, angle = 0, layer, player = 1, set = {} } = scene.instances[id];
  const object = lookUp(project.graphs, objectId);
  const { players = 1 } = project.settings;
  const editable = ({ port }: Field): boolean => hasField(port) || port.type === 'instance';
  const variables = object
    ? variablesIn(project, object).filter(
        (field) => editable(field) && (field.variable?.exposed || Object.hasOwn(set, field.id)),
      )
    : [];
  const fed = object && fedIn(flatten(project, object));
  const settings = object ? settingsIn(project, object).filter((field) => editable(field) && !fed?.has(field.id)) : [];
  const overrides = (fields: Field[]): ReactNode =>
    fields.map((field) => <InstanceOverride key={field.id} {...props} field={field} />);
  return (
    <>
      <Row label="Position">
        <PairField
          label="Position"
          value={at}
          onChange={(next) => change(props, 'at', (instance) => Object.assign(instance, { at: next }))}
        />
      </Row>
      <Row label="Angle" hint="Degrees, clockwise.">
        <NumberField
          label="Angle"
          value={angle}
          onChange={(next) => change(props, 'angle', (instance) => (instance.angle = next || undefined))}
        />
      </Row>
      <Row label="Layer">
        <select
          className="field"
          aria-label="Layer"
          value={lookUp(scene.layers, layer) ? layer : ''}
          onChange={({ target }) =>
            change(props, 'layer', (instance) => Object.assign(instance, { layer: target.value }))
          }
        >
          <option value="" hidden>
            the backmost
          </option>
          {layersOf(scene).map(([key, { name }]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </Row>
      {players > 1 && (
        <Row label="Player" hint="Whose controls its Input nodes read.">
          <NumberField
            label="Player"
            whole
            min={1}
            max={players}
            value={player}
            onChange={(next) => change(props, 'player', (instance) => (instance.player = next > 1 ? next : undefined))}
          />
        </Row>
      )}
      {overrides(variables)}
      {settings.length > 0 && (
        <details open={settings.some((field) => Object.hasOwn(set, field.id)) || undefined}>
          <summary>Settings for this instance alone</summary>
          {overrides(settings)}
        </details>
      )}
      {object && (
        <button type="button" onClick={() => show({ kind: 'graph', id: object.id })}>
          Open its graph
        </button>
      )}
    </>
  );
}
