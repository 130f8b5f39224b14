// What is open and selected in the workspace. None of it is saved in the project.
import { create } from 'zustand';
import {
  fileName,
  GAME,
  graphsOf,
  lookUp,
  objectsOf,
  type Project,
  scriptsOf,
  stemOf,
} from '../../compiler/project/project.ts';
import { currentProject } from '../project/store.ts';

export interface View {
  readonly kind:
    | 'graph'
    | 'scene'
    | 'table'
    | 'asset'
    | 'replay'
    | 'damaged'
    | 'inputs'
    | 'variables'
    | 'options'
    | 'messages'
    | 'settings';
  /** The id of the graph, scene, table or asset, or the path of the file. */
  readonly id: string;
}

export type LowerTab = 'script' | 'console' | 'problems';

interface Views {
  readonly tabs: readonly View[];
  readonly active: View;
  /** Nodes and wires in a graph, or instances in a scene. */
  readonly selected: readonly string[];
  /** A node to bring into sight. Each request is a new object. */
  readonly sought?: { readonly node: string };
  readonly lower: LowerTab;
  /** The script that is open, and a line in it to go to. */
  readonly script?: { readonly id: string; readonly line?: number };
}

const GAME_VIEW: View = { kind: 'graph', id: GAME };

export const useViews = create<Views>(() => ({
  tabs: [GAME_VIEW],
  active: GAME_VIEW,
  selected: [],
  lower: 'problems',
}));

export function sameView(a: View, b: View): boolean {
  return a.kind === b.kind && a.id === b.id;
}

/** A view's name, unless what it shows is no longer in the project. */
export function titleOf(project: Project, { kind, id }: View): string | undefined {
  const graph = lookUp(project.graphs, id);
  switch (kind) {
    case 'graph':
      return graph && { game: 'States and tasks', object: graph.name, scene: `${graph.name} graph` }[graph.kind];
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

export function show(view: View): void {
  const { tabs, active } = useViews.getState();
  if (sameView(view, active)) return;
  useViews.setState({
    tabs: tabs.some((tab) => sameView(tab, view)) ? tabs : [...tabs, view],
    active: view,
    selected: [],
    sought: undefined,
  });
}

export function closeTab(view: View): void {
  const { tabs, active } = useViews.getState();
  const left = tabs.filter((tab) => !sameView(tab, view));
  const next = openTabs(currentProject(), { tabs: left, active });
  useViews.setState({ tabs: next.open, active: next.shown, ...(sameView(view, active) && { selected: [] }) });
}

export function select(selected: readonly string[]): void {
  useViews.setState({ selected });
}

export function showScript(id: string, line?: number): void {
  useViews.setState({ lower: 'script', script: { id, line } });
}

/** Opens whatever shows a file, at a node or a line in it. */
export function showPlace({ file, node, line }: { file: string; node?: string | null; line?: number }): void {
  const project = currentProject();
  const graph = graphsOf(project).find((candidate) => candidate.file === file);
  const script = Object.entries(scriptsOf(project)).find(([, path]) => path === file);
  const asset = Object.entries(project.settings.assets).find(([, record]) => record.file === file);
  if (lookUp(project.damaged, file)) return show({ kind: 'damaged', id: file });
  if (script) return showScript(script[0], line);
  const table = Object.values(project.tables).find((candidate) => candidate.file === file);
  if (table) return show({ kind: 'table', id: table.id });
  if (asset) return show({ kind: 'asset', id: asset[0] });
  if (!graph) return show(lookUp(project.texts, file) ? { kind: 'replay', id: file } : { kind: 'variables', id: '' });
  show({ kind: graph.kind === 'scene' && !node ? 'scene' : 'graph', id: graph.id });
  if (node) useViews.setState({ selected: [node], sought: { node } });
}

/** Opens the object with the most going on, which is usually the player, beside the first level or the fullest scene. */
export function showFirstView(): void {
  const project = currentProject();
  const [object] = objectsOf(project).sort((a, b) => b.wires.length - a.wires.length);
  const scenes = graphsOf(project).filter((graph) => graph.kind === 'scene');
  const [fullest] = scenes.sort((a, b) => Object.keys(b.instances).length - Object.keys(a.instances).length);
  const scene = scenes.find(({ id }) => id === project.settings.levels?.[0]) ?? fullest;
  const tabs: View[] = [
    ...(object ? [{ kind: 'graph', id: object.id } as const] : []),
    ...(scene ? [{ kind: 'scene', id: scene.id } as const] : []),
    GAME_VIEW,
  ];
  useViews.setState({ tabs, active: tabs[0] });
}
