// How the designer has set the debugger. It lasts for this visit, and the preview is told of each change.
import { create } from 'zustand';
import { openedOf } from '../../compiler/flatten/open.ts';
import type { Drawn } from '../../compiler/flatten/origin.ts';
import { graphsOf, lookUp, originalOf, type Project } from '../../compiler/project/project.ts';
import type { DebugOptions, Moment, Overlay } from '../../runtime/browser/preview/protocol.ts';
import type { Breakpoint } from '../../runtime/debug/watch.ts';
import type { Handle } from '../../runtime/index.ts';
import { usePreview } from '../preview/state.ts';
import { currentProject, useHistory } from '../project/store.ts';
import { show, useViews } from '../shell/views.ts';
import { drawnPlacesOf, ownerOf, showNode } from './running-nodes.ts';

interface Debugging {
  /** The graph whose instance is watched. It follows the one that is open. */
  readonly graph?: string;
  /** By graph: the instance that was picked. */
  readonly picks: Readonly<Record<string, Handle>>;
  readonly picking: boolean;
  readonly breakpoints: readonly Drawn[];
  readonly onlyWatched: boolean;
  readonly plots: readonly string[];
  readonly overlays: readonly Overlay[];
  readonly speed: number;
  /** What is shown on the graph. */
  readonly showsValues: boolean;
  readonly showsHeat: boolean;
}

export const useDebugging = create<Debugging>(() => ({
  picks: {},
  picking: false,
  breakpoints: [],
  onlyWatched: false,
  plots: [],
  overlays: [],
  speed: 1,
  showsValues: true,
  showsHeat: true,
}));

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function hasBreakpoint(graph: string, node: string): boolean {
  return useDebugging.getState().breakpoints.some((one) => one.graph === graph && one.node === node);
}

export function setBreakpoints(graph: string, nodes: readonly string[], isOn: boolean): void {
  useDebugging.setState(({ breakpoints }) => ({
    breakpoints: [
      ...breakpoints.filter((one) => one.graph !== graph || !nodes.includes(one.node)),
      ...(isOn ? nodes.map((node) => ({ graph, node })) : []),
    ],
  }));
}

export function pickInstance(graph: string, handle: Handle | undefined): void {
  const others = Object.entries(useDebugging.getState().picks).filter(([id]) => id !== graph);
  useDebugging.setState({
    graph,
    picks: Object.fromEntries(handle === undefined ? others : [...others, [graph, handle]]),
  });
}

/** The designer has clicked in the preview, on an instance or beside all. */
export function followPick(graph: string | undefined, handle: Handle | undefined): void {
  useDebugging.setState({ picking: false });
  if (graph === undefined || !lookUp(currentProject().graphs, graph)) return;
  pickInstance(graph, handle);
  if (useViews.getState().active.id !== graph) show({ kind: 'graph', id: graph });
  useViews.setState({ side: 'Debug' });
}

export function followHalt({ halt, tick, watched }: Moment, before: Moment | undefined): void {
  if (!halt || (before?.tick === tick && before.halt?.probe === halt.probe)) return;
  // The node may be drawn in the graph's base, which is then the one that is open.
  const graph = drawnPlacesOf(currentProject(), halt.node).at(0)?.graph ?? halt.node.graph;
  useDebugging.setState(({ picks }) => ({
    graph,
    picks: { ...picks, [halt.node.graph]: watched.handle, [graph]: watched.handle },
  }));
  showNode(halt.node);
}

/** A node that is drawn once runs in each object that inherits it, and in each use of its subgraph. */
function runningBreakpoints(project: Project, drawn: readonly Drawn[]): Breakpoint[] {
  return (drawn.length > 0 ? graphsOf(project) : []).flatMap((graph) => {
    const opened = openedOf(project, graph);
    const isSet = (id: string): boolean => {
      const place = drawnPlacesOf(project, { graph: graph.id, id }).at(-1);
      return drawn.some((one) => one.node === place?.node && one.graph === place.graph);
    };
    const candidates = Object.keys(opened.nodes).filter((id) => drawn.some(({ node }) => id.startsWith(node)));
    return candidates.filter(isSet).map((id) => ({ graph: graph.id, node: originalOf(opened, id) }));
  });
}

function followView(): void {
  const { active, trail } = useViews.getState();
  const graph = (active.kind === 'graph' || active.kind === 'chart') && ownerOf(currentProject(), active.id, trail);
  if (graph && graph !== useDebugging.getState().graph) useDebugging.setState({ graph });
}

/** Sends them now, and whenever they change. Returns the function that stops this. */
export function sendDebugOptions(send: (options: DebugOptions) => void): () => void {
  let last = '';
  const update = (): void => {
    const { graph, picks, picking, breakpoints: drawn, onlyWatched, plots, overlays, speed } = useDebugging.getState();
    const picked = lookUp(picks, graph);
    const breakpoints = runningBreakpoints(currentProject(), drawn);
    const options = { graph, picked, picking, breakpoints, onlyWatched, speed, outlines: picked !== undefined };
    const whole = { ...options, plots: [...plots], overlays: [...overlays] };
    if (last !== JSON.stringify(whole)) send(whole);
    last = JSON.stringify(whole);
  };
  followView();
  update();
  const subscriptions = [
    useViews.subscribe(({ active }, before) => active !== before.active && followView()),
    // In another play, the same handles are other instances'.
    usePreview.subscribe(({ plays }, before) => plays !== before.plays && useDebugging.setState({ picks: {} })),
    useDebugging.subscribe(update),
    useHistory.subscribe(update),
  ];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

export function nameOfSpeed(speed: number): string {
  return `${speed === 1 ? 'full' : speed > 1 ? `${speed}×` : `1/${1 / speed}`} speed`;
}
