// What can be done in the open graph, with what is selected there.
import { statesIn } from '../../compiler/check/references.ts';
import { nameOfNode, shapeOf } from '../../compiler/check/shape.ts';
import { newId } from '../../compiler/project/ids.ts';
import { type Graph, lookUp, type Project, wireId } from '../../compiler/project/project.ts';
import { structureOf, subgraphOf } from '../../compiler/project/subgraphs.ts';
import { copyToClipboard, duplicateSelected, pasteFromClipboard } from '../clipboard/pasting.ts';
import { hasBreakpoint, setBreakpoints } from '../debugger/options.ts';
import type { Canvas } from '../graph/canvas.ts';
import { drawnAmong, GRID, pointAlong, socketAt } from '../graph/geometry.ts';
import { adding, editSelected, nudge, removeSelected } from '../graph/gestures.ts';
import { beginWiring, stepTo } from '../graph/keyboard.ts';
import { addComment, align, ALIGNMENTS, snapToGrid, spaceOut } from '../graph/layout-edits.ts';
import { canDisable, setDisabled } from '../graph/node-edits.ts';
import { addReroute } from '../graph/splice-edits.ts';
import { tidy } from '../graph/tidy.ts';
import type { Edit } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { mentionsOfNode, mentionsOfValue, type Thing } from '../search/mentions.ts';
import { askForName, findUses, namedAs } from '../search/thing-actions.ts';
import { ARROWS } from '../shell/keys.ts';
import { type Entry, type MenuItem, openPopup, type ScreenPoint } from '../shell/popups.ts';
import { prefer, usePreferences } from '../shell/preferences.ts';
import { select, show, useViews } from '../shell/views.ts';
import { collapsible } from '../subgraphs/collapse.ts';
import { collapseSelected, expandUse, stepOut } from '../subgraphs/subgraph-gestures.ts';

const ALIGN_KEYS: Partial<Record<keyof typeof ALIGNMENTS, string>> = {
  left: 'Shift+A',
  right: 'Shift+D',
  top: 'Shift+W',
  bottom: 'Shift+S',
};

interface Situation {
  readonly canvas: Canvas;
  readonly project: Project;
  readonly graph: Graph;
  readonly selected: readonly string[];
  /** The one node that is selected, if that is all. */
  readonly only?: string;
}

function when(holds: unknown, title: string, keys: string | undefined, run: () => unknown): Entry[] {
  return holds ? [{ title, keys, run: () => void run() }] : [];
}

/** What a node is about: its variable, its script or its sound, or else the node itself. */
function subjectOf({ project, graph }: Situation, node: string): Thing {
  const shape = shapeOf(project, graph, node);
  const picks = shape?.definition.subtitle ?? '';
  const isPicked = shape && lookUp(shape.inputs, picks) && shape.definition.kind !== 'part';
  const mentions =
    subgraphOf(project, graph.nodes[node]) || shape?.script
      ? mentionsOfNode(project, graph, node).filter(({ kind }) => kind === 'graph' || kind === 'script')
      : isPicked
        ? mentionsOfValue(project, graph, shape.inputs[picks].type, shape.set[picks])
        : [];
  return (
    mentions.flatMap((mention) => namedAs(mention) ?? [])[0] ?? {
      kind: 'node',
      id: graph.nodes[node].copyOf ?? node,
      owner: graph.id,
    }
  );
}

function ofNode(situation: Situation): Entry[] {
  const { canvas, project, graph, selected, only } = situation;
  const wire = selected.length === 1 && !only ? graph.wires.find((one) => wireId(one) === selected[0]) : undefined;
  const subject = only === undefined ? undefined : subjectOf(situation, only);
  const named = subject && namedAs(subject);
  const name = named?.name ?? (only && nameOfNode(project, graph, only));
  const subgraph = subgraphOf(project, lookUp(graph.nodes, only));
  const isComment = selected.length === 1 && lookUp(graph.comments, selected[0]);
  const reroute = (): void => {
    const [from, to] = wire
      ? [socketAt(project, graph, wire.from, 'outputs'), socketAt(project, graph, wire.to, 'inputs')]
      : [];
    if (wire && from && to)
      select(adding('Add reroute', graph.id, addReroute(graph.id, wire, newId(), pointAlong(from, to, 0.5))));
  };
  return [
    ...when(only ?? isComment, subgraph ? `Step into ${subgraph.name}` : 'Edit', 'Enter', () => editSelected(canvas)),
    ...when(only, 'Wire…', 'W', () => beginWiring(canvas, only ?? '')),
    ...when(wire, 'Add a reroute point', 'R', reroute),
    ...when(subject, `Find uses of ${name}`, 'U', () => subject && findUses(subject, name ?? '')),
    ...when(named, `Rename ${name}`, 'F2', () => named && askForName(named)),
    ...when(only, 'Help on this node', 'F1', () => useViews.setState({ helping: true })),
  ];
}

function ofSelection({ canvas, project, graph, selected, only }: Situation): Entry[] {
  const { id } = graph;
  const switchable = selected.filter((one) => lookUp(graph.nodes, one) && canDisable(graph.nodes[one]));
  const disables = switchable.some((one) => !graph.nodes[one].disabled);
  const verb = disables ? 'Disable' : 'Enable';
  const running = selected.filter((one) => lookUp(graph.nodes, one) && !structureOf(graph.nodes[one]));
  const halts = running.some((one) => !hasBreakpoint(id, one));
  const comment = (): void => {
    select(adding('Add comment', id, addComment(id, newId(), selected, canvas.pointer())));
    useViews.setState({ editing: useViews.getState().selected[0] });
  };
  return [
    ...when(true, drawnAmong(graph, selected).length > 0 ? 'Frame in a comment' : 'Add a comment', 'C', comment),
    ...when(
      collapsible(graph, selected).length > 0 || lookUp(graph.comments, selected[0]),
      'Collapse into a subgraph',
      'Ctrl+G',
      () => collapseSelected(id),
    ),
    ...when(subgraphOf(project, lookUp(graph.nodes, only)), 'Expand the subgraph', 'Ctrl+Shift+G', () =>
      expandUse(id, only ?? ''),
    ),
    ...when(switchable.length > 0, verb, 'D', () => transact(verb, setDisabled(id, switchable, disables))),
    ...when(running.length > 0, `${halts ? 'Set' : 'Remove'} a breakpoint`, 'B', () =>
      setBreakpoints(id, running, halts),
    ),
  ];
}

