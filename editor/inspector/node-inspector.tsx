// The settings of one node, and what can be done with it.
import { RotateCcw, SquareFunction } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasState, recordAt, type Shape, valueOf } from '../../compiler/check/shape.ts';
import { findField } from '../../compiler/check/references.ts';
import { isFormula, takesFormula } from '../../compiler/formula/written.ts';
import { wholeOf } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/ids.ts';
import { type Graph, lookUp, originalOf, type Project, variablesOf } from '../../compiler/project/project.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import { MessageCard, TagLine } from '../data/messages-view.tsx';
import { hasField } from '../fields/value-field.tsx';
import { beginFormula, useFormulaTyping } from '../formula/typing.ts';
import { openInside } from '../graph/gestures.ts';
import { InputField } from '../graph/input-field.tsx';
import { fedIn, wordFor } from '../graph/looks.ts';
import { addNode, inputOf, setInput } from '../graph/node-edits.ts';
import { placeCopyIn } from '../graph/placing.ts';
import { transact } from '../project/store.ts';
import { VariableLine } from '../settings/variables-view.tsx';
import { IconButton, Row } from '../shell/controls.tsx';
import { seek, show } from '../shell/views.ts';
import { expandUse } from '../subgraphs/subgraph-gestures.ts';

interface Props {
  readonly project: Project;
  readonly graph: Graph;
  readonly id: string;
  readonly shape: Shape;
}

function addCopy({ project, graph, id }: Props): void {
  const copy = newId();
  transact(
    'Add linked copy',
    addNode(graph.id, copy, {
      type: graph.nodes[id].type,
      at: placeCopyIn(project, graph)(id),
      copyOf: originalOf(graph, id),
    }),
  );
  seek([copy]);
}

function Setting({ project, graph, id, shape, name }: Props & { name: string }): ReactNode {
  const port = shape.inputs[name];
  const isAsked = useFormulaTyping(({ input }) => input === `inspector ${id}.${name}`);
  if (!hasField(port) && !takesFormula(port)) return null;
  const [original, label, value] = [originalOf(graph, id), labelOfPort(name, port), valueOf(shape, name)];
  const inherited = !lookUp(graph.nodes, original);
  const isSet = lookUp(inherited ? graph.set : shape.set, inherited ? `${original}.${name}` : name) !== undefined;
  const isPlain = !isAsked && !isFormula(value);
  if (fedIn(wholeOf(project, graph)).has(`${original}.${name}`))
    return (
      <Row label={label} hint={port.summary}>
        <span className="hint">wired</span>
      </Row>
    );
  return (
    <Row label={label} hint={port.summary}>
      {port.self && !isSet && isPlain && <span className="hint">{wordFor(port)}, until set</span>}
      <InputField graph={graph.id} node={id} name={name} label={label} port={port} value={value} on="inspector" />
      {port.unit && <span className="hint">{port.unit}</span>}
      {isPlain && takesFormula(port) && (
        <span className="on-hover">
          <IconButton
            icon={SquareFunction}
            label={`Formula for ${label}`}
            onClick={() => beginFormula(id, name, 'inspector')}
          />
        </span>
      )}
      {isSet && (
        <IconButton
          icon={RotateCcw}
          label={`Reset ${label}`}
          onClick={() => transact(`Reset ${label}`, setInput(graph.id, id, name, undefined))}
        />
      )}
    </Row>
  );
}

export function NodeInspector(props: Props): ReactNode {
  const { project, graph, id, shape } = props;
  const whole = wholeOf(project, graph);
  const isOwners = !recordAt(project, graph, originalOf(graph, id));
  const picked = (type: string): string | undefined => {
    const value = lookUp(shape.set, inputOf(shape.inputs, type));
    return typeof value === 'string' ? value : undefined;
  };
  const isUse = shape.definition.structure === 'use' && !shape.incomplete;
  const hasEffect = shape.definition.parametersOf && lookUp(project.graphs, picked('effect'));
  const inside = shape.definition.definedBy ? 'Edit script' : hasEffect ? 'Open the effect' : isUse && 'Step into it';
  const found = shape.field ?? findField(project, whole, 'variable', picked('variable'));
  const field = typeof found === 'object' ? found : undefined;
  const variable = field && lookUp(variablesOf(project, field.owner), field.id);
  const [messageId = '', tagId = '', table] = [
    picked('message'),
    picked('tag'),
    lookUp(project.tables, picked('table')),
  ];
  const [message, tag] = [lookUp(project.settings.messages, messageId), lookUp(project.settings.tags, tagId)];
  const asset = Object.values(shape.set).find(
    (value): value is string => lookUp(project.settings.assets, value) !== undefined,
  );
  return (
    <>
      <p className="hint">{shape.summary}</p>
      <div className="line">
        {inside && (
          <button type="button" onClick={() => openInside(graph.id, id)}>
            {inside}
          </button>
        )}
        {isUse && (
          <button type="button" onClick={() => expandUse(graph.id, id)}>
            Expand
          </button>
        )}
        {asset && (
          <button type="button" onClick={() => show({ kind: 'asset', id: asset })}>
            {project.settings.assets[asset].kind === 'image' ? 'Frames and animations' : 'Listen'}
          </button>
        )}
        {table && (
          <button type="button" onClick={() => show({ kind: 'table', id: table.id })}>
            Open {table.name}
          </button>
        )}
        {hasState(shape) && (
          <button
            type="button"
            title="The same node, drawn again, to keep wires short or to avoid a cycle"
            onClick={() => addCopy(props)}
          >
            Add linked copy
          </button>
        )}
      </div>
      {Object.keys(isOwners ? {} : shape.inputs).map((name) => (
        <Setting key={name} {...props} name={name} />
      ))}
      {isOwners && <p className="hint">This is the owner's {shape.title}, so it is set in the owner's graph.</p>}
      {message && <MessageCard id={messageId} message={message} />}
      {tag && <TagLine id={tagId} name={tag.name} />}
      {field && variable && (
        <>
          <h3>Variable of {field.owner.name}</h3>
          <VariableLine graph={field.owner} id={field.id} variable={variable} />
        </>
      )}
    </>
  );
}
