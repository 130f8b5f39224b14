// The inputs that a node has for another graph's variables: an object's exposed ones, or an effect's parameters.
import type { Ports } from '../../nodes/ports.ts';
import { openedVariablesOf } from '../flatten/open.ts';
import { byId, lookUp, type Project } from '../project/project.ts';
import { portOfVariable } from '../project/values.ts';

/** Begins the name of such an input. */
export const EXPOSED = 'variable:';

export function exposedInputs(project: Project, graphId: unknown): Ports {
  const graph = lookUp(project.graphs, graphId);
  const all = byId(graph ? openedVariablesOf(project, graph) : {});
  const exposed = all.filter(([, variable]) => variable.exposed ?? graph?.kind === 'effect');
  return Object.fromEntries(exposed.map(([id, variable]) => [EXPOSED + id, portOfVariable(variable)]));
}
