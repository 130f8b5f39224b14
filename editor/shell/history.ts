// Undo and redo, each of which takes the designer to what it changed.
import { type Graph, lookUp, type Project, scriptsOf, splitEnd, wireId } from '../../compiler/project/project.ts';
import { currentProject, redo, type Step, undo } from '../project/store.ts';
import { notify } from './notices.ts';
import { seek, select, show, showScript, titleOf, useViews } from './views.ts';

function differing<T>(before: Readonly<Record<string, T>> = {}, after: Readonly<Record<string, T>> = {}): string[] {
  return Object.keys(after).filter((id) => after[id] !== lookUp(before, id));
}

function showInGraph(before: Graph | undefined, after: Graph): void {
  const changed = [...differing(before?.nodes, after.nodes), ...differing(before?.comments, after.comments)];
  const [had, has] = [before?.wires ?? [], after.wires].map((wires) => new Set(wires.map(wireId)));
  const wires = [
    ...after.wires.filter((wire) => !had.has(wireId(wire))),
    ...(before?.wires ?? []).filter((wire) => !has.has(wireId(wire))),
  ];
  const ends = wires
    .flatMap(({ from, to }) => [splitEnd(to)[0], splitEnd(from)[0]])
    .filter((id) => lookUp(after.nodes, id));
  const gone = lookUp(before?.nodes, differing(after.nodes, before?.nodes)[0]);
  if (changed.length + ends.length > 0) seek(changed.length > 0 ? changed : [...new Set(ends)]);
  else if (gone) useViews.setState({ selected: [], sought: { nodes: [], at: gone.at } });
}

/** Whether all that differs is the text of a script, which is then shown. */
function showInScript(before: Project, after: Project): boolean {
  const [path] = differing(before.texts, after.texts);
  const id = Object.entries(scriptsOf(after)).find(([, file]) => file === path)?.[0];
  if (id === undefined || before.graphs !== after.graphs || before.settings !== after.settings) return false;
  const [old, now] = [lookUp(before.texts, path), after.texts[path]].map((file) => file?.text.split('\n') ?? []);
  const { script, lower } = useViews.getState();
  const isTyping = script?.id === id && lower === 'script' && document.activeElement?.closest('.monaco-editor');
  if (!isTyping) showScript(id, now.findIndex((line, place) => line !== old[place]) + 1 || now.length);
  return true;
}

function travel(verb: string, move: () => Step | undefined): void {
  const before = currentProject();
  const step = move();
  const after = currentProject();
  if (!step || showInScript(before, after)) return;
  const { view, trail } = step;
  if (titleOf(after, view) !== undefined) show(view, trail);
  const [old, graph] = [lookUp(before.graphs, view.id), lookUp(after.graphs, view.id)];
  if (graph && view.kind === 'graph') showInGraph(old, graph);
  if (graph?.kind === 'scene' && old?.kind === 'scene' && view.kind === 'scene')
    select(differing(old.instances, graph.instances));
  notify('info', `${verb}: ${step.label}`);
}

export function undoAndShow(): void {
  travel('Undone', undo);
}

export function redoAndShow(): void {
  travel('Redone', redo);
}
