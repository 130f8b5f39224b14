// Checks a graph, and builds the form of it that lowering takes.
import { MAX_BODIES } from '../../runtime/collision/ways.ts';
import { originOf } from '../flatten/origin.ts';
import { OPTION } from '../project/options.ts';
import { byId, compareText, type Graph, lookUp, originalOf, type Project, splitEnd } from '../project/project.ts';
import { checkDrawing } from './check-drawing.ts';
import { markLocal } from './check-local.ts';
import { checkNode } from './check-node.ts';
import { checkValue } from './check-value.ts';
import { checkFlows, followWires } from './check-wires.ts';
import { type CheckedGraph, type CheckedNode, type Drawing, makeNode } from './checked.ts';
import { findCycle } from './cycles.ts';
import type { Reporter } from './problem.ts';
import { variablesIn } from './references.ts';
import { hasState, shapeOf, valueOf } from './shape.ts';

function gatherNodes(project: Project, graph: Graph, report: Reporter): Map<string, Drawing> {
  const drawings = new Map<string, Drawing>();
  const records = byId(graph.nodes);
  for (const [id, { type }] of records.filter(([, record]) => record.copyOf === undefined)) {
    const shape = shapeOf(project, graph, id);
    if (shape) drawings.set(id, makeNode(project, graph, id, shape).drawings[0]);
    else
      report
        .at(graph.file, id)
        .add(
          'error',
          'unknown-node',
          `${graph.name} has a node of the unknown type "${type}". Remove it, or update Wirecade.`,
        );
  }
  for (const [id, { copyOf }] of records) {
    if (copyOf === undefined) continue;
    const node = lookUp(graph.nodes, copyOf)?.copyOf === undefined ? drawings.get(copyOf)?.node : undefined;
    if (!node || !(hasState(node.shape) || node.shape.definition.definedBy)) {
      const why = node ? `${node.shape.title}, which has no state to share` : `"${copyOf}", which is not a node there`;
      report.at(graph.file, id).add('error', 'bad-copy', `${graph.name} has a linked copy of ${why}. Remove the copy.`);
      continue;
    }
    const drawing: Drawing = { id, node, exits: new Map() };
    node.drawings.push(drawing);
    drawings.set(id, drawing);
  }
  return drawings;
}

function checkVariables(project: Project, graph: Graph, report: Reporter): void {
  const names = new Set<string>();
  for (const { id, name, port, variable } of variablesIn(project, graph).sort((a, b) => compareText(a.id, b.id))) {
    const isOption = id.startsWith(OPTION);
    const noun = isOption ? 'option' : 'variable';
    const subject = `${graph.name}: the ${noun} ${name}`;
    checkValue(project, graph, port, port.default, subject, report);
    if ((isOption || variable?.resets === 'never') && port.type.endsWith('instance'))
      report.add('error', 'wrong-type', `${subject} is saved, but no instance outlives a visit. Pick another type.`);
    if (originOf(variable)) continue;
    if (names.has(`${noun} ${name}`))
      report.add('warning', 'duplicate-name', `${graph.name} has two ${noun}s named ${name}. Rename one.`);
    names.add(`${noun} ${name}`);
  }
}

function checkDuplicates({ name: owner, file }: Graph, nodes: readonly CheckedNode[], report: Reporter): void {
  const seen = new Map<string, unknown[]>();
  for (const { id, shape } of nodes) {
    const { id: type, single, namedApart, title } = shape.definition;
    if (!single && !namedApart) continue;
    const [names, name] = [seen.get(type) ?? [], namedApart && valueOf(shape, 'name')];
    const refuse = (message: string): void =>
      report.at(file, id).add('error', 'duplicate-part', `${owner} has ${message}`);
    if (names.includes(name))
      refuse(`more than one ${title}${single ? '. Remove one.' : ' of one name. Give each its own.'}`);
    if (names.length === MAX_BODIES) refuse(`over ${MAX_BODIES} of ${title}. Remove some.`);
    seen.set(type, [...names, name]);
  }
}

export function checkGraph(project: Project, graph: Graph, report: Reporter, variablesFile: string): CheckedGraph {
  checkVariables(project, graph, report.at(variablesFile));
  const drawings = gatherNodes(project, graph, report);
  const nodes = [...new Set(Array.from(drawings.values(), ({ node }) => node))];
  followWires(graph, drawings, report);

  const wired = new Set(
    graph.wires.flatMap(({ from, to }) => [from, to].map((end) => originalOf(graph, splitEnd(end)[0]))),
  );
  for (const node of nodes)
    checkNode(project, node, wired.has(node.id) && !graph.nodes[node.id].disabled, report.at(graph.file, node.id));
  checkDuplicates(graph, nodes, report);

  // A cycle is named where it is drawn.
  if (!findCycle(graph.wires)) {
    checkFlows({ graph, nodes }, report);
    checkDrawing({ graph, nodes }, report);
    markLocal({ graph, nodes });
  }
  return { graph, nodes };
}
