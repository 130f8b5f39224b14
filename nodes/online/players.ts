// Who is in the game, and the events of their coming and going.
import { type Game, MAX_SEATS, NOBODY } from '../../runtime/index.ts';
import { defineNode, type NodeDefinition } from '../define-node.ts';
import { ofEvent } from '../engine-ports.ts';
import { boolean, flow, list, number } from '../ports.ts';
import { Company, gather } from './company.ts';

/** `changes` picks the bits to tell of. Each instance keeps those that it has heard of, so a new one hears of all. */
function watcher(
  exit: 'joined' | 'left',
  title: string,
  summary: string,
  changes: (known: number, seats: number) => number,
): NodeDefinition {
  return defineNode({
    id: `online/on-${exit}`,
    kind: 'event',
    title,
    summary,
    keywords: ['multiplayer', 'network', 'room', exit === 'joined' ? 'connected' : 'disconnected'],
    outputs: {
      ...({ [exit]: flow() } as Record<typeof exit, ReturnType<typeof flow>>),
      who: ofEvent('amount', number(1, { summary: "The player's number." })),
    },
    state: { known: 0 },
    install: gather,
    loops: {
      think({ table, outputs, state: { known } }, game) {
        const company = game.service(Company);
        const { seats } = company;
        for (let row = table.first; row < table.started; row++) {
          if (known.data[row] === seats) continue;
          for (const player of company.among(changes(known.data[row], seats)))
            outputs[exit].report(row, NOBODY, company.about(player));
          known.data[row] = seats;
        }
      },
    },
  });
}

export const onPlayerJoined = watcher(
  'joined',
  'On Player Joined',
  "Fires for each player who joins, and at the start for each who is there already. In a scene's graph, that is each time the scene is loaded.",
  (known, seats) => seats & ~known,
);

export const onPlayerLeft = watcher(
  'left',
  'On Player Left',
  'Fires when a player has left the room, or has been cut off for too long.',
  (known, seats) => known & ~seats,
);

export const players = defineNode({
  id: 'online/players',
  kind: 'value',
  title: 'Players',
  summary: 'Who is in the game: in the room, or at this device.',
  keywords: ['multiplayer', 'network', 'count', 'present', 'connected'],
  inputs: { player: number(1, { min: 1, max: MAX_SEATS, summary: 'The one that present is about.' }) },
  outputs: {
    count: number(),
    present: boolean(),
    inRoom: boolean(false, { summary: 'Whether they play online. Use it to keep a pause to offline play.' }),
    pointing: number(1, { advanced: true, summary: 'Whose pointer is clicking, dragging or pressing a button.' }),
    numbers: list(number(), { advanced: true, summary: 'The numbers of those who are in the game.' }),
  },
  args: ['player', 'game'],
  compute: {
    count: (_, game) => presentIn(game).length,
    present: (player, game) => presentIn(game).includes(Math.round(player)),
    inRoom: (_, { components: { party } }) => party !== undefined && party.role !== 'offline',
    pointing: (_, { components: { party } }) => (party instanceof Company && party.hands.holder.data[0]) || 1,
    numbers: (_, game) => presentIn(game),
  },
});

/** A value node is not installed, so the game may have no company. */
function presentIn({ components: { party }, description }: Game): number[] {
  return party instanceof Company
    ? party.among(party.seats)
    : Array.from({ length: description.players }, (_, seat) => seat + 1);
}
