// Compiles the project after each change.
import { type Build, type Compiled, Compiler } from '../../compiler/compile.ts';
import { sameItems } from '../../compiler/memory.ts';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { difference } from '../../runtime/debug/patch.ts';
import { useCompiled } from './compiled.ts';
import { currentProject, useHistory } from './store.ts';

/** An edit is compiled before it is drawn, unless the last took longer than this. */
const QUICK_MS = 150;
/** Between two compiles, the editor has this long for itself, or twice what the first took. */
const REST_MS = 50;
const AFTER_EDIT_MS = 80;
/** A script is broken for most of the time that it is being typed. */
const AFTER_TYPING_MS = 400;

const compiler = new Compiler();
let timer = 0;
let last: { readonly took: number; readonly ended: number } | undefined;

function isSame(a: Build, b: Build): boolean {
  return sameItems(a.assets, b.assets) && !difference(a.description, b.description);
}

function compileNow(): void {
  clearTimeout(timer);
  const [project, began] = [currentProject(), performance.now()];
  const { problems, build } = compiler.compile(project, 'probed');
  // The first has all graphs to do, which says nothing of the next.
  last = { took: last ? performance.now() - began : 0, ended: performance.now() };
  const known = useCompiled.getState();
  const isNew = build && !(known.lastGood && isSame(build, known.lastGood));
  useCompiled.setState({
    problems: difference(known.problems, problems) ? problems : known.problems,
    ...(build && { goodProject: project }),
    ...(isNew && { lastGood: build }),
    behind: false,
  });
}

/** As an export has it. */
export function compilePlain(project: Project): Compiled {
  return compiler.compile(project);
}

export function compileIfBehind(): void {
  if (useCompiled.getState().behind) compileNow();
}

/** Whether all that differs is where things are drawn, which has no say in the game. */
function onlyMoves(before: Project, after: Project): boolean {
  const sameBut = <T extends object>(a: T, b: T | undefined, isLike: (key: keyof T) => boolean): boolean =>
    a === b ||
    (b !== undefined &&
      ([...Object.keys(a), ...Object.keys(b)] as (keyof T)[]).every((key) => a[key] === b[key] || isLike(key)));
  const sameNodes = (a: Graph['nodes'], b: Graph['nodes']): boolean =>
    sameBut(a, b, (id) => id in a && sameBut(a[id], lookUp(b, id), (key) => key === 'at'));
  const sameGraph = (a: Graph, b: Graph | undefined): boolean =>
    sameBut(a, b, (key) => key === 'comments' || (key === 'nodes' && sameNodes(a.nodes, b?.nodes ?? {})));
  const [old, now] = [before.graphs, after.graphs];
  return sameBut(
    before,
    after,
    (key) => key === 'graphs' && sameBut(old, now, (id) => id in old && sameGraph(old[id], lookUp(now, id))),
  );
}

function compileAfter(milliseconds: number): void {
  useCompiled.setState({ behind: true });
  clearTimeout(timer);
  timer = window.setTimeout(compileNow, milliseconds);
}

/** A drag is a stream of edits, of which the game gets one every so often. */
function follow(project: Project, before: Project): void {
  if (project.texts !== before.texts) return compileAfter(AFTER_TYPING_MS);
  if (!last || last.took > QUICK_MS) return compileAfter(AFTER_EDIT_MS);
  const rest = last.ended + Math.max(REST_MS, 2 * last.took) - performance.now();
  if (rest > 0) return compileAfter(rest);
  // Before the editor draws the edit, so that the preview works on it meanwhile. A fault must not keep that from happening.
  try {
    useCompiled.setState({ beginning: { ms: last.took } });
    compileNow();
  } catch (error) {
    reportError(error);
  }
}

export function startCompiling(): void {
  compileAfter(0);
  useHistory.subscribe(({ project }, before) => onlyMoves(before.project, project) || follow(project, before.project));
}
