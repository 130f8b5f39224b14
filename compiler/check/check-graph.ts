// Checks a graph, and builds the form of it that lowering takes.
import { library } from '../../nodes/library.ts';
import { byId, type Graph, lookUp, originalOf, type Project, splitEnd, variablesOf } from '../project/project.ts';
import { portOfVariable } from '../project/values.ts';
import { checkNode } from './check-node.ts';
import { checkValue } from './check-value.ts';
import { checkFlows, followWires } from './check-wires.ts';
import type { CheckedGraph, CheckedNode, Drawing } from './checked.ts';
import { describeCycle, findCycle } from './cycles.ts';
import type { Reporter } from './problem.ts';
import { hasState, nameOfNode, type Shape, shapeFor, shapeOf } from './shape.ts';

function makeNode(project: Project, graph: Graph, id: string, shape: Shape): CheckedNode {
  const label = `${graph.name} › ${nameOfNode(project, graph, id, shape)}`;
  const node: CheckedNode = { id, graph, shape, label, sources: new Map(), entered: new Set(), drawings: [] };
  node.drawings.push({ id, node, exits: new Map() });
  return node;
}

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
  for (const [, variable] of byId(variablesOf(project, graph))) {
    const port = portOfVariable(variable);
    checkValue(project, graph, port, port.default, `${graph.name}: the variable ${variable.name}`, report);
    if (names.has(variable.name))
      report.add('warning', 'duplicate-name', `${graph.name} has two variables named ${variable.name}. Rename one.`);
    names.add(variable.name);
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
  const singles = new Set<string>();
  for (const node of nodes) {
    const { id: type, single, title } = node.shape.definition;
    const here = report.at(graph.file, node.id);
    checkNode(project, node, wired.has(node.id), here);
    if (single && singles.has(type))
      here.add('error', 'duplicate-part', `${graph.name} has more than one ${title}. Remove one.`);
    singles.add(type);
  }

  const cycle = findCycle(graph.wires);
  if (cycle) {
    const message = `The wires of ${graph.name} form a cycle: ${describeCycle(project, graph, cycle)}`;
    report.at(graph.file, cycle[0]).add('error', 'cycle', message, { path: cycle });
  } else {
    checkFlows({ graph, nodes }, report);
  }
  return { graph, nodes };
}

/** The id of the object that an input picks or targets, where that is known before the game runs. */
function objectIn({ graph, shape, sources }: CheckedNode, name: string): unknown {
  const source = sources.get(name)?.node.shape;
  if (source) return lookUp(source.set, source.definition.exposes?.object);
  return shape.inputs[name].self ? graph.id : shape.set[name];
}

/** Gives each graph the parts that its own nodes need, and those that other graphs' nodes need of it. */
export function addNeededParts(project: Project, graphs: readonly CheckedGraph[]): void {
  const provide = (checked: CheckedGraph | undefined, type: string): void => {
    const definition = library.get(type);
    if (!checked || !definition || checked.nodes.some(({ shape }) => shape.definition === definition)) return;
    checked.nodes.push(makeNode(project, checked.graph, `(${type})`, shapeFor(project, checked.graph, definition, {})));
  };
  for (const checked of graphs) {
    for (const node of checked.nodes) {
      for (const type of node.shape.definition.needs ?? []) provide(checked, type);
      for (const [name, { needs }] of Object.entries(node.shape.inputs)) {
        const object =
          needs && graphs.find(({ graph }) => graph.kind === 'object' && graph.id === objectIn(node, name));
        if (object) provide(object, needs);
      }
    }
  }
}
