// Finds the values that variants and placed instances give to settings and variables that are gone.
import { type Graph, lookUp, type Project, splitEnd } from '../project/project.ts';
import type { Reporter } from './problem.ts';
import { findOverride } from './references.ts';
import { shapeOf } from './shape.ts';

/** A variant can set inputs that an instance cannot. */
function hasInput(project: Project, object: Graph, key: string): boolean {
  if (findOverride(project, object, key)) return true;
  const [node, input] = splitEnd(key);
  const shape = key.includes('.') ? shapeOf(project, object, node) : undefined;
  return shape !== undefined && (shape.incomplete || lookUp(shape.inputs, input) !== undefined);
}

/** The keys of `set` that the object has nothing for. They are kept, since undo or a merge may bring that back. */
export function idleOverrides(project: Project, objectId: string | undefined, set: Graph['set']): string[] {
  const object = lookUp(project.graphs, objectId);
  return object?.kind === 'object' ? Object.keys(set ?? {}).filter((key) => !hasInput(project, object, key)) : [];
}

/** Once for each object, however many instances there are. */
export function checkOverrides(project: Project, graph: Graph, report: Reporter): void {
  const warn = (who: string, object: string): void => {
    const message = `${who} something that ${project.graphs[object].name} no longer has, so that value does nothing. Remove it.`;
    report.at(graph.file).about(object).add('warning', 'idle-override', message);
  };
  if (graph.base !== undefined && idleOverrides(project, graph.base, graph.set).length > 0)
    warn(`${graph.name} sets`, graph.base);
  const placed = graph.kind === 'scene' ? Object.values(graph.instances) : [];
  const idle = placed.filter(({ object, set }) => set && idleOverrides(project, object, set).length > 0);
  for (const object of new Set(idle.map((instance) => instance.object)))
    warn(`${graph.name}: a placed instance sets`, object);
}
