// The field for one input of one node, on the canvas or in the inspector.
import type { ReactNode } from 'react';
import { takesFormula } from '../../compiler/formula/written.ts';
import { newId } from '../../compiler/project/ids.ts';
import { lookUp } from '../../compiler/project/project.ts';
import type { Port } from '../../nodes/ports.ts';
import { chooseFiles } from '../importing/dropped-files.ts';
import { importFiles } from '../importing/importing.ts';
import { makerEntries } from '../makers/new-assets.ts';
import { addEffect, EFFECT_NAMES } from '../effects/effect-edits.ts';
import { askToName } from '../fields/naming.ts';
import type { FieldProps } from '../fields/pickers.tsx';
import { ValueField } from '../fields/value-field.tsx';
import { FormulaField } from '../formula/formula-field.tsx';
import type { Surface } from '../formula/typing.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { select } from '../shell/views.ts';
import { giveAsset } from './asset-edits.ts';
import { creationsFor } from './creations.ts';
import { setInput } from './node-edits.ts';
import { keepingClear } from './placing.ts';

interface InputFieldProps {
  readonly graph: string;
  readonly node: string;
  readonly name: string;
  readonly label: string;
  readonly port: Port;
  readonly value: unknown;
  readonly on: Surface;
}

function actionsFor({ graph, node, name, port }: InputFieldProps): FieldProps['actions'] {
  if (port.type === 'image' || port.type === 'sound' || port.type === 'font') {
    const followUp = (asset: string): Edit => giveAsset(graph, asset, node, undefined, name);
    return [
      { name: 'Add a file…', run: () => chooseFiles((files) => importFiles(files, { followUp })) },
      ...makerEntries({ followUp }, port.type).map(({ title, run }) => ({ name: `${title}…`, run })),
    ];
  }
  if (port.type === 'effect')
    return [...EFFECT_NAMES, 'Effect'].map((effect) => ({
      name: `New ${effect}`,
      run() {
        const id = newId();
        transact('Add effect', inTurn(addEffect(id, effect), setInput(graph, node, name, id)));
      },
    }));
  const from = lookUp(currentProject().graphs, graph);
  return (from ? creationsFor(from, name, port) : []).map(({ noun, name: offered, owner, value, make }) => ({
    name: owner ? `New ${noun} of ${owner}` : `New ${noun}`,
    run: () =>
      askToName({ noun, name: offered }, (called) => {
        transact(`Add ${noun}`, inTurn(make(called), setInput(graph, node, name, value)));
        select([node]);
      }),
  }));
}

export function InputField(props: InputFieldProps): ReactNode {
  const { graph, node, name, label, port } = props;
  const change = (next: unknown): void =>
    void transact(`Set ${label}`, keepingClear(graph, node, setInput(graph, node, name, next)), `${node}.${name}`);
  const take = (asset: string): void => void transact(`Set ${label}`, giveAsset(graph, asset, node, undefined, name));
  const purpose = currentProject().graphs[graph]?.nodes[node]?.type.startsWith('tile/') && 'tiles';
  const Field = takesFormula(port) ? FormulaField : ValueField;
  return (
    <Field {...props} onChange={change} actions={actionsFor(props)} starter={{ take, ...(purpose && { purpose }) }} />
  );
}
