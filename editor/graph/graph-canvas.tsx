// The canvas on which a graph is wired. React Flow is only a view: every change goes through a transaction.
import '@xyflow/react/dist/style.css';
import './graph.css';
import {
  Background,
  Controls,
  type OnConnectEnd,
  type OnEdgesChange,
  type OnNodesChange,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  type XYPosition,
} from '@xyflow/react';
import { Plus } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { importFiles, takeFiles } from '../assets/dropping.ts';
import { currentProject, transact } from '../project/store.ts';
import { select, useViews } from '../shell/views.ts';
import { giveAsset } from './asset-edits.ts';
import { useElements } from './elements.ts';
import { addOffer, dropWire, openScriptOf, strayWires, wireOf } from './gestures.ts';
import { moveNodes, type Point, removeFromGraph, wireId } from './node-edits.ts';
import { type LooseWire, NodeSearch } from './node-search.tsx';
import { type CanvasNode, NodeView } from './node-view.tsx';
import { useCanvasKeys } from './use-canvas-keys.ts';
import { firstViewOf, fitNewGraph, useSoughtNode, viewports } from './use-viewport.ts';
import { whyNotWire } from './wire-edits.ts';

const NODE_TYPES = { node: NodeView };
/** It leaves the buttons above and below the graph clear. */
const FIT = { maxZoom: 1, padding: { x: '24px', y: '48px' } } as const;
const NOT_DRAGGING: ReadonlyMap<string, Point> = new Map();

function allowReconnect(): void {}

function nodeAt({ x, y }: XYPosition): string | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
}

function applySelection(changes: Iterable<{ type: string; id?: string; selected?: boolean }>): void {
  const selections = [...changes].filter(({ type }) => type === 'select');
  const selected = new Set(useViews.getState().selected);
  for (const { id = '', selected: isIn } of selections) selected[isIn ? 'add' : 'delete'](id);
  if (selections.length > 0) select([...selected]);
}

