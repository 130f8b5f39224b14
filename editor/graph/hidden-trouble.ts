// Finds the nodes on which a problem names a port that is folded away.
import type { Problem } from '../../compiler/check/problem.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { lookOf } from './looks.ts';

export function nodesHidingTrouble(project: Project, graph: Graph, problems: readonly Problem[]): string[] {
  return problems.flatMap(({ file, node, code, about }) => {
    const name = code === 'needs-target' ? 'target' : about;
    if (name === undefined || file !== graph.file || node === null || !lookUp(graph.nodes, node)) return [];
    if (!lookUp(shapeOf(project, graph, node)?.inputs, name)?.advanced) return [];
    const { heading, inputs, unfolded } = lookOf(project, graph, node);
    return unfolded || [heading, ...inputs].some((port) => port?.name === name) ? [] : [node];
  });
}
