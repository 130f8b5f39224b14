// Going online, and coming back.
import { type Errand, MAX_PLAYERS, MAX_SEATS } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed, pick } from '../engine-ports.ts';
import { boolean, flow, number, text } from '../ports.ts';
import { Company } from './company.ts';

const COMMANDS = { lobby: 'lobby', host: 'host', join: 'join', quickMatch: 'quick' } as const;

export const onlineGame = defineNode({
  id: 'online/game',
  kind: 'part',
  title: 'Online Game',
  summary:
    'Lets players share this game in a room, each on their own device. Unless a command is wired, it opens a lobby when it comes on.',
  keywords: ['multiplayer', 'network', 'server', 'lobby', 'room code', 'quick match', 'host', 'join', 'internet'],
  graphs: ['game', 'scene'],
  goesOnline: true,
  inputs: {
    lobby: flow({ summary: 'Opens the built-in lobby, which offers the next three.' }),
    host: flow({ summary: 'Makes a room that others join by its code.' }),
    join: flow({ summary: 'Joins the room that has this code.' }),
    code: text('', { summary: 'For join: what the player has typed, such as the value of a Text Input.' }),
    quickMatch: flow({ summary: 'Joins strangers, or waits for some.' }),
    most: { ...fixed(number(4, { min: 2, max: MAX_SEATS, summary: 'How many a room holds.' })), label: 'most players' },
    least: {
      ...fixed(number(2, { min: 1, max: MAX_SEATS, summary: 'A room begins once this many are in it.' })),
      label: 'least players',
    },
    state: pick('state', {
      options: ['game'],
      none: 'the first',
      summary: "Where a room's game begins, and begins again.",
    }),
    ownScene: pick('scene', {
      advanced: true,
      summary: 'Each player has this to themselves, over the game: for a chat box, options, or a button to leave.',
    }),
    showsBar: fixed(boolean(true, { advanced: true, summary: "A bar with the room's code, the ping, and Leave." })),
    inputDelay: fixed(
      number(2, {
        unit: 'ticks',
        min: 0,
        max: 10,
        advanced: true,
        summary: 'A press takes this long to act. More makes other players jump less.',
      }),
    ),
    patience: fixed(
      number(15, { unit: 's', min: 1, max: 300, advanced: true, summary: 'How long a dropped player can come back.' }),
    ),
    atOneDevice: fixed(
      number(MAX_PLAYERS, {
        min: 1,
        max: MAX_PLAYERS,
        advanced: true,
        summary:
          "Offline, this many of the project's players are in from the start. The rest join by pressing something.",
      }),
    ),
  },
  outputs: {
    lost: flow({ summary: 'Fires in the offline game, when a room is lost or cannot be joined.' }),
    reason: text('', { summary: 'Why, in a sentence to show.' }),
    left: flow({ advanced: true, summary: 'Fires in the offline game, when the player has left a room.' }),
  },
  state: { wasOn: false },
  install({ config }, game) {
    const company = game.service(Company);
    company.opening = config.state;
    company.atStart = Math.min(company.atStart, Math.max(1, Math.round(config.atOneDevice)));
  },
  loops: {
    // A menu may be pushed over it, so this does not begin at the first row that runs.
    looks({ table, active, wired, inputs, outputs, state }, game) {
      const { role, reason } = game.service(Company);
      if (role !== 'offline' || table.started === 0) return;
      const ask = (errand: Errand): void => game.outbox.send({ kind: 'online', errand });
      const commands = Object.keys(COMMANDS) as (keyof typeof COMMANDS)[];
      const isOn = active.data[0] !== 0;
      if (isOn && state.wasOn.data[0] === 0 && !commands.some((name) => wired.includes(name)))
        ask({ how: 'lobby', isUnasked: true });
      state.wasOn.data[0] = Number(isOn);
      for (const name of commands) {
        const how = COMMANDS[name];
        if (isOn && inputs[name].data[0] !== 0) ask(how === 'join' ? { how, code: inputs.code.data[0] } : { how });
        inputs[name].data[0] = 0;
      }
      if (reason === undefined) return;
      outputs.reason.data[0] = reason;
      outputs[reason === '' ? 'left' : 'lost'].raise(0);
    },
  },
});

export const leaveRoom = defineNode({
  id: 'online/leave',
  kind: 'action',
  title: 'Leave Room',
  summary: "Goes back to the offline game. In a player's own scene that player leaves, and in the shared game all do.",
  keywords: ['disconnect', 'quit', 'cancel', 'multiplayer', 'network'],
  inputs: { do: flow() },
  outputs: { then: flow() },
  do: ({ game }) => game.outbox.send({ kind: 'online', errand: { how: 'leave' } }),
});
