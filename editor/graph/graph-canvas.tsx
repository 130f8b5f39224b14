// The canvas on which a graph is wired. React Flow is only a view: every change goes through a transaction.
import '@xyflow/react/dist/style.css';
import './graph.css';
import './nodes.css';
import {
  Background,
  type Edge,
  type OnConnectEnd,
  type OnConnectStart,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  type Viewport,
  ViewportPortal,
} from '@xyflow/react';
import {
  type DragEvent,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { nameOfNode } from '../../compiler/check/shape.ts';
import { newId } from '../../compiler/project/ids.ts';
import { type Graph, lookUp, type Project, splitEnd, wireId } from '../../compiler/project/project.ts';
import { takeFiles } from '../importing/dropped-files.ts';
import { importFiles } from '../importing/importing.ts';
import { useClipboardEvents } from '../clipboard/pasting.ts';
import { isInField } from '../shell/keys.ts';
import type { ScreenPoint } from '../shell/popups.ts';
import { usePreferences } from '../shell/preferences.ts';
import { later } from '../shell/stages.tsx';
import { seek, select, useViews } from '../shell/views.ts';
import { DRAGGED_ITEM } from '../tree/tree-edits.ts';
import { giveAsset } from './asset-edits.ts';
import { CanvasTools } from './canvas-tools.tsx';
import { CommentView } from './comment-view.tsx';
import { EarlySearch } from './early-search.tsx';
import { type Drawn, useElements } from './elements.ts';
import { drawnAmong, GRID } from './geometry.ts';
import { adding, addOffer, dropWire, openInside, wireOf } from './gestures.ts';
import { dropItem } from './item-drops.ts';
import { pickUpWire, putDownWire, refusalOf, WireRefusal } from './loose-wire.tsx';
import { Minimap } from './minimap.tsx';
import { NodeView } from './node-view.tsx';
import { Overview } from './overview.tsx';
import { boxInView, isFar, isLarge, nodesIn, sightFor, wiresIn } from './sight.ts';
import { addReroute } from './splice-edits.ts';
import { type Searching, useCanvas } from './use-canvas.ts';
import { elementAt, usePointing } from './use-pointing.ts';
import { firstViewOf, MIN_ZOOM, type Room, useSoughtNodes, viewports } from './use-viewport.ts';

const EffectPreview = later('EffectPreview');
const LiveLayer = later('LiveLayer');
const NodeSearch = later('NodeSearch', EarlySearch);

const NODE_TYPES = { node: NodeView, comment: CommentView };
const SNAP: [number, number] = [GRID, GRID];
const PAN_BUTTONS = { usually: [1, 2], withSpace: [0, 1, 2] };

interface Props {
  readonly project: Project;
  readonly graph: Graph;
}

function ignore(): void {}

function nodeAt({ x, y }: ScreenPoint): string | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>('.react-flow__node-node')?.dataset.id;
}

/** Says what is selected, to a screen reader. */
function Announcer({ project, graph }: Props): ReactNode {
  const ids = drawnAmong(
    graph,
    useViews((views) => views.selected),
  );
  const name = ids.length === 1 && (lookUp(graph.comments, ids[0])?.text ?? nameOfNode(project, graph, ids[0]));
  return (
    <p className="unseen" aria-live="polite">
      {ids.length > 0 && `${name || `${ids.length} nodes`} selected`}
    </p>
  );
}

