// The state chart of a graph. Drawing an arrow on it adds the nodes that make the transition.
import './chart.css';
import {
  Background,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  type OnConnectEnd,
  Position,
  ReactFlow,
} from '@xyflow/react';
import { Plus } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useMemo, useRef } from 'react';
import { isKindOf } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/ids.ts';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { Watching } from '../debugger/watching.tsx';
import { beginFormula } from '../formula/typing.ts';
import { around } from '../graph/geometry.ts';
import { viewOfBox } from '../graph/use-viewport.ts';
import { usePreview } from '../preview/state.ts';
import { currentProject, transact } from '../project/store.ts';
import { askForName, namedAs } from '../search/thing-actions.ts';
import { showPlace } from '../shell/places.ts';
import { type Entry, openMenuAt, openPopup, type ScreenPoint } from '../shell/popups.ts';
import { select, show } from '../shell/views.ts';
import { addState, addTransition, drawnNodeOf, removeTransition, triggersFor } from './chart-edits.ts';
import { type Arrow, layOutChart } from './chart-layout.ts';
import { ANY, type ChartState, statesOf, transitionsOf } from './transitions.ts';

type StateNode = Node<{ graph: string; state: ChartState }, 'state'>;
type ArrowEdge = Edge<{ graph: string; arrow: Arrow; names: string }, 'arrow'>;

const ANY_STATE: ChartState = { id: ANY, name: 'Any state', machine: '', isFirst: false };
const MIN_ZOOM = 0.2;

function showNode(graph: Graph, id: string): void {
  const place = drawnNodeOf(currentProject(), graph, id);
  showPlace({ file: place.graph.file, node: place.node });
}

function askWhen(graphId: string, from: string, to: ChartState, at: ScreenPoint): void {
  const entries = triggersFor(currentProject(), currentProject().graphs[graphId], from).map((trigger) => ({
    ...trigger,
    run() {
      const ids = [...trigger.links, undefined].map(newId);
      if (!transact('Add transition', addTransition(graphId, trigger, to.id, ids))) return;
      // The inspector shows the node that says when, since its seconds or its condition come next.
      select(ids.slice(-2, -1));
      if (trigger.detail === 'If') beginFormula(ids[ids.length - 2], 'condition', 'inspector');
    },
  }));
  openPopup({ kind: 'chooser', at, label: `Go to ${to.name} when…`, entries });
}

function renameState(graph: Graph, id: string): void {
  const place = drawnNodeOf(currentProject(), graph, id);
  const named = namedAs({ kind: 'node', id: place.node, owner: place.graph.id });
  if (named) askForName(named);
}

