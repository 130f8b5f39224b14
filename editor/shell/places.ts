// Takes the designer to a place in the project: a node, a line of a script, some instances, or a page.
import { openedOf } from '../../compiler/flatten/open.ts';
import { originOf } from '../../compiler/flatten/origin.ts';
import { isConflict } from '../../compiler/merge/conflicts.ts';
import { graphsOf, lookUp, objectsOf, scriptsOf } from '../../compiler/project/project.ts';
import { currentProject } from '../project/store.ts';
import { GAME_VIEW, openTabs, sameView, seek, select, show, showScript, useViews, type View } from './views.ts';

export type Place =
  | { readonly view: View; readonly file?: undefined; readonly node?: undefined; readonly line?: undefined }
  | {
      readonly file: string;
      /** A node, as it is drawn or as the running game knows it, or a comment. */
      readonly node?: string | null;
      readonly line?: number;
      readonly instances?: readonly string[];
    };

export function showPlace(place: Place): void {
  if (place.file === undefined) return show(place.view);
  const { file, node, line, instances } = place;
  const project = currentProject();
  const graph = Object.values(project.graphs).find((candidate) => candidate.file === file);
  const script = Object.entries(scriptsOf(project)).find(([, path]) => path === file);
  const asset = Object.entries(project.settings.assets).find(([, record]) => record.file === file);
  if (lookUp(project.damaged, file)) return show({ kind: 'damaged', id: file });
  if (isConflict(file)) return show({ kind: 'conflict', id: file });
  if (script) return showScript(script[0], line);
  const table = Object.values(project.tables).find((candidate) => candidate.file === file);
  if (table) return show({ kind: 'table', id: table.id });
  if (asset) return show({ kind: 'asset', id: asset[0] });
  if (!graph) return show(lookUp(project.texts, file) ? { kind: 'replay', id: file } : { kind: 'variables', id: '' });
  const origin = lookUp(graph.nodes, node) ? undefined : originOf(lookUp(openedOf(project, graph).nodes, node));
  show({ kind: graph.kind === 'scene' && !node ? 'scene' : 'graph', id: origin?.graph ?? graph.id }, origin?.uses);
  if (node) seek([origin?.node ?? node]);
  else select(instances ?? []);
}

export function closeTab(view: View): void {
  const { tabs, active } = useViews.getState();
  const left = tabs.filter((tab) => !sameView(tab, view));
  const next = openTabs(currentProject(), { tabs: left, active });
  useViews.setState({
    tabs: next.open,
    active: next.shown,
    ...(sameView(view, active) && { selected: [], trail: [] }),
  });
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
