// A node's help: what it does, a small graph that uses it, and its ports.
import './help.css';
import { type ReactNode, useMemo } from 'react';
import { hasSocket } from '../../compiler/check/connection.ts';
import { nameOfReference } from '../../compiler/check/references.ts';
import type { Shape } from '../../compiler/check/shape.ts';
import { isFormula } from '../../compiler/formula/written.ts';
import { lookUp, splitEnd, wireId } from '../../compiler/project/project.ts';
import { labelOfPort, nameOfType } from '../../compiler/project/values.ts';
import { library } from '../../nodes/library.ts';
import { copyNodes } from '../clipboard/clipboard.ts';
import { paste } from '../clipboard/pasting.ts';
import { around, bendOf, boundsOf, boxOf, heightOfRow, socketAt } from '../graph/geometry.ts';
import { HEADER, lookOf, type PortLook } from '../graph/looks.ts';
import { currentProject } from '../project/store.ts';
import { type Example, exampleOf } from './build-example.ts';

const KINDS = {
  value: 'A value: it is computed when it is needed.',
  event: 'An event: it starts a flow.',
  action: 'An action: it runs when a flow reaches it.',
  part: 'A part: it works by being in the graph.',
};

function ExampleNode({
  example: { project, graph },
  id,
  isSubject,
}: {
  example: Example;
  id: string;
  isSubject: boolean;
}): ReactNode {
  const [look, { x, y, width, height }] = [lookOf(project, graph, id), boxOf(project, graph, id)];
  const valueOf = ({ name, port }: PortLook): string => {
    const value = lookUp(graph.nodes[id].set, name);
    return isFormula(value)
      ? value.formula
      : (nameOfReference(project, graph, port.type, value) ?? String((value as string | undefined) ?? ''));
  };
  const ports = (side: 'inputs' | 'outputs'): ReactNode =>
    look[side].map((port, row) => (
      <g
        key={port.name}
        data-type={port.port.type}
        transform={`translate(${side === 'inputs' ? 0 : width} ${heightOfRow(look, row)})`}
      >
        {port.socket && (port.port.type === 'flow' ? <path d="M-5 -5L5 0L-5 5z" /> : <circle r={5} />)}
        {!look.isDot && (
          <text x={side === 'inputs' ? 12 : -12} textAnchor={side === 'inputs' ? 'start' : 'end'}>
            {!port.port.isFormula && port.label} <tspan>{side === 'inputs' && valueOf(port)}</tspan>
          </text>
        )}
      </g>
    ));
  return (
    <g data-family={look.family} transform={`translate(${x} ${y})`}>
      <rect
        className={isSubject ? 'subject' : 'body'}
        width={width}
        height={height - (look.more > 0 ? 20 : 0) - (look.picture?.height ?? 0)}
        rx={8}
      />
      {!look.isDot && <rect className="heading" x={1} y={1} width={width - 2} height={HEADER - 1} rx={7} />}
      <text className="name" x={12} y={HEADER / 2}>
        {!look.isDot && look.name}
      </text>
      {ports('inputs')}
      {ports('outputs')}
    </g>
  );
}

function ExampleGraph({ example, type }: { example: Example; type: string }): ReactNode {
  const { project, graph } = example;
  const ids = Object.keys(graph.nodes);
  const { x, y, width, height } = around([boundsOf(project, graph, ids)], 10);
  const label = `Example: ${ids.map((id) => lookOf(project, graph, id).name).join(', ')}`;
  return (
    <svg
      className="example-graph"
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ maxWidth: width }}
      role="img"
      aria-label={label}
    >
      {graph.wires.map((wire) => {
        const [from, to] = [
          socketAt(project, graph, wire.from, 'outputs'),
          socketAt(project, graph, wire.to, 'inputs'),
        ];
        const [source, name] = splitEnd(wire.from);
        const port = lookOf(project, graph, source).outputs.find((one) => one.name === name)?.port;
        return (
          from &&
          to && (
            <path
              key={wireId(wire)}
              data-type={port?.type}
              d={`M${from.join()}C${[...bendOf(from, to), to].join(' ')}`}
            />
          )
        );
      })}
      {ids.map((id) => (
        <ExampleNode key={id} example={example} id={id} isSubject={graph.nodes[id].type === type} />
      ))}
    </svg>
  );
}

function Ports({ title, ports }: { title: string; ports: Shape['inputs'] }): ReactNode {
  const listed = Object.entries(ports).filter(([, port]) => !port.hidden && !port.field);
  return (
    listed.length > 0 && (
      <>
        <h3>{title}</h3>
        <dl className="port-help">
          {listed.map(([name, port]) => (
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
  const { id, kind, structure } = shape.definition;
  const example = useMemo(() => exampleOf(library.get(id) as Shape['definition']), [id]);
  const add = (): void => {
    const project = currentProject();
    const { x, y, height } = boundsOf(project, project.graphs[graph], Object.keys(project.graphs[graph].nodes));
    paste(graph, copyNodes(example.graph, Object.keys(example.graph.nodes), example.project) ?? '', [
      x,
      y + height + 60,
    ]);
  };
  return (
    <>
      <p>
        {shape.summary} <span className="hint">{!structure && KINDS[kind]}</span>
      </p>
      <ExampleGraph example={example} type={id} />
      <div className="line">
        <p className="hint grow">{example.caption}</p>
        {!['subgraph', 'effect'].includes(example.graph.kind) && (
          <button type="button" onClick={add}>
            Add it to this graph
          </button>
        )}
      </div>
      <Ports title="Inputs" ports={shape.inputs} />
      <Ports title="Outputs" ports={shape.outputs} />
    </>
  );
}
