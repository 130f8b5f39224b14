// A node's help in the inspector: what it does, a small graph that uses it, and the ports that it has here.
import type { ReactNode } from 'react';
import { hasSocket } from '../../compiler/check/connection.ts';
import type { Shape } from '../../compiler/check/shape.ts';
import { labelOfPort, nameOfType } from '../../compiler/project/values.ts';
import { library } from '../../nodes/library.ts';
import { captionOf } from './build-example.ts';
import { NodeExample } from './node-example.tsx';
import { addressOf, KINDS, listed } from './node-words.ts';
import { openHelp } from './opening.ts';

function Ports({ title, ports }: { title: string; ports: Shape['inputs'] }): ReactNode {
  return (
    listed(ports).length > 0 && (
      <>
        <h3>{title}</h3>
        <dl className="port-help">
          {listed(ports).map(([name, port]) => (
            <div key={name}>
              <dt>{labelOfPort(name, port)}</dt>
              <dd className="hint">
                {nameOfType(port.type)}
                {port.unit && ` in ${port.unit}`}
                {!hasSocket(port) && ', not wired'}. {port.summary}
              </dd>
            </div>
          ))}
        </dl>
      </>
    )
  );
}

export function NodeHelp({ graph, shape }: { graph: string; shape: Shape }): ReactNode {
  // A script's or a subgraph's own definition has its ports and its title, which the reference does not know.
  const definition = library.get(shape.definition.id) as Shape['definition'];
  return (
    <>
      <p>
        {shape.summary} <span className="hint">{!definition.structure && KINDS[shape.definition.kind]}</span>
      </p>
      <p className="hint">Example: {captionOf(definition)}</p>
      <NodeExample definition={definition} graph={graph} />
      <Ports title="Inputs" ports={shape.inputs} />
      <Ports title="Outputs" ports={shape.outputs} />
      <div className="line">
        <button type="button" onClick={() => openHelp(addressOf(definition))}>
          Open it in the manual
        </button>
      </div>
    </>
  );
}
