// What lies over the canvas: the way into the open subgraph, its buttons, and a hint while it is empty.
import { useReactFlow } from '@xyflow/react';
import { Ellipsis, Maximize, Minus, Network, Plus, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { statesIn } from '../../compiler/check/references.ts';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { graphCommands } from '../commands/graph-commands.ts';
import { Watching } from '../debugger/watching.tsx';
import { IconButton } from '../shell/controls.tsx';
import { openMenuAt } from '../shell/popups.ts';
import { show, useViews } from '../shell/views.ts';
import { stepOut } from '../subgraphs/subgraph-gestures.ts';
import type { Canvas } from './canvas.ts';

interface Props {
  readonly project: Project;
  readonly graph: Graph;
  readonly canvas: Canvas;
}

function Trail({ project, graph }: Props): ReactNode {
  const trail = useViews((views) => views.trail);
  return (
    trail.length > 0 && (
      <nav className="canvas-trail" aria-label="Way in">
        {trail.map((step, depth) => (
          <span key={depth}>
            <button type="button" className="quiet" onClick={() => stepOut(depth)}>
              {lookUp(project.graphs, step.graph)?.name}
            </button>
            ›
          </span>
        ))}
        <strong>{graph.name}</strong>
      </nav>
    )
  );
}

export function CanvasTools(props: Props): ReactNode {
  const { project, graph, canvas } = props;
  const flow = useReactFlow();
  const base = lookUp(project.graphs, graph.base);
  const openMenu = (button: Element): void => {
    const { selection, arranging, clipboard, canvas: own } = graphCommands(canvas);
    const items = [
      ...selection,
      ...arranging,
      'line',
      ...clipboard,
      'line',
      ...own.filter(({ keys }) => !/Arrow|F10/.test(keys ?? '')),
    ] as const;
    canvas.element.focus({ preventScroll: true });
    openMenuAt(button, 'Graph menu', items);
  };
  const search = (): void => {
    const { left, top } = canvas.element.getBoundingClientRect();
    canvas.search({ x: left + 40, y: top + 56 });
  };
  return (
    <>
      <Trail {...props} />
      <div className="canvas-tools">
        {statesIn(project, graph).length > 0 && (
          <button
            type="button"
            title="The states, and the ways between them (S)"
            onClick={() => show({ kind: 'chart', id: graph.id })}
          >
            <Workflow size={14} aria-hidden /> State chart
          </button>
        )}
        <button
          type="button"
          title="Lay the selection or the graph out from left to right (T)"
          onClick={() => graphCommands(canvas).arranging[0].run()}
        >
          <Network size={14} aria-hidden /> Tidy
        </button>
        <button type="button" title="Or double-click the canvas, or press A" onClick={search}>
          <Plus size={14} aria-hidden /> Add node
        </button>
        <button
          type="button"
          aria-label="More commands"
          title="More commands"
          onClick={({ currentTarget }) => openMenu(currentTarget)}
        >
          <Ellipsis size={14} aria-hidden />
        </button>
      </div>
      <div className="canvas-zoom">
        <IconButton icon={Plus} label="Zoom in" onClick={() => void flow.zoomIn()} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => void flow.zoomOut()} />
        <IconButton icon={Maximize} label="Show the whole graph" onClick={() => canvas.frame([])} />
      </div>
      <Watching />
      {Object.keys(graph.nodes).length <= (graph.kind === 'subgraph' ? 2 : 1) && (
        <p className="canvas-hint">
          {base && `It has all of ${base.name}'s nodes. Change their settings in the inspector, and add its own here. `}
          Double-click to add a node. Drag from a port to wire it, or let go anywhere to pick what comes next. Drag with
          the right button, or with Space held, to look around.
        </p>
      )}
    </>
  );
}
