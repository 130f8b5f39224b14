// An object as a whole: what it is based on and how it differs, its tags, and its variables.
import { Link2, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Field, settingsIn, variablesIn } from '../../compiler/check/references.ts';
import { hasState, shapeOf } from '../../compiler/check/shape.ts';
import { flatten } from '../../compiler/flatten/flatten.ts';
import { isKindOf, lineageOf, wholeOf } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/ids.ts';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { Override } from '../fields/override.tsx';
import { PartFold } from '../fields/part-fold.tsx';
import { namesOfParts } from '../fields/part-names.ts';
import { TagsField } from '../fields/tags-field.tsx';
import { hasField } from '../fields/value-field.tsx';
import { addNode } from '../graph/node-edits.ts';
import { makeRoom } from '../graph/placing.ts';
import { byName, inTurn } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { VariableList } from '../settings/variables-view.tsx';
import { IconButton, Row, Select } from '../shell/controls.tsx';
import { seek } from '../shell/views.ts';
import { addItem } from '../tree/adding.ts';
import { addVariant, override, setBase, setTag } from './object-edits.ts';

interface Props {
  readonly project: Project;
  readonly object: Graph;
}

function Tags({ project, object, base }: Props & { base?: Graph }): ReactNode {
  return (
    <Row label="Tags" hint="A node that asks for an object also takes a tag.">
      <TagsField
        ticked={wholeOf(project, object).tags ?? []}
        inherited={base?.tags}
        setTag={(id, has) => setTag(object.id, id, has)}
      />
    </Row>
  );
}

/** An inherited part is drawn in this graph as a linked copy, so that it can be wired here too. */
function drawHere(object: Graph, id: string, type: string): void {
  const copy = newId();
  transact(
    'Add linked copy',
    inTurn(addNode(object.id, copy, { type, at: [40, 40], copyOf: id }), makeRoom(object.id, copy)),
  );
  seek([copy]);
}

function Inherited({ project, object, base }: Props & { base: Graph }): ReactNode {
  const overrides = (fields: Field[]): ReactNode =>
    fields
      .filter(({ id, port }) => hasField(port) && (id in (object.set ?? {}) || !base.wires.some(({ to }) => to === id)))
      .map((field) => (
        <Override
          key={field.id}
          field={field}
          value={lookUp(object.set, field.id)}
          onChange={(value) => transact(`Set ${field.name}`, override(object.id, field.id, value), field.id)}
        />
      ));
  const settings = settingsIn(project, base);
  const parts = Object.keys(base.nodes).filter((id) => {
    const shape = shapeOf(project, base, id);
    return shape && hasState(shape) && base.nodes[id].copyOf === undefined;
  });
  return (
    <>
      <h3>From {base.name}</h3>
      {overrides(variablesIn(project, base))}
      {Array.from(namesOfParts(project, object, parts), ([id, name]) => {
        const own = settings.filter((field) => field.id.startsWith(`${id}.`));
        return (
          <PartFold
            key={id}
            name={name}
            isChanged={own.some((field) => lookUp(object.set, field.id) !== undefined)}
            action={
              <IconButton
                icon={Link2}
                label={`Draw ${name} here, to wire it`}
                onClick={() => drawHere(object, id, base.nodes[id].type)}
              />
            }
          >
            {overrides(own)}
          </PartFold>
        );
      })}
    </>
  );
}

export function ObjectInspector({ project, object }: Props): ReactNode {
  const declared = lineageOf(project, object).at(1);
  const base = declared && flatten(project, declared);
  const candidates = byName(project.graphs).filter(
    ([, other]) => other.kind === 'object' && !isKindOf(project, other, object.id),
  );
  const makeVariant = (): void => addItem('object', (id) => addVariant(id, object.id));
  return (
    <>
      <Row label="Based on" hint="It has all of that object's nodes and variables, and counts as one of them.">
        <Select
          label="Based on"
          value={object.base ?? ''}
          options={[['', 'nothing'], ...candidates.map(([id, { name }]) => [id, name] as const)]}
          onChange={(id) => transact('Set base', setBase(object.id, id || undefined))}
        />
        <IconButton icon={Plus} label={`Make a variant of ${object.name}`} onClick={makeVariant} />
      </Row>
      <Tags project={project} object={object} base={base} />
      {base && <Inherited project={project} object={object} base={base} />}
      <h3>{base ? 'Its own variables' : 'Variables'}</h3>
      <VariableList project={project} graph={object} />
    </>
  );
}