function ofClipboard({ canvas, graph, selected }: Situation): Entry[] {
  const any = drawnAmong(graph, selected).length > 0;
  return [
    ...when(any, 'Cut', 'Ctrl+X', () => copyToClipboard(graph.id, true)),
    ...when(any, 'Copy', 'Ctrl+C', () => copyToClipboard(graph.id, false)),
    ...when(true, 'Paste', 'Ctrl+V', () => pasteFromClipboard(graph.id, canvas.pointer())),
    ...when(any, 'Duplicate', 'Ctrl+D', () => duplicateSelected(graph.id)),
    ...when(selected.length > 0, 'Remove', 'Delete', () => removeSelected(graph.id)),
  ];
}

function ofArranging({ canvas, graph, selected }: Situation): Entry[] {
  const { id } = graph;
  const count = drawnAmong(graph, selected).length;
  const arrange = (least: number, title: string, keys: string | undefined, edit: Edit): Entry[] =>
    when(count >= least, title, keys, () => transact(title, edit));
  const tidyUp = (): unknown => transact('Tidy', tidy(id, selected)) && count < 2 && canvas.frame([], true);
  return [
    ...when(true, count > 1 ? 'Tidy the selection' : 'Tidy the graph', 'T', tidyUp),
    ...(Object.keys(ALIGNMENTS) as (keyof typeof ALIGNMENTS)[]).flatMap((how) =>
      arrange(2, `Align ${how}`, ALIGN_KEYS[how], align(id, selected, how)),
    ),
    ...arrange(2, 'Space out across', undefined, spaceOut(id, selected, 'x')),
    ...arrange(2, 'Space out down', undefined, spaceOut(id, selected, 'y')),
    ...arrange(1, 'Snap to the grid', 'G', snapToGrid(id, selected)),
  ];
}

function ofCanvas({ canvas, project, graph, selected }: Situation): Entry[] {
  const { snaps, minimap } = usePreferences.getState();
  const any = drawnAmong(graph, selected).length > 0;
  return [
    ...when(true, 'Add a node', 'A', () => canvas.search()),
    ...when(true, 'Select all', 'Ctrl+A', () =>
      select([...Object.keys(graph.nodes), ...Object.keys(graph.comments ?? {})]),
    ),
    ...when(selected.length > 0, 'Select nothing', 'Escape', () => select([])),
    ...when(true, any ? 'Zoom to the selection' : 'Zoom to the whole graph', 'F', () => canvas.frame(selected)),
    ...when(useViews.getState().trail.length > 0, 'Step out of the subgraph', 'PageUp', stepOut),
    ...when(statesIn(project, graph).length > 0, 'Show the state chart', 'S', () =>
      show({ kind: 'chart', id: graph.id }),
    ),
    ...when(true, `Turn snapping ${snaps ? 'off' : 'on'}`, 'Shift+G', () => prefer({ snaps: !snaps })),
    ...when(true, `${minimap ? 'Hide' : 'Show'} the minimap`, 'M', () => prefer({ minimap: !minimap })),
    ...when(true, 'Open the menu', 'Shift+F10', () => openGraphMenu(canvas, canvas.beside(selected))),
    ...[...ARROWS].flatMap(([key, [x, y]]) => {
      const way = key.slice('Arrow'.length).toLowerCase();
      return [
        ...when(true, `Select the next node ${way}`, key, () => stepTo(canvas, [x, y], false)),
        ...when(any, `Also select the next node ${way}`, `Shift+${key}`, () => stepTo(canvas, [x, y], true)),
        ...when(any, `Move ${way}`, `Ctrl+${key}`, () => nudge(graph.id, [x * GRID, y * GRID])),
      ];
    }),
  ];
}

/** Only those that can be used now, in the groups in which menus show them. */
export function graphCommands(
  canvas: Canvas,
): Record<'node' | 'selection' | 'clipboard' | 'arranging' | 'canvas', Entry[]> {
  const project = currentProject();
  const graph = project.graphs[canvas.graphId];
  const { selected } = useViews.getState();
  const only = selected.length === 1 && lookUp(graph.nodes, selected[0]) ? selected[0] : undefined;
  const situation = { canvas, project, graph, selected, only };
  return {
    node: ofNode(situation),
    selection: ofSelection(situation),
    clipboard: ofClipboard(situation),
    arranging: ofArranging(situation),
    canvas: ofCanvas(situation),
  };
}

/** `first` are entries for what was clicked within a node, such as a port. */
export function openGraphMenu(canvas: Canvas, at: ScreenPoint, first: readonly Entry[] = []): void {
  const { node, selection, clipboard, arranging } = graphCommands(canvas);
  const items: MenuItem[] = [
    ...first,
    'line',
    ...node,
    'line',
    ...selection,
    { title: 'Arrange', items: arranging },
    'line',
    ...clipboard,
  ];
  openPopup({ kind: 'menu', at, label: 'Graph menu', items });
}
