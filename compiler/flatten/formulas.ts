// Writes each of a graph's formulas out as value nodes, wired to the input that it was in.
import type { Port } from '../../nodes/ports.ts';
import type { Problem, Reporter } from '../check/problem.ts';
import { nameOfNode, shapeOf, valueOf } from '../check/shape.ts';
import { Builder, UnknownName } from '../formula/build.ts';
import { FormulaError } from '../formula/parse.ts';
import type { Term } from '../formula/pieces.ts';
import { letterOf } from '../formula/scope.ts';
import { lettersIn, mayBeWritten, parseWritten, type Written, writtenIn } from '../formula/written.ts';
import { tidied } from '../plain-data.ts';
import { inputAt } from '../project/bases.ts';
import { type Graph, lookUp, type Project, splitEnd } from '../project/project.ts';
import type { NodeRecord, Wire } from '../project/schema.ts';
import { FORMULA, REROUTE } from '../project/subgraphs.ts';
import { labelOfPort } from '../project/values.ts';
import { isDisabled, silentNodes } from './disabled.ts';
import { ranked } from './inline.ts';
import { mapEnds } from './moving.ts';
import { placeOf, withOrigin } from './origin.ts';

export function mayHoldFormula({ type, set }: NodeRecord): boolean {
  return type === FORMULA || (set !== undefined && Object.values(set).some(mayBeWritten));
}

/** A fault in a text's braces is only a warning, since that piece is shown as it was typed. */
function work(builder: Builder, port: Port, written: Written, subject: string, report: Reporter): Term | undefined {
  const tell = (severity: Problem['severity'], error: FormulaError, message: string): void =>
    report.add(severity, error instanceof UnknownName ? 'unknown-name' : 'formula', message, {
      about: error instanceof UnknownName ? error.word : undefined,
      ...(error instanceof UnknownName && error.instead && { instead: error.instead }),
    });
  try {
    const term = builder.pieces.convert(builder.build(parseWritten(written), written), port, 'it');
    for (const slip of builder.slips)
      tell('warning', slip, `${subject} shows its braces as they are, because ${slip.message}. For a brace, type two.`);
    return term;
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    tell('error', error, `${subject} has a fault in its formula: ${error.message}.`);
    return undefined;
  }
}

/** `graph` is an opened one. A Formula node, and each of its inputs, is left as a reroute. */
export function withoutFormulas(project: Project, graph: Graph, report: Reporter): Graph {
  const ids = Object.keys(graph.nodes).filter((id) => mayHoldFormula(graph.nodes[id]));
  if (ids.length === 0) return graph;
  const nodes = { ...graph.nodes };
  const added: Wire[] = [];
  const silent = silentNodes(project, graph);
  const isLive = ({ from }: Wire): boolean => !silent.has(splitEnd(from)[0]);
  const fed = new Set(graph.wires.filter(isLive).map(({ to }) => inputAt(graph, to)));
  const letters = new Map<string, string[]>();

  for (const id of ids.sort()) {
    const shape = graph.nodes[id].copyOf === undefined ? shapeOf(project, graph, id) : undefined;
    if (!shape) continue;
    const place = placeOf(graph, id);
    const set = { ...shape.set };
    const isNode = shape.definition.structure === 'formula' && !isDisabled(graph, id);
    for (const [input, port] of Object.entries(shape.inputs)) {
      const written = writtenIn(port, valueOf(shape, input));
      if (!written) continue;
      delete set[input];
      if (fed.has(`${id}.${input}`) || isDisabled(graph, id)) continue;
      const builder = new Builder(project, { graph, node: id, input });
      const owner = lookUp(project.graphs, place.graph) ?? graph;
      const label = place.port === undefined ? labelOfPort(input, port) : (shape.set.name as string);
      const subject = `${owner.name} › ${nameOfNode(project, owner, place.node)}${port.isFormula ? '' : `: "${label}"`}`;
      const term = work(builder, port, written, subject, report.at(graph.file, id));
      if (!term?.end) set[input] = term?.value;
      if (!term?.end) continue;
      for (const [piece, record] of Object.entries(builder.pieces.nodes))
        nodes[piece] = withOrigin(record, { ...place, computed: true });
      added.push(...builder.pieces.wires, { from: term.end, to: `${id}.${port.isFormula ? 'in' : input}` });
    }
    nodes[id] = { ...nodes[id], set: tidied(set) };
    if (!isNode) continue;
    nodes[id] = { ...nodes[id], type: REROUTE, set: { type: shape.outputs.result.type, in: set.formula } };
    letters.set(id, lettersIn(valueOf(shape, 'formula')));
    for (const letter of letters.get(id) ?? [])
      nodes[letterOf(id, letter)] = { type: REROUTE, at: [0, 0], set: { in: set[letter] ?? 0 } };
  }

  // A letter's own formula was wired to the node, as a drawn wire is.
  const wires = [...ranked(graph.wires), ...added].flatMap((wire) => {
    const [target, input] = splitEnd(wire.to);
    if (letters.has(target) && !letters.get(target)?.includes(input) && !added.includes(wire)) return [];
    return mapEnds(wire, (node, port, side) => {
      if (!letters.has(node) || (side === 'to' && port === 'in')) return `${node}.${port}`;
      return side === 'from' ? `${node}.out` : `${letterOf(node, port)}.in`;
    });
  });
  return { ...graph, nodes, wires };
}
