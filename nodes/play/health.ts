// The Health part, and the actions that change it.
import { Impact, Sighting } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { ofEvent, pick, target } from '../engine-ports.ts';
import { boolean, flow, instance, number } from '../ports.ts';
import { Vitals } from './vitals.ts';

export const health = defineNode({
  id: 'play/health',
  kind: 'part',
  title: 'Health',
  summary: 'Hit points, which Damage and Hurt take away. At 0 the instance dies, and is destroyed or respawns.',
  keywords: ['hp', 'hit points', 'life', 'hearts', 'die', 'death', 'invincible', 'invulnerable', 'destructible'],
  graphs: ['object'],
  needs: ['physics/body'],
  single: true,
  inputs: {
    max: number(3, { min: 0, summary: 'It begins with this many. Raising it heals nothing.' }),
    safeTime: number(0, { unit: 's', min: 0, summary: 'How long after a hit it cannot be hurt.' }),
    shownIn: pick('variable', {
      options: ['number'],
      advanced: true,
      summary: 'A variable that is kept equal to its hit points, for a HUD.',
    }),
    regeneration: number(0, {
      unit: '/s',
      min: 0,
      advanced: true,
      summary: 'Hit points that come back by themselves.',
    }),
    destroyAtDeath: boolean(true, { advanced: true, summary: 'Unless a Respawn brings it back.' }),
  },
  outputs: {
    hurt: flow({ summary: 'Fires for each hit, the last one too.' }),
    died: flow(),
    current: number(0, { summary: 'Its hit points.' }),
    healed: flow({ advanced: true }),
    fraction: number(1, { advanced: true, summary: 'From 0 to 1, for a bar.' }),
    safe: boolean(false, { advanced: true, summary: 'It has just been hit, and cannot be hurt.' }),
    amount: ofEvent('amount', number(0, { advanced: true, summary: 'Of this hit, or this healing.' })),
    by: ofEvent('other', instance({ advanced: true, summary: 'Who dealt it.' })),
  },
  state: { safeFor: 0 },
  install(part, game) {
    const vitals = game.service(Vitals);
    vitals.of(part.table).health = part;
    part.table.health = part.outputs.current;
    if (part.wired.includes('max')) vitals.keepSurplus(part);
  },
  start(part, row, game) {
    game.service(Vitals).set(part, row, Infinity);
  },
  loops: {
    decide(part, game) {
      const { table, active, inputs, outputs, state } = part;
      const vitals = game.service(Vitals);
      const { delta } = game;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (state.safeFor.data[row] > 0) vitals.protect(part, row, state.safeFor.data[row] - delta);
        const current = outputs.current.data[row];
        if (current > 0)
          vitals.set(
            part,
            row,
            current + (active.data[row] === 0 ? 0 : Math.max(0, inputs.regeneration.data[row]) * delta),
          );
      }
    },
  },
});

const blow = new Impact();
const victim = new Sighting();

export const hurt = defineNode({
  id: 'play/hurt',
  kind: 'action',
  title: 'Hurt',
  summary: "Takes some of an instance's Health, as a Damage part does at a touch.",
  keywords: ['damage', 'hit', 'attack', 'kill', 'hp', 'deal damage', 'lose life'],
  inputs: { do: flow(), amount: number(1, { min: 0 }), target: target({ needs: 'play/health' }) },
  outputs: {
    then: flow(),
    missed: flow({ advanced: true, summary: 'It has no Health, is safe, is dead already, or was spawned just now.' }),
  },
  do({ inputs, game, self }) {
    const { position, kind } = game.instances.runningTable(self);
    const row = game.instances.runningRow(self);
    const [x, y] = [position.x.data[row], position.y.data[row]];
    victim.take(game, inputs.target, x, y);
    const distance = kind === 'object' ? victim.distance : 0;
    const [awayX, awayY] = distance > 0 ? [(victim.x - x) / distance, (victim.y - y) / distance] : [0, 0];
    return game.service(Vitals).hurt(inputs.target, self, blow.set(awayX, awayY, inputs.amount, victim.x, victim.y))
      ? 'then'
      : 'missed';
  },
});

export const heal = defineNode({
  id: 'play/heal',
  kind: 'action',
  title: 'Heal',
  summary: "Gives back some of an instance's Health, up to its max. It also revives one that has died and stayed.",
  keywords: ['restore', 'repair', 'hp', 'potion', 'medkit', 'revive'],
  inputs: { do: flow(), amount: number(1, { min: 0 }), target: target({ needs: 'play/health' }) },
  outputs: { then: flow() },
  do: ({ inputs, game, self }) => game.service(Vitals).heal(inputs.target, self, inputs.amount),
});