function Canvas({ project, graph }: { project: Project; graph: Graph }): ReactNode {
  const { id } = graph;
  const flow = useReactFlow();
  const canvas = useRef<HTMLDivElement>(null);
  const pointer = useRef<XYPosition>(undefined);
  const movedWire = useRef<string>(undefined);
  const [dragged, setDragged] = useState(NOT_DRAGGING);
  const [searching, setSearching] = useState<{ at: XYPosition; wire?: LooseWire }>();
  const [firstView] = useState(() => firstViewOf(graph));
  const { nodes, edges } = useElements(project, graph, dragged);

  const handlers = useMemo(() => {
    const corner = (): XYPosition => {
      const { left = 0, top = 0 } = canvas.current?.getBoundingClientRect() ?? {};
      return { x: left + 40, y: top + 56 };
    };
    const inGraph = (at: XYPosition): Point => Object.values(flow.screenToFlowPosition(at)) as Point;
    const onNodesChange: OnNodesChange<CanvasNode> = (changes) => {
      applySelection(changes);
      const moves = [...changes].flatMap((change) =>
        change.type === 'position' && change.position ? [{ ...change, ...change.position }] : [],
      );
      if (moves.length === 0) return;
      const places = new Map(moves.map((move): [string, Point] => [move.id, [move.x, move.y]]));
      if (!moves[0].dragging) transact('Move', moveNodes(id, places));
      setDragged(moves[0].dragging ? places : NOT_DRAGGING);
    };
    const onConnectEnd: OnConnectEnd = (event, state) => {
      const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0] : event;
      const wire = dropWire(id, state, nodeAt({ x, y }), movedWire.current);
      movedWire.current = undefined;
      if (wire && canvas.current?.contains(document.elementFromPoint(x, y))) setSearching({ at: { x, y }, wire });
    };
    return {
      corner,
      inGraph,
      onNodesChange,
      onEdgesChange: applySelection as OnEdgesChange,
      onConnectEnd,
      pointer: () => inGraph(pointer.current ?? corner()),
      openSearch: () => setSearching({ at: pointer.current ?? corner() }),
    };
  }, [flow, id]);
  useCanvasKeys(canvas, id, handlers);
  useSoughtNode(canvas);

  const searchAt = useCallback((event: Pick<MouseEvent, 'clientX' | 'clientY' | 'preventDefault'>) => {
    event.preventDefault();
    setSearching({ at: { x: event.clientX, y: event.clientY } });
  }, []);
  const closeSearch = (): void => {
    setSearching(undefined);
    canvas.current?.focus();
  };
  const base = lookUp(project.graphs, graph.base);
  const strays = strayWires(id);

  return (
    <div
      ref={canvas}
      className="graph-canvas"
      role="application"
      aria-label="Graph"
      tabIndex={-1}
      onPointerDownCapture={({ target }) =>
        !(target as Element).closest('input, select, button, .node-search') && canvas.current?.focus()
      }
      onPointerMove={({ clientX: x, clientY: y }) => (pointer.current = { x, y })}
      onPointerLeave={() => (pointer.current = undefined)}
      onDoubleClick={(event) => (event.target as Element).matches('.react-flow__pane') && searchAt(event)}
      onDrop={(event) =>
        takeFiles(event, (files, at) => {
          const [node, point] = [nodeAt(at), handlers.inGraph(at)];
          return importFiles(files, (asset) => giveAsset(id, asset, node, point));
        })
      }
    >
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        onNodesChange={handlers.onNodesChange}
        onEdgesChange={handlers.onEdgesChange}
        onConnectEnd={handlers.onConnectEnd}
        onReconnectStart={useCallback((_: unknown, edge: { id: string }) => void (movedWire.current = edge.id), [])}
        // Its presence lets a wire's end be picked up. Where it lands is handled with new wires, in `onConnectEnd`.
        onReconnect={allowReconnect}
        isValidConnection={useCallback(
          (connection: Parameters<typeof wireOf>[0]) => !whyNotWire(currentProject(), id, wireOf(connection)),
          [id],
        )}
        onNodeDoubleClick={useCallback((_: unknown, node: CanvasNode) => openScriptOf(id, node.id), [id])}
        onPaneContextMenu={searchAt}
        onMoveEnd={useCallback(() => void viewports.set(id, flow.getViewport()), [id, flow])}
        onInit={() => fitNewGraph(graph, flow, canvas.current?.clientWidth)}
        defaultViewport={firstView}
        fitView={!firstView}
        fitViewOptions={FIT}
        minZoom={0.15}
        maxZoom={1.75}
        onlyRenderVisibleElements
        zoomOnDoubleClick={false}
        connectOnClick={false}
        connectionRadius={14}
        // React Flow listens for these on the whole page, where they would swallow keys meant for fields and Monaco.
        deleteKeyCode={null}
        panActivationKeyCode={null}
      >
        <Background gap={20} size={1.6} />
        <Controls showInteractive={false} fitViewOptions={FIT} orientation="horizontal" position="bottom-left" />
      </ReactFlow>
      <div className="canvas-tools">
        <button
          type="button"
          title="Or double-click the canvas, or press A"
          onClick={() => setSearching({ at: handlers.corner() })}
        >
          <Plus size={14} aria-hidden /> Add node
        </button>
        {strays.length > 0 && (
          <button type="button" onClick={() => transact('Remove wires', removeFromGraph(id, strays.map(wireId)))}>
            Remove the wires to missing nodes
          </button>
        )}
      </div>
      {nodes.length <= 1 && (
        <p className="canvas-hint">
          {base && `It has all of ${base.name}'s nodes. Change their settings in the inspector, and add its own here. `}
          Double-click to add a node. Drag from a port to wire it, or let go anywhere to pick what comes next.
        </p>
      )}
      {searching && (
        <NodeSearch
          project={project}
          graph={graph}
          {...searching}
          onClose={closeSearch}
          onPick={(offer) => {
            closeSearch();
            addOffer(id, offer, handlers.inGraph(searching.at), searching.wire);
          }}
        />
      )}
    </div>
  );
}

export function GraphCanvas(props: { project: Project; graph: Graph }): ReactNode {
  return (
    <ReactFlowProvider>
      <Canvas {...props} />
    </ReactFlowProvider>
  );
}
