// Puts a typed formula, or a text with braces, into an input, and tells what is wrong with one before that.
import { shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { Builder, type Site } from '../../compiler/formula/build.ts';
import { FormulaError, orNothing } from '../../compiler/formula/parse.ts';
import { carrierOf } from '../../compiler/formula/pieces.ts';
import { stored } from '../../compiler/formula/spelling.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { lettersIn, parseWritten, type Written, writtenIn } from '../../compiler/formula/written.ts';
import { lookUp, originalOf, type Project, splitEnd, wireId } from '../../compiler/project/project.ts';
import type { Port } from '../../nodes/ports.ts';
import { removeFromGraph, setInput } from '../graph/node-edits.ts';
import { typeToSuit } from '../graph/wire-edits.ts';
import { type Edit, editGraph, inTurn, setOrClear } from '../project/edit.ts';

export function siteOf(project: Project, graphId: string, node: string, input: string): Site {
  const graph = project.graphs[graphId];
  return { graph, node: originalOf(graph, node), input };
}

interface Draft {
  readonly written: Written;
  readonly port: Port;
  readonly builder: Builder;
  /** The type that a generic node is to take for it. */
  readonly type?: string;
}

function draftOf(project: Project, site: Site, typed: Written): Draft | undefined {
  const shape = shapeOf(project, site.graph, site.node);
  const port = lookUp(shape?.inputs, site.input);
  if (!shape || !port) return undefined;
  const written = stored(project, site, typed, writtenIn(port, valueOf(shape, site.input)));
  const builder = (): Builder => new Builder(project, site, true, port.isFormula ? lettersIn(written) : undefined);
  const { into, outOf } = wiringOf(site.graph);
  const isFree = port.isFormula ?? (!into.has(site.node) && !outOf.has(site.node));
  const term =
    isFree && typeof written !== 'string' && orNothing(() => builder().build(parseWritten(written), written));
  const type = term
    ? typeToSuit(shape, 'inputs', site.input, { type: term.type === 'state' ? 'boolean' : carrierOf(term.type) })
    : undefined;
  return { written, port: type ? { type: type as Port['type'] } : port, builder: builder(), type };
}

/** A sentence on the first thing that is wrong with it, if anything is. */
export function faultIn(project: Project, site: Site, typed: Written): string | undefined {
  const { written, port, builder } = draftOf(project, site, typed) ?? {};
  try {
    if (builder && written && port)
      builder.pieces.convert(builder.build(parseWritten(written), written), port, 'this input');
    if (builder?.slips[0]) throw builder.slips[0];
    return undefined;
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return `${error.message[0].toUpperCase()}${error.message.slice(1)}.`;
  }
}

/** The wires and values of the letters that a Formula node no longer has. */
function dropLostLetters({ graph, node }: Site, letters: readonly string[]): Edit {
  const isLost = (name: string): boolean => name.length === 1 && !letters.includes(name);
  const wires = (wiringOf(graph).into.get(node) ?? []).filter(({ to }) => isLost(splitEnd(to)[1]));
  const clear = editGraph(graph.id, (draft) => {
    for (const name of Object.keys(graph.nodes[node].set ?? {}).filter(isLost))
      setOrClear(draft.nodes[node], name, undefined);
  });
  return inTurn(removeFromGraph(graph.id, wires.map(wireId)), clear);
}

/** One with a fault is kept too, and is listed under Problems. */
export function setFormula(graphId: string, node: string, input: string, typed: Written): Edit {
  return (project) => {
    const site = siteOf(project, graphId, node, input);
    const draft = draftOf(project, site, typed);
    if (!draft) return project;
    const { written, type } = draft;
    const hasLetters =
      shapeOf(project, site.graph, node)?.inputs[input].isFormula && orNothing(() => parseWritten(written));
    return inTurn(
      ...(type ? [setInput(graphId, node, 'type', type)] : []),
      setInput(graphId, node, input, written),
      ...(hasLetters ? [dropLostLetters(site, lettersIn(written))] : []),
    )(project);
  };
}
