// The Owner part, by which an instance comes and goes with its player.
import { type Game, type InstanceTable, link, NOBODY, NONE, place } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed } from '../engine-ports.ts';
import { boolean, choice, number } from '../ports.ts';
import { Company } from './company.ts';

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