/** A button with commands, which are in its menu and on their keys. The first is also that of a double click. */
function commanding(label: string, entries: readonly Entry[]): object {
  return {
    onDoubleClick: () => entries[0].run(),
    onKeyDown(event: KeyboardEvent): void {
      const entry = entries.find(
        ({ keys }) => keys?.toLowerCase() === event.key.replace('Backspace', 'Delete').toLowerCase(),
      );
      if (!entry || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      entry.run();
    },
    onContextMenu(event: MouseEvent): void {
      event.preventDefault();
      openMenuAt(event.currentTarget, label, entries);
    },
  };
}

function StateView({ data: { graph: graphId, state } }: NodeProps<StateNode>): ReactNode {
  const graph = (): Graph => currentProject().graphs[graphId];
  const { id, name, isFirst, scene, machine } = state;
  const isActive = usePreview(({ moment }) => {
    const running = lookUp(currentProject().graphs, moment?.watched.graph);
    return running && isKindOf(currentProject(), running, graphId) && moment?.watched.states.includes(id);
  });
  const drawArrow = (): void => {
    const { left: x, bottom: y } = (document.activeElement ?? document.body).getBoundingClientRect();
    const entries = statesOf(currentProject(), graph()).map((to) => ({
      title: to.name,
      run: () => askWhen(graphId, id, to, { x, y }),
    }));
    openPopup({ kind: 'chooser', at: { x, y }, label: `From ${name} to…`, entries });
  };
  const own: Entry[] = [
    { title: 'Show its node', keys: 'Enter', run: () => showNode(graph(), id) },
    { title: 'Rename', keys: 'F2', run: () => renameState(graph(), id) },
  ];
  const entries = [...(id === ANY ? [] : own), { title: 'Draw an arrow…', keys: 'W', run: drawArrow }];
  return (
    <>
      <button
        type="button"
        className={`chart-state${id === ANY ? ' any' : ''}${isFirst ? ' first' : ''}`}
        aria-current={isActive}
        onClick={() => select([id])}
        {...commanding(name, entries)}
      >
        {name}
        <small className="hint">
          {[isFirst && 'first', scene && `loads ${scene}`, machine.replace(/@.*/, '')].filter(Boolean).join(' · ')}
        </small>
      </button>
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <Handle
        type="source"
        position={Position.Right}
        role="img"
        aria-label={`Arrow from ${name}`}
        title="Drag to another state"
      />
    </>
  );
}

function ArrowView({ data }: EdgeProps<ArrowEdge>): ReactNode {
  if (!data) return null;
  const { path, label, transitions } = data.arrow;
  return (
    <>
      <path className="chart-arrow" d={path} markerEnd="url(#arrowhead)" />
      <EdgeLabelRenderer>
        <div className="chart-labels nopan" style={{ left: label.x, top: label.y, width: label.width }}>
          {transitions.map((transition, place) => {
            const { label: words, graph, node } = transition;
            const remove = (): unknown => transact('Remove transition', removeTransition(data.graph, transition));
            const entries = [
              { title: 'Show its nodes', keys: 'Enter', run: () => showNode(graph, node) },
              { title: 'Remove', keys: 'Delete', run: () => void remove() },
            ];
            return (
              <button
                key={place}
                type="button"
                title={words}
                aria-label={`${data.names}: ${words}`}
                onClick={() => select([node])}
                {...commanding(words, entries)}
              >
                {words}
              </button>
            );
          })}
        </div>
      </EdgeLabelRenderer>
    </>
  );
}

const TYPES = { nodeTypes: { state: StateView }, edgeTypes: { arrow: ArrowView } };

export function ChartView({ project, graph }: { project: Project; graph: Graph }): ReactNode {
  const { states, nodes, edges, bounds } = useMemo(() => {
    const all = statesOf(project, graph);
    const { boxes, arrows } = layOutChart(all, transitionsOf(project, graph));
    const nameOf = (id: string): string => (all.find((one) => one.id === id) ?? ANY_STATE).name;
    return {
      states: all,
      bounds: around([...boxes.values(), ...arrows.map(({ label }) => label)]),
      nodes: [ANY_STATE, ...all].map((state): StateNode => {
        const { x = 0, y = 0, width, height } = boxes.get(state.id) ?? {};
        return { id: state.id, type: 'state', position: { x, y }, width, height, data: { graph: graph.id, state } };
      }),
      edges: arrows.map((arrow): ArrowEdge => {
        const { from: source, to: target } = arrow;
        const names = `${nameOf(source)} to ${nameOf(target)}`;
        return {
          id: `${source}>${target}`,
          type: 'arrow',
          source,
          target,
          ariaLabel: names,
          data: { graph: graph.id, arrow, names },
        };
      }),
    };
  }, [project, graph]);

  const box = useRef<HTMLDivElement>(null);
  const onConnectEnd: OnConnectEnd = (event, { fromNode }) => {
    const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0] : event;
    const over = document.elementFromPoint(x, y)?.closest('.chart-state')?.parentElement?.dataset.id;
    const to = states.find(({ id }) => id === over);
    if (fromNode && to) askWhen(graph.id, fromNode.id, to, { x, y });
  };
  const add = (): void => {
    const id = newId();
    if (transact('Add state', addState(graph.id, id))) renameState(currentProject().graphs[graph.id], id);
  };
  return (
    <div ref={box} className="graph-canvas chart-canvas" role="group" aria-label="State chart">
      <svg className="unseen" aria-hidden>
        <marker id="arrowhead" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="7" markerHeight="7" orient="auto">
          <path d="M0 0L10 5L0 10z" />
        </marker>
      </svg>
      <ReactFlow
        // Each new state or arrow moves the others, so the view is fitted again.
        key={`${nodes.length} ${edges.length}`}
        nodes={nodes}
        edges={edges}
        {...TYPES}
        onInit={(flow) => {
          const { clientWidth: width = 0, clientHeight: height = 0 } = box.current ?? {};
          void flow.setViewport(viewOfBox(bounds, { width, height }, MIN_ZOOM));
        }}
        minZoom={MIN_ZOOM}
        panOnDrag={[0, 1, 2]}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        connectOnClick={false}
        zoomOnDoubleClick={false}
        onConnectEnd={onConnectEnd}
        deleteKeyCode={null}
        selectionKeyCode={null}
        panActivationKeyCode={null}
      >
        <Background gap={20} size={1.6} />
      </ReactFlow>
      <div className="canvas-tools">
        <button type="button" onClick={() => show({ kind: 'graph', id: graph.id })}>
          Show the graph
        </button>
        <button type="button" onClick={add}>
          <Plus size={14} aria-hidden /> Add state
        </button>
      </div>
      <Watching above />
      <p className="canvas-hint">
        {states.length > 0
          ? 'Drag from a dot to add a transition. Double-click to see the nodes.'
          : `${graph.name} has no states yet. Press Add state to make one.`}
      </p>
    </div>
  );
}
