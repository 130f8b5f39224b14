// Finds the formulas in a graph, and pins their names to what they mean.
import { shapeOf } from '../../compiler/check/shape.ts';
import { mayHoldFormula } from '../../compiler/flatten/formulas.ts';
import { refreshed } from '../../compiler/formula/spelling.ts';
import { type Written, writtenIn } from '../../compiler/formula/written.ts';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import type { Site } from '../../compiler/formula/build.ts';
import { type Edit, editProject } from '../project/edit.ts';

export function formulasIn(project: Project, graph: Graph): [Site, Written][] {
  return Object.entries(graph.nodes).flatMap(([node, record]) => {
    const inputs = mayHoldFormula(record) ? shapeOf(project, graph, node)?.inputs : undefined;
    return Object.entries((inputs && record.set) ?? {}).flatMap(([input, value]): [Site, Written][] => {
      const written = writtenIn(lookUp(inputs, input), value);
      return written ? [[{ graph, node, input }, written]] : [];
    });
  });
}

/** Gives each name in a graph's formulas its ids, so that it means the same wherever its node is moved. */
export function pinFormulas(graphId: string): Edit {
  return editProject((draft, project) => {
    for (const [site, written] of formulasIn(project, project.graphs[graphId]))
      Object.assign(draft.graphs[graphId].nodes[site.node].set ?? {}, {
        [site.input]: refreshed(project, site, written),
      });
  });
}
