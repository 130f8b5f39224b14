// Puts together what the node search lists for a text, with or without a loose wire.
import type { Graph, Project } from '../../compiler/project/project.ts';
import { fitted } from './fitting.ts';
import { search } from './offer-search.ts';
import { type Offer, offersFor } from './offers.ts';
import { distantOffers, formulaOffers } from './typed-offers.ts';
import type { LooseWire } from './wire-edits.ts';
import { offersForWire } from './wire-offers.ts';

const OF_OBJECTS =
  'input/action movement/platformer movement/top-down physics/on-touch event/on-start look/sprite physics/body sound/sound instance/destroy instance/spawn play/health play/damage play/collectible look/text variable/add flow/if';

/** What a newcomer most likely wants before anything is typed: in each kind of graph, and at the end of a flow. */
const FIRST: Readonly<Record<Graph['kind'] | 'flow', string>> = {
  object: OF_OBJECTS,
  subgraph: OF_OBJECTS,
  scene:
    'look/text event/on-start sound/music time/every instance/spawn play/spawner play/on-none-left state/go-to ui/menu ui/button input/action flow/if',
  game: 'state/state state/go-to input/action event/on-start state/push state/pop sound/music state/restart-game flow/if',
  effect: 'shader/texture shader/uv shader/adjust shader/blend shader/noise colour/mix graph/formula',
  flow: 'sound/sound instance/destroy variable/add instance/spawn state/go-to flow/if flow/wait variable/set',
};

/** A designer's own subgraphs stay ahead. */
function likeliestFirst(offers: readonly Offer[], first: string): Offer[] {
  const ids = first.split(' ');
  const rankOf = ({ shape: { definition }, prepare }: Offer): number => {
    if (definition.structure === 'use' && !prepare) return -1;
    return ids.includes(definition.id) ? ids.indexOf(definition.id) : ids.length;
  };
  return offers.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** Works out once what does not depend on the text. */
export function searcherFor(project: Project, graph: Graph, wire?: LooseWire): (text: string) => Offer[] {
  const suited = (offers: Offer[]): Offer[] =>
    wire ? offersForWire(project, graph, wire, offers) : offers.map((offer) => fitted(project, graph, offer));
  const offers = suited(offersFor(project, graph));
  const isFlow = wire?.side === 'inputs' && wire.port.type === 'flow';
  const first = isFlow ? FIRST.flow : wire ? '' : FIRST[graph.kind];
  return (text) => {
    const found = search(offers, text);
    if (text.trim() === '') return likeliestFirst(found, first);
    const [formula, distant] = [formulaOffers, distantOffers].map((make) => suited(make(project, graph, text)));
    // Plain words are more likely a node's name.
    const isPlain = /^[\p{L}\p{N}\s]*$/u.test(text);
    return [...(isPlain ? [...found, ...formula] : [...formula, ...found]), ...distant];
  };
}
