// Draws any node.
import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { Link2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { nameOfType } from '../../compiler/project/values.ts';
import { toggleFold } from './folds.ts';
import { InputField } from './input-field.tsx';
import type { NodeLook, PortLook } from './looks.ts';
import { NodePicture } from './node-picture.tsx';

export type CanvasNode = Node<NodeLook, 'node'>;

function Field({ look, port: { name, label, port, field } }: { look: NodeLook; port: PortLook }): ReactNode {
  return (
    field && <InputField graph={look.graph} node={look.id} name={name} label={label} port={port} value={field.value} />
  );
}

function PortView({ look, port, side }: { look: NodeLook; port: PortLook; side: 'input' | 'output' }): ReactNode {
  const { type, summary, unit } = port.port;
  const hint = port.orphan
    ? 'This port is gone. Move or remove its wire.'
    : `${port.label}: ${nameOfType(type)}${unit ? ` in ${unit}` : ''}. ${summary ?? ''}`;
  return (
    <div className={`port ${side}${port.orphan ? ' orphan' : ''}`} data-type={type} title={hint}>
      {port.socket && (
        <Handle
          id={port.name}
          type={side === 'input' ? 'target' : 'source'}
          position={side === 'input' ? Position.Left : Position.Right}
          aria-label={`${side} ${port.label}`}
        />
      )}
      <span className="port-label">{port.label}</span>
      {port.self && <span className="hint">{port.port.self === 'record' ? 'same' : 'Self'}</span>}
      <Field look={look} port={port} />
    </div>
  );
}

export const NodeView = memo(function NodeView({ data: look }: NodeProps<CanvasNode>): ReactNode {
  const { inputs, outputs, heading, more } = look;
  return (
    <div className="node" data-family={look.family}>
      {look.onlyIn.length > 0 && <span className="only-in">only in {look.onlyIn.join(', ')}</span>}
      <header title={look.summary}>
        <span className="swatch" />
        <strong>{look.title}</strong>
        {heading && <Field look={look} port={heading} />}
        {look.isCopy && <Link2 size={14} aria-label="linked copy" />}
      </header>
      {Array.from({ length: Math.max(inputs.length, outputs.length) }, (_, row) => (
        <div key={row} className="ports">
          {inputs[row] && <PortView key={`in ${inputs[row].name}`} look={look} port={inputs[row]} side="input" />}
          {outputs[row] && <PortView key={`out ${outputs[row].name}`} look={look} port={outputs[row]} side="output" />}
        </div>
      ))}
      {heading && look.pictureHeight > 0 && (
        <div className="picture" style={{ height: look.pictureHeight }}>
          <NodePicture type={heading.port.type} id={heading.field?.value} />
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
