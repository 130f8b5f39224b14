// Collapsing and expanding as the designer asks for them, and going into a subgraph and out again.
import { nameOfNode } from '../../compiler/check/shape.ts';
import { listed } from '../../compiler/listed.ts';
import { newId } from '../../compiler/project/ids.ts';
import { withFramed } from '../graph/geometry.ts';
import { adding } from '../graph/gestures.ts';
import { currentProject, transact } from '../project/store.ts';
import { notify } from '../shell/notices.ts';
import { openPopup } from '../shell/popups.ts';
import { withSecondStage } from '../shell/stages.tsx';
import { seek, select, show, useViews } from '../shell/views.ts';
import { renameItem } from '../tree/tree-edits.ts';
import { collapse, collapsible, nodesBetween } from './collapse.ts';

function collapseThese(graphId: string, ids: readonly string[]): void {
  const [id, use, gesture] = [newId(), newId(), Symbol('collapse')];
  if (!transact('Collapse', collapse(graphId, ids, id, use), gesture)) return;
  seek([use]);
  const { name, variables } = currentProject().graphs[id];
  const moved = Object.values(variables).map((variable) => variable.name);
  const tell = (): unknown =>
    moved.length > 0 && notify('info', `Nothing else used ${moved.join(', ')}, so the subgraph has its own now.`);
  tell();
  const take = (next: string): unknown =>
    transact('Collapse', renameItem('subgraph', id, next), gesture) && setTimeout(tell);
  openPopup({ kind: 'name', label: 'Name the subgraph', name, take });
}

/** A comment goes in with all that it frames. */
export function collapseSelected(graphId: string): void {
  const project = currentProject();
  const graph = project.graphs[graphId];
  const ids = withFramed(project, graph, useViews.getState().selected);
  const between = nodesBetween(graph, collapsible(graph, ids));
  if (between.length === 0) return collapseThese(graphId, ids);
  const names = between.map((id) => nameOfNode(project, graph, id));
  openPopup({
    kind: 'question',
    label: 'Take in the nodes between?',
    text: `A path leaves the selection and comes back through ${listed(names)}. Left outside, that would be a cycle.`,
    yes: { title: 'Take them in', run: () => collapseThese(graphId, [...ids, ...between]) },
  });
}

export function expandUse(graphId: string, use: string): void {
  withSecondStage(({ expand }) => {
    const added = adding('Expand', graphId, expand(graphId, use));
    if (added.length > 0) select(added);
  });
}

/** `depth` is how many steps of the way in are kept. */
export function stepOut(depth = useViews.getState().trail.length - 1): void {
  const { trail } = useViews.getState();
  const { graph, node } = trail[depth];
  show({ kind: 'graph', id: graph }, trail.slice(0, depth));
  seek([node]);
}
