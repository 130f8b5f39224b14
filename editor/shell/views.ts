// What is open and selected in the workspace. None of it is saved in the project.
import { create } from 'zustand';
import type { Drawn } from '../../compiler/flatten/origin.ts';
import { fileName, GAME, lookUp, type Project, stemOf } from '../../compiler/project/project.ts';

export interface View {
  readonly kind:
    | 'graph'
    | 'chart'
    | 'scene'
    | 'table'
    | 'asset'
    | 'assets'
    | 'replay'
    | 'damaged'
    | 'conflict'
    | 'history'
    | 'help'
    | 'inputs'
    | 'variables'
    | 'options'
    | 'messages'
    | 'settings';
  /** The id of the graph, scene, table or asset, or the path of the file. */
  readonly id: string;
}

export type LowerTab = 'script' | 'console' | 'problems' | 'uses' | 'compiled';

export const SIDE_TABS = ['Meter', 'Tasks', 'Memory', 'Live variables', 'Debug'] as const;

interface Views {
  readonly tabs: readonly View[];
  readonly active: View;
  /** Nodes and wires in a graph, or instances in a scene. */
  readonly selected: readonly string[];
  /** The Subgraph nodes through which the open subgraph was entered. */
  readonly trail: readonly Drawn[];
  /** Nodes, or a point, to bring into sight. Each request is a new object. */
  readonly sought?: { readonly nodes: readonly string[]; readonly at?: readonly number[] };
  /** The comment whose text is being typed. */
  readonly editing?: string;
  /** The inspector shows a node's help, and not its settings. */
  readonly helping?: boolean;
  readonly lower: LowerTab;
  /** The tab beside the preview. */
  readonly side: (typeof SIDE_TABS)[number];
  /** The script that is open, and a line in it to go to. */
  readonly script?: { readonly id: string; readonly line?: number };
}

export const GAME_VIEW: View = { kind: 'graph', id: GAME };

export const useViews = create<Views>(() => ({
  tabs: [GAME_VIEW],
  active: GAME_VIEW,
  selected: [],
  trail: [],
  lower: 'problems',
  side: 'Meter',
}));

export function sameView(a: View, b: View): boolean {
  return a.kind === b.kind && a.id === b.id;
}

/** A view's name, unless what it shows is no longer in the project. */
export function titleOf(project: Project, { kind, id }: View): string | undefined {
  const graph = lookUp(project.graphs, id);
  switch (kind) {
    case 'graph':
      return (
        graph &&
        {
          game: 'States and tasks',
          object: graph.name,
          subgraph: graph.name,
          effect: graph.name,
          scene: `${graph.name} graph`,
        }[graph.kind]
      );
    case 'chart':
      return graph && `${graph.name} states`;
    case 'scene':
      return graph?.name;
    case 'table':
      return lookUp(project.tables, id)?.name;
    case 'messages':
      return 'Messages and tags';
    case 'asset':
      return lookUp(project.settings.assets, id)?.name;
    case 'replay':
      return lookUp(project.texts, id) && stemOf(id);
    case 'damaged':
      return lookUp(project.damaged, id) && fileName(id);
    case 'conflict':
      return lookUp(project.binaries, id) && `${fileName(id)}, both versions`;
    case 'history':
    case 'help':
    case 'assets':
    case 'inputs':
    case 'variables':
    case 'options':
    case 'settings':
      return kind[0].toUpperCase() + kind.slice(1);
  }
}

/** The tabs whose subjects exist, and the one to show. The others come back if undo brings their subjects back. */
export function openTabs(
  project: Project,
  { tabs, active }: Pick<Views, 'tabs' | 'active'>,
): { open: View[]; shown: View } {
  const open = tabs.filter((view) => titleOf(project, view) !== undefined);
  const shown = open.find((view) => sameView(view, active)) ?? open.at(-1) ?? GAME_VIEW;
  return { open: open.length > 0 ? open : [shown], shown };
}

export function show(view: View, trail: readonly Drawn[] = []): void {
  const { tabs, active } = useViews.getState();
  if (sameView(view, active)) return;
  useViews.setState({
    trail,
    tabs: tabs.some((tab) => sameView(tab, view)) ? tabs : [...tabs, view],
    active: view,
    selected: [],
    sought: undefined,
  });
}

export function select(selected: readonly string[]): void {
  useViews.setState({ selected });
}

/** Selects nodes, and brings them into sight. */
export function seek(nodes: readonly string[]): void {
  useViews.setState({ selected: nodes, sought: { nodes } });
}

export function showScript(id: string, line?: number): void {
  useViews.setState({ lower: 'script', script: { id, line } });
}
