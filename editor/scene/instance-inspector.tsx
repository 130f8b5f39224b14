// One placed instance: where it is, and the variables and settings that it overrides.
import type { ReactNode } from 'react';
import { type Field, settingsIn, variablesIn } from '../../compiler/check/references.ts';
import { flatten } from '../../compiler/flatten/flatten.ts';
import { isOnline, seatsOf } from '../../compiler/project/online.ts';
import { lookUp, type Project, type Scene, splitEnd } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import { Override } from '../fields/override.tsx';
import { PartFold } from '../fields/part-fold.tsx';
import { namesOfParts } from '../fields/part-names.ts';
import { NumberField, PairField, TypedField } from '../fields/typed-field.tsx';
import { hasField } from '../fields/value-field.tsx';
import { fedIn } from '../graph/looks.ts';
import { setOrClear } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { Row } from '../shell/controls.tsx';
import { show } from '../shell/views.ts';
import { editInstances } from './scene-edits.ts';
import { LayerRow } from './selection-inspector.tsx';
import { setTool } from './tools.ts';

interface Props {
  readonly project: Project;
  readonly scene: Scene;
  readonly id: string;
}

function change({ scene, id }: Props, key: string, edit: (instance: Instance) => void): void {
  transact('Edit instance', editInstances(scene.id, [id], edit), `${id} ${key}`);
}

function InstanceOverride({ field, ...props }: Props & { field: Field }): ReactNode {
  const { project, scene, id } = props;
  const { id: key, name, port } = field;
  const value = lookUp(scene.instances[id].set, key);
  const linked = [value].flat().flatMap((other) => lookUp(scene.instances, other) ?? []);
  const names = linked.map((one) => one.name ?? `${lookUp(project.graphs, one.object)?.name} at ${one.at.join(', ')}`);
  return (
    <Override
      field={field}
      value={value}
      onChange={(next) => change(props, key, (instance) => setOrClear(instance, key, next))}
    >
      {port.type.endsWith('instance') && (
        <button
          type="button"
          aria-label={`Pick ${name} in the scene`}
          onClick={() => setTool({ kind: 'link', instance: id, key, isList: port.type !== 'instance' })}
        >
          {names.length > 1 ? `${names.length} instances` : (names[0] ?? 'Pick in the scene')}
        </button>
      )}
    </Override>
  );
}

export function InstanceInspector(props: Props): ReactNode {
  const { project, scene, id } = props;
  const { object: objectId, name = '', at, angle = 0, scale = [1, 1], player = 1, set = {} } = scene.instances[id];
  const object = lookUp(project.graphs, objectId);
  const players = isOnline(project) ? seatsOf(project) : (project.settings.players ?? 1);
  const editable = ({ port }: Field): boolean => hasField(port) || port.type.endsWith('instance');
  const variables = object
    ? variablesIn(project, object).filter(
        (field) => editable(field) && (field.variable?.exposed || Object.hasOwn(set, field.id)),
      )
    : [];
  const fed = object && fedIn(flatten(project, object));
  const settings = object ? settingsIn(project, object).filter((field) => editable(field) && !fed?.has(field.id)) : [];
  const parts = object
    ? namesOfParts(project, object, [...new Set(settings.map((field) => splitEnd(field.id)[0]))])
    : [];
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
      <Row label="Scale" hint="Of what it draws and of its Bodies. Below 0, it mirrors.">
        <PairField
          label="Scale"
          patient
          value={scale}
          onChange={(next) =>
            next[0] * next[1] !== 0 &&
            change(props, 'scale', (instance) => (instance.scale = String(next) === '1,1' ? undefined : next))
          }
        />
      </Row>
      <LayerRow scene={scene} ids={[id]} />
      <Row label="Name" hint="Tells it from others in the scene view.">
        <TypedField
          label="Instance name"
          patient
          value={name}
          format={String}
          parse={(text) => text.trim()}
          onChange={(next) => change(props, 'name', (instance) => (instance.name = next || undefined))}
        />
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
      {settings.length > 0 && <h3>Settings for this instance alone</h3>}
      {Array.from(parts, ([part, title]) => {
        const own = settings.filter((field) => field.id.startsWith(`${part}.`));
        const isChanged = own.some((field) => Object.hasOwn(set, field.id));
        return (
          <PartFold key={`${id} ${part}`} name={title} isChanged={isChanged} isOpen={isChanged}>
            {overrides(own)}
          </PartFold>
        );
      })}
      {object && (
        <button type="button" onClick={() => show({ kind: 'graph', id: object.id })}>
          Open its graph
        </button>
      )}
    </>
  );
}
