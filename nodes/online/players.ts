// Players who come and go, and the instances that come and go with them.
import { link, place } from '../../runtime/host.ts';
import { type Game, type InstanceTable, MAX_SEATS, NOBODY, NONE } from '../../runtime/index.ts';
import { defineNode, type NodeDefinition, type PartOf } from '../define-node.ts';
import { fixed, ofEvent } from '../engine-ports.ts';
import { boolean, choice, flow, list, number } from '../ports.ts';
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
    numbers: list(number(), { advanced: true }),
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

/** Brings back what the loaded scenes place of an object for these players. */
function placeFor(newcomers: readonly number[], { index }: InstanceTable, game: Game): void {
  const { scenes, description, instances } = game;
  for (const scene of scenes.loaded) {
    const all = description.scenes[scene].instances;
    const handles = all.map(({ id }) => scenes.placed[scene].data[0][id] ?? NOBODY);
    all.forEach((placed, n) => {
      const isMissing = placed.object === index && instances.rowOf(handles[n]) === NONE;
      if (isMissing && newcomers.includes(placed.player ?? 1))
        link(game, placed, (handles[n] = place(game, placed)), handles);
    });
    scenes.placed[scene].data[0] = Object.fromEntries(all.map(({ id }, n) => [id, handles[n]]));
  }
}

const OWNER = {
  inputs: {
    withoutThem: fixed(choice(['goes', 'stays'], { summary: 'One that stays can be steered by a bot meanwhile.' })),
  },
  outputs: { player: number(1), present: boolean(true, { summary: 'Whether its player is in the game.' }) },
  state: {},
};

function follow({ table, active, config, outputs }: PartOf<typeof OWNER>, row: number, game: Game): void {
  const player = (outputs.player.data[row] = table.player.data[row]);
  const isThere = game.service(Company).has(player);
  outputs.present.data[row] = Number(isThere);
  if (!isThere && active.data[row] !== 0 && config.withoutThem === 'goes') game.instances.destroy(table.id.data[row]);
}

export const owner = defineNode({
  id: 'online/owner',
  kind: 'part',
  title: 'Owner',
  summary:
    'Ties an instance to its player. It is in the game only while they are, and one that a scene places comes when they join.',
  keywords: ['multiplayer', 'network', 'ownership', 'player', 'avatar', 'drop in'],
  graphs: ['object'],
  single: true,
  ...OWNER,
  install({ table, config }, game) {
    const company = game.service(Company);
    // Not among its loops, which are left out while it has no instance.
    game.phases.add('think', -2, () => {
      if (company.newcomers !== 0 && config.withoutThem === 'goes')
        placeFor(company.among(company.newcomers), table, game);
    });
  },
  start: follow,
  loops: {
    think(part, game) {
      for (let row = 0; row < part.table.started; row++) follow(part, row, game);
    },
  },
});
