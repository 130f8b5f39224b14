// A subgraph as a whole: what it says of itself, its ports and its variables.
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { newId } from '../../compiler/project/ids.ts';
import type { Project, Subgraph } from '../../compiler/project/project.ts';
import { inOrder } from '../../compiler/project/records.ts';
import { PORT_TYPES, type SubgraphPort } from '../../compiler/project/schema.ts';
import { portOfSubgraph, type Side } from '../../compiler/project/subgraphs.ts';
import { addingToName } from '../fields/naming.ts';
import { TypeField } from '../fields/type-field.tsx';
import { NameField, TextField } from '../fields/typed-field.tsx';
import { ValueField } from '../fields/value-field.tsx';
import { transact } from '../project/store.ts';
import { confirmRemoval } from '../search/thing-actions.ts';
import { usesOfPort } from '../search/uses.ts';
import { VariableList, Words } from '../settings/variables-view.tsx';
import { IconButton, Row } from '../shell/controls.tsx';
import { addPort, changePort, editSubgraph, removePort, retypePort, shiftPort } from './subgraph-edits.ts';

interface Props {
  readonly project: Project;
  readonly subgraph: Subgraph;
}

function PortLine({ project, subgraph, side, id }: Props & { side: Side; id: string }): ReactNode {
  const declared = subgraph[side][id];
  const { name, type } = declared;
  const port = portOfSubgraph(declared);
  const change = (changes: Partial<SubgraphPort>): void =>
    void transact('Edit port', changePort(subgraph.id, side, id, changes), `${id} ${Object.keys(changes)[0]}`);
  const remove = (): void =>
    confirmRemoval(name, usesOfPort(project, subgraph, id), () =>
      transact(`Remove ${name}`, removePort(subgraph.id, side, id)),
    );
  return (
    <fieldset className="line variable" aria-label={`Port ${name}`}>
      <NameField label="Name" value={name} onChange={(next) => change({ name: next })} />
      <TypeField
        types={PORT_TYPES}
        value={type}
        onChange={(next) => transact('Change type', retypePort(subgraph.id, side, id, next))}
      />
      <span className="row-value">
        {side === 'inputs' && (
          <ValueField
            graph={subgraph.id}
            port={port}
            label="Default"
            value={port.default}
            onChange={(value) => change({ value })}
          />
        )}
      </span>
      <IconButton
        icon={ArrowUp}
        label={`Move ${name} up`}
        onClick={() => transact('Move port', shiftPort(subgraph.id, side, id, -1))}
      />
      <IconButton
        icon={ArrowDown}
        label={`Move ${name} down`}
        onClick={() => transact('Move port', shiftPort(subgraph.id, side, id, 1))}
      />
      <IconButton icon={Trash2} label={`Remove ${name}`} onClick={remove} />
      {type === 'choice' && (
        <span className="line limits indented">
          <Words variable={declared} change={change} />
        </span>
      )}
    </fieldset>
  );
}

export function PortList({ side, ...props }: Props & { side: Side }): ReactNode {
  const word = side.slice(0, -1);
  return (
    <>
      {inOrder(props.subgraph[side]).map(([id]) => (
        <PortLine key={id} {...props} side={side} id={id} />
      ))}
      <button
        type="button"
        onClick={addingToName(() =>
          transact(`Add ${word}`, addPort(props.subgraph.id, side, newId(), { type: 'number' }, word)),
        )}
      >
        Add {word}
      </button>
    </>
  );
}

export function SubgraphInspector(props: Props): ReactNode {
  const { id, summary = '' } = props.subgraph;
  const describe = (text: string): unknown =>
    transact(
      'Edit summary',
      editSubgraph(id, (draft) => (draft.summary = text || undefined)),
      `${id} summary`,
    );
  return (
    <>
      <Row label="Summary" hint="Shown in the node search, which also finds the subgraph by these words.">
        <TextField label="Summary" value={summary} onChange={describe} />
      </Row>
      <h3>Inputs</h3>
      <PortList {...props} side="inputs" />
      <h3>Outputs</h3>
      <PortList {...props} side="outputs" />
      <h3>
        Variables <span className="hint">each use has its own, for each instance</span>
      </h3>
      <VariableList project={props.project} graph={props.subgraph} />
    </>
  );
}
