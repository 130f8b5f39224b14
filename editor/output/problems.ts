// Which nodes of a graph each problem is shown on, and in which words.
import type { Problem } from '../../compiler/check/problem.ts';
import { type Graph, lookUp, type Project, scriptsOf } from '../../compiler/project/project.ts';

/** A problem inside a subgraph or a script shows on the nodes that use that too. */
export function problemsOf(project: Project, graph: Graph, problems: readonly Problem[]): [node: string, Problem][] {
  const paths = scriptsOf(project);
  return problems.flatMap((problem) => {
    const { file, node, uses = [], code } = problem;
    const users =
      code === 'script'
        ? Object.keys(graph.nodes).filter((id) => id === node || lookUp(paths, graph.nodes[id].set?.script) === file)
        : [];
    const ids = [
      ...(file === graph.file && node !== null ? [node] : []),
      ...uses.flatMap((use) => (use.graph === graph.id ? [use.node] : [])),
      ...users,
    ];
    return Array.from(new Set(ids), (id): [string, Problem] => [id, problem]);
  });
}

/** The files keep no name of what has been removed, but the projects that undo leads back to do. */
export function messageOf({ message, gone }: Problem, earlier: readonly { readonly project: Project }[]): string {
  const nameIn = ({
    graphs,
    tables,
    settings: { assets, inputs, tags, messages, variables },
  }: Project): string | undefined =>
    [graphs, tables, assets, inputs, tags, messages, variables]
      .map((all) => lookUp<{ name: string }>(all, gone)?.name)
      .find(Boolean);
  const last = gone === undefined ? undefined : earlier.findLast(({ project }) => nameIn(project));
  return last ? `${message} It was called ${nameIn(last.project)}.` : message;
}
