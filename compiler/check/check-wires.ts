// Follows a graph's wires, checking each, and then checks the flows that they make up.
import type { Port, Ports } from '../../nodes/ports.ts';
import { originOf } from '../flatten/origin.ts';
import { compareWires, type Graph, lookUp, splitEnd, wireId } from '../project/project.ts';
import type { Wire } from '../project/schema.ts';
import { labelOfPort } from '../project/values.ts';
import { addTo, postOrder } from '../walk.ts';
import { actionsAfter, type CheckedGraph, type Drawing, originsIn } from './checked.ts';
import { whyNotConnect } from './connection.ts';
import type { Reporter } from './problem.ts';
import { labelOfLostPort } from './shape.ts';

interface End {
  readonly drawing: Drawing;
  readonly name: string;
  readonly port: Port;
}

export function followWires(graph: Graph, drawings: ReadonlyMap<string, Drawing>, report: Reporter): void {
  const find = (wire: Wire, side: 'input' | 'output'): End | undefined => {
    const [end, otherEnd] = side === 'input' ? [wire.to, wire.from] : [wire.from, wire.to];
    const about = wireId(wire);
    const [id, name] = splitEnd(end);
    const drawing = drawings.get(id);
    if (!lookUp(graph.nodes, id)) {
      const message = `${graph.name} has a wire to a node "${id}" that is not there. Remove the wire.`;
      report.at(graph.file, splitEnd(otherEnd)[0]).add('error', 'unknown-port', message, { about });
    }
    if (!drawing || drawing.node.shape.incomplete) return undefined;
    const ports: Ports = drawing.node.shape[`${side}s`];
    const port = lookUp(ports, name);
    if (port) return { drawing, name, port };
    const what =
      labelOfLostPort(name) === name ? `the ${side} "${name}", which it does not have` : `a ${labelOfLostPort(name)}`;
    const message = `${drawing.node.label} has a wire on ${what}. Move the wire, or remove it.`;
    report.at(graph.file, id).add('error', 'unknown-port', message, { about });
    return undefined;
  };

  for (const [place, wire] of graph.wires.toSorted(compareWires).entries()) {
    const from = find(wire, 'output');
    const to = find(wire, 'input');
    if (!from || !to) continue;
    const { node, id } = to.drawing;
    const subject = `${node.label}: ${labelOfPort(to.name, to.port)}`;
    // A formula's types were checked as it was written out.
    const why = !originOf(graph.nodes[from.drawing.id])?.computed && whyNotConnect(from.port, to.port);
    if (why) {
      report
        .at(graph.file, id)
        .add(
          'error',
          'wrong-type',
          `${subject} cannot take ${labelOfPort(from.name, from.port)} from ${from.drawing.node.shape.title}. ${why}`,
          { about: wireId(wire) },
        );
    } else if (to.port.type === 'flow') {
      addTo(from.drawing.exits, from.name, { to: to.drawing, port: to.name });
      node.entered.add(to.name);
    } else if (to.port.type === 'layout' && to.port.fixed && !node.panel) {
      node.panel = { node: from.drawing.node, place };
    } else if (node.sources.has(to.name) || to.port.fixed) {
      report
        .at(graph.file, id)
        .add(
          'error',
          'too-many-wires',
          `${subject} has more than one wire, and can take only one value. Remove the others.`,
          { about: wireId(wire) },
        );
    } else {
      node.sources.set(to.name, { node: from.drawing.node, port: from.name });
    }
  }
}

/** Flows that split and join again run what follows once per path, which doubles with each such pair. */
const MAX_RUNS = 1_000_000;

/** For a graph without cycles. */
export function checkFlows(checked: CheckedGraph, report: Reporter): void {
  const { file } = checked.graph;
  const runs = new Map<Drawing, number>();
  for (const drawing of postOrder(originsIn(checked), (from) => actionsAfter(from)).order) {
    const { repeat, wait } = drawing.node.shape.definition;
    const byExit = [...drawing.exits.keys()].map((exit) =>
      actionsAfter(drawing, exit).reduce((sum, next) => sum + (runs.get(next) ?? 0), 0),
    );
    const count = 1 + (repeat || wait ? byExit.reduce((a, b) => a + b, 0) : Math.max(0, ...byExit));
    runs.set(drawing, count);
    if (count > MAX_RUNS) {
      const message = `${drawing.node.label} would run over a million actions, because its flow splits and joins again and again. Wire them in a row.`;
      return report.at(file, drawing.id).add('error', 'too-many-paths', message);
    }
  }
  // A wire from a broken node is not followed, but it is there, and the broken node has a problem of its own.
  const wired = new Set(checked.graph.wires.map(({ to }) => to));
  for (const { id, shape, label, entered } of checked.nodes) {
    if (shape.definition.kind !== 'action' || shape.incomplete || entered.size > 0) continue;
    if (checked.graph.nodes[id].disabled) continue;
    if (Object.entries(shape.inputs).some(([name, { type }]) => type === 'flow' && wired.has(`${id}.${name}`)))
      continue;
    report.at(file, id).add('warning', 'never-runs', `${label} never runs. Wire an event, such as On Start, to it.`);
  }
}