function Surface({ project, graph, element, room }: Props & { element: HTMLElement; room: Room }): ReactNode {
  const { id } = graph;
  const flow = useReactFlow();
  const host = useRef(element);
  const { snaps, minimap } = usePreferences();
  const [searching, setSearching] = useState<Searching>();
  const canvas = useCanvas(id, element, setSearching);
  const [firstView] = useState(() => firstViewOf(project, graph, room));
  const [sight, setSight] = useState(() => sightFor(boxInView(firstView, room.width, room.height), firstView.zoom));
  const [spaceHeld, setSpaceHeld] = useState(false);
  const panning = useRef(false);
  const { band, drag, onPress, onDragStart, onNodesChange } = usePointing(canvas, panning);
  /** Kept as an element wherever it is: the node with the focus, and from far, the one under the pointer. */
  const [[focused, hovered], setHeld] = useState<[string?, string?]>([]);

  const large = useMemo(() => isLarge(graph), [graph]);
  const far = isFar(large, sight);
  const area = large ? sight.area : undefined;
  const near = useMemo((): Drawn => {
    if (!area) return { nodes: Object.keys(graph.nodes), wires: graph.wires };
    const nodes = nodesIn(project, graph, area);
    return { nodes, wires: wiresIn(graph, area, new Set(nodes)) };
  }, [project, graph, area]);
  const drawn = useMemo((): Drawn => {
    const ends = far
      ? []
      : [...near.nodes, ...near.wires.flatMap(({ from, to }) => [splitEnd(from)[0], splitEnd(to)[0]])];
    const nodes = [...new Set([...ends, focused ?? '', hovered ?? ''])].filter((one) => lookUp(graph.nodes, one));
    return { nodes, wires: far ? [] : near.wires };
  }, [near, far, graph, focused, hovered]);
  const { nodes, edges } = useElements(project, graph, drawn, drag);

  const handlers = useMemo(() => {
    let movedWire: string | undefined;
    const onConnectStart: OnConnectStart = (_event, { nodeId, handleId, handleType }) =>
      pickUpWire(id, `${nodeId}.${handleId}`, handleType === 'source' ? 'outputs' : 'inputs');
    const onConnectEnd: OnConnectEnd = (event, state) => {
      const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0] : event;
      putDownWire();
      const wire = dropWire(id, state, nodeAt({ x, y }), movedWire);
      movedWire = undefined;
      if (wire && element.contains(document.elementFromPoint(x, y))) setSearching({ at: { x, y }, wire });
    };
    return {
      onConnectStart,
      onConnectEnd,
      onReconnectStart: (_: unknown, edge: Edge): void => {
        movedWire = edge.id;
      },
      isValidConnection: (connection: Parameters<typeof wireOf>[0]): boolean => !refusalOf(id, wireOf(connection)),
      onMove(_: unknown, viewport: Viewport): void {
        viewports.set(id, viewport);
        element.style.setProperty('--zoom', String(Math.min(1, Math.round(viewport.zoom * 10) / 10 || MIN_ZOOM)));
        setSight((before) =>
          sightFor(boxInView(viewport, element.clientWidth, element.clientHeight), viewport.zoom, before),
        );
      },
    };
  }, [id, element]);
  useEffect(() => handlers.onMove(undefined, viewports.get(id) ?? firstView), [handlers, id, firstView, room]);
  useClipboardEvents(host, id);
  useSoughtNodes(host, id, flow);
  useEffect(() => {
    const listening = new AbortController();
    const hold = (isDown: boolean): void => setSpaceHeld((panning.current = isDown));
    const options = { signal: listening.signal };
    element.addEventListener(
      'keydown',
      (event) => event.key === ' ' && event.target === element && hold(true),
      options,
    );
    addEventListener('keyup', ({ key }) => key === ' ' && hold(false), options);
    element.addEventListener('blur', () => hold(false), options);
    return () => listening.abort();
  }, [element]);

  const onDoubleClick = ({ target, clientX: x, clientY: y }: MouseEvent): void => {
    const at = elementAt(target);
    const wire = at?.includes('>') && graph.wires.find((one) => wireId(one) === at);
    if ((target as Element).matches('.react-flow__pane')) canvas.search({ x, y });
    else if (wire) select(adding('Add reroute', id, addReroute(id, wire, newId(), canvas.inGraph({ x, y }))));
    else if (lookUp(graph.comments, at)) useViews.setState({ editing: at });
    else if (at !== undefined && !isInField(target)) openInside(id, at);
  };
  const onDrop = (event: DragEvent): void => {
    const [at, item] = [{ x: event.clientX, y: event.clientY }, event.dataTransfer.getData(DRAGGED_ITEM)];
    const [node, point] = [nodeAt(at), canvas.inGraph(at)];
    if (item) seek(adding('Add node', id, dropItem(id, item, node, point)));
    takeFiles(event, (files) => importFiles(files, { followUp: (asset) => giveAsset(id, asset, node, point) }));
  };
  const leaveField = ({ key, target, defaultPrevented }: KeyboardEvent): void => {
    const isDone = (key === 'Enter' && target instanceof HTMLInputElement) || key === 'Escape';
    if (isDone && !(defaultPrevented && key === 'Enter') && elementAt(target) !== undefined)
      element.focus({ preventScroll: true });
  };
  const hover = ({ clientX, clientY, buttons }: MouseEvent): void => {
    if (!far || buttons !== 0) return;
    const [x, y] = canvas.inGraph({ x: clientX, y: clientY });
    const under = nodesIn(project, graph, { x, y, width: 0, height: 0 }).at(-1);
    if (under !== hovered) setHeld([focused, under]);
  };
  const closeSearch = (): void => {
    setSearching(undefined);
    element.focus({ preventScroll: true });
  };

  return (
    <div
      className={spaceHeld ? 'canvas-surface panning' : 'canvas-surface'}
      onPointerDownCapture={onPress}
      // Panning leaves the focus where it is, and with it what is half typed.
      onMouseDownCapture={(event) => event.button !== 0 && !isInField(event.target) && event.preventDefault()}
      onContextMenu={(event) => !isInField(event.target) && event.preventDefault()}
      onMouseMove={hover}
      onDoubleClick={onDoubleClick}
      onKeyDown={leaveField}
      onFocus={({ target }) => {
        const node = elementAt(target);
        setHeld([node, hovered]);
        if (node !== undefined && target.matches('.field') && !useViews.getState().selected.includes(node))
          seek([node]);
      }}
      onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED_ITEM) && event.preventDefault()}
      onDrop={onDrop}
    >
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        {...handlers}
        onNodesChange={onNodesChange}
        onNodeDragStart={onDragStart}
        // Their presence lets a wire be pressed and its end be picked up. Where that lands is handled with new wires.
        onEdgeClick={ignore}
        onReconnect={ignore}
        defaultViewport={firstView}
        minZoom={MIN_ZOOM}
        maxZoom={1.75}
        snapToGrid={snaps}
        snapGrid={SNAP}
        panOnDrag={spaceHeld ? PAN_BUTTONS.withSpace : PAN_BUTTONS.usually}
        zoomOnDoubleClick={false}
        connectOnClick={false}
        connectionRadius={14}
        // Selection and keys are the editor's own, since React Flow has only what is near to being in sight.
        elementsSelectable={false}
        elevateNodesOnSelect={false}
        zIndexMode="manual"
        nodesFocusable={false}
        edgesFocusable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        selectionKeyCode={null}
        multiSelectionKeyCode={null}
        panActivationKeyCode={null}
      >
        {sight.zoom > 0.3 && <Background gap={GRID} size={1.6} />}
        {far && <Overview project={project} graph={graph} sight={sight} near={near} drag={drag} />}
        <LiveLayer project={project} graph={graph} drawn={drawn} drag={drag} />
        {band && (
          <ViewportPortal>
            <div
              className="selection-band"
              style={{ left: band.x, top: band.y, width: band.width, height: band.height }}
            />
          </ViewportPortal>
        )}
      </ReactFlow>
      <CanvasTools project={project} graph={graph} canvas={canvas} />
      {graph.kind === 'effect' && <EffectPreview project={project} graph={graph} />}
      {minimap && <Minimap project={project} graph={graph} room={room} />}
      <WireRefusal graphId={id} />
      <Announcer project={project} graph={graph} />
      {searching && (
        <NodeSearch
          project={project}
          graph={graph}
          {...searching}
          onClose={closeSearch}
          onType={(typed) => setSearching({ ...searching, typed })}
          onPick={(offer) => {
            closeSearch();
            addOffer(id, offer, canvas.inGraph(searching.at), searching.wire);
          }}
        />
      )}
    </div>
  );
}

export function GraphCanvas(props: Props): ReactNode {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setRoom({ width: element.clientWidth, height: element.clientHeight }));
    observer.observe(element);
    // The canvas that had the focus has just gone, as it does on a step into a subgraph.
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
    return () => observer.disconnect();
  }, [element]);
  return (
    <div ref={setElement} className="graph-canvas" role="application" aria-label="Graph" tabIndex={0}>
      <ReactFlowProvider>{element && room && <Surface {...props} element={element} room={room} />}</ReactFlowProvider>
    </div>
  );
}
