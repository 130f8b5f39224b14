// Draws any node.
import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { CircleAlert, Layers, Link2, TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Problem } from '../../compiler/check/problem.ts';
import { nameOfType } from '../../compiler/project/values.ts';
import { useFormulaTyping } from '../formula/typing.ts';
import { toggleFold } from './folds.ts';
import { InputField } from './input-field.tsx';
import { NEW_PORT, type NodeLook, type PortLook, wordFor } from './looks.ts';
import { useLooseWire } from './loose-wire.tsx';
import { NodePicture } from './node-picture.tsx';

type Trouble = { readonly severity: Problem['severity']; readonly text: string };
export type CanvasNode = Node<NodeLook & { readonly trouble?: Trouble }, 'node'>;

function Field({ look, port: { name, label, port, field } }: { look: NodeLook; port: PortLook }): ReactNode {
  return (
    <InputField
      graph={look.graph}
      node={look.id}
      name={name}
      label={label}
      port={port}
      value={field?.value}
      on="node"
    />
  );
}

function hintOf({ orphan, name, label, port: { type, summary, unit } }: PortLook): string {
  if (orphan === 'unread') return 'The editor is still loading this script.';
  if (orphan) return 'This port is gone. Move or remove its wire.';
  return name === NEW_PORT
    ? 'Wire this to make a port.'
    : `${label}: ${nameOfType(type)}${unit ? ` in ${unit}` : ''}. ${summary ?? ''}`;
}

function PortView({ look, port, side }: { look: NodeLook; port: PortLook; side: 'input' | 'output' }): ReactNode {
  const end = `${look.id}.${port.name}`;
  const fit = useLooseWire(({ fits }) => fits && port.socket && (fits(end, `${side}s`) ? 'fits' : 'unfit'));
  const isTyped = useFormulaTyping(({ input }) => side === 'input' && input === `node ${end}`);
  const className = [
    'port',
    side,
    port.orphan === 'gone' ? 'orphan' : port.orphan,
    port.name === NEW_PORT && 'spare',
    fit,
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <div
      className={className}
      data-type={port.port.type}
      data-port={port.name}
      data-side={`${side}s`}
      title={hintOf(port)}
    >
      {port.socket && (
        <Handle
          id={port.name}
          type={side === 'input' ? 'target' : 'source'}
          position={side === 'input' ? Position.Left : Position.Right}
          role="img"
          aria-label={`${side} ${port.label}`}
        />
      )}
      {!look.isDot && !port.port.isFormula && <span className="port-label">{port.label}</span>}
      {port.self && !isTyped && <span className="hint">{wordFor(port.port)}</span>}
      {(port.field ?? isTyped) && !look.isDot && <Field look={look} port={port} />}
    </div>
  );
}

function Badge({ severity, text }: Trouble): ReactNode {
  const Icon = severity === 'error' ? CircleAlert : TriangleAlert;
  return (
    <span className={`node-badge ${severity}`} role="img" aria-label={text} title={text}>
      <Icon size={14} aria-hidden />
    </span>
  );
}

export const NodeView = memo(function NodeView({ data: look }: NodeProps<CanvasNode>): ReactNode {
  const { inputs, outputs, heading, more, picture, trouble } = look;
  const rows = Array.from({ length: Math.max(inputs.length, outputs.length) }, (_, row) => (
    <div key={inputs[row]?.name ?? row} className="ports">
      {inputs[row] && <PortView key={`in ${inputs[row].name}`} look={look} port={inputs[row]} side="input" />}
      {outputs[row] && <PortView key={`out ${outputs[row].name}`} look={look} port={outputs[row]} side="output" />}
    </div>
  ));
  if (look.isDot)
    return (
      <div className="node dot" data-type={outputs[0].port.type}>
        {rows}
        {trouble && <Badge {...trouble} />}
      </div>
    );
  return (
    <div className={look.disabled ? 'node switched-off' : 'node'} data-family={look.family}>
      {(look.disabled || look.onlyIn.length > 0) && (
        <span className="only-in">{look.disabled ? 'disabled' : `only in ${look.onlyIn.join(', ')}`}</span>
      )}
      {trouble && <Badge {...trouble} />}
      <header title={look.summary}>
        {look.isUse ? <Layers size={13} className="use-mark" aria-hidden /> : <span className="swatch" />}
        <strong>{look.title}</strong>
        {heading?.field && <Field look={look} port={heading} />}
        {look.isCopy && <Link2 size={14} aria-label="linked copy" />}
      </header>
      {rows}
      {picture && (
        <div className="picture" style={{ height: picture.height }}>
          <NodePicture {...picture} />
        </div>
      )}
      {more > 0 && (
        <button type="button" className="more nodrag" aria-expanded={look.unfolded} onClick={() => toggleFold(look.id)}>
          {look.unfolded ? 'fewer' : `${more} more`}
        </button>
      )}
    </div>
  );
});
