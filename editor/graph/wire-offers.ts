// The nodes that can take a loose wire, the likeliest first.
import { type Graph, lookUp, type Project, splitEnd } from '../../compiler/project/project.ts';
import { familyOf } from '../../nodes/library.ts';
import type { Offer } from './offers.ts';
import { type LooseWire, portFor } from './wire-edits.ts';

/** Families, by the side that the wire needs and its type. */
const LIKELY: Readonly<Record<string, string>> = {
  'inputs flow': 'flow variable instance sound state play feel',
  'inputs number': 'math logic variable vector',
  'inputs boolean': 'flow logic variable',
  'inputs vector': 'vector instance movement',
  'inputs instance': 'instance play variable',
  'inputs layout': 'ui',
  'inputs colour': 'shader colour light',
  'outputs layout': 'ui',
  'outputs colour': 'shader colour',
  'outputs flow': 'event input physics time',
  'outputs number': 'variable math input random',
  'outputs boolean': 'logic variable input',
  'outputs vector': 'vector instance input pointer',
  'outputs instance': 'instance ai variable',
};

export function offersForWire(
  project: Project,
  graph: Graph,
  { end, side, port }: LooseWire,
  offers: readonly Offer[],
): Offer[] {
  const steers = lookUp(graph.nodes, splitEnd(end)[0])?.type === 'input/action' && port.type !== 'flow';
  const families = [...(steers ? ['movement'] : []), ...(lookUp(LIKELY, `${side} ${port.type}`)?.split(' ') ?? [])];
  const ranked = offers.flatMap((offer) => {
    const { shape } = offer;
    const name = portFor(project, graph, shape, side, port);
    if (name === undefined) return [];
    const place = families.indexOf(familyOf(shape.definition.id));
    const own = shape[side][name];
    // A folded port, or one that would only turn the value into text, is seldom what is meant.
    const isFarFetched = own.advanced === true || (own.type === 'text' && port.type !== 'text');
    const rank = shape.definition.structure === 'use' && offer.detail === '' ? -1 : place < 0 ? families.length : place;
    return [{ offer, rank: isFarFetched ? families.length + 1 : rank }];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ offer }) => offer);
}
