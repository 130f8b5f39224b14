// The Damage part: hurts what it touches.
import { type Game, Impact, NONE, type Touch } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed, group, IMPACT, nameOf, ofEvent, SIDE_FILTER } from '../engine-ports.ts';
import { boolean, flow, instance, number } from '../ports.ts';
import { Vitals } from './vitals.ts';

const DAMAGE = {
  inputs: {
    to: fixed(
      group({
        needs: 'play/health',
        summary: 'An object or a tag. With none, it hurts whatever has Health, except its own kind.',
      }),
    ),
    amount: number(1, { min: 0 }),
    side: SIDE_FILTER,
    usedUp: boolean(false, { summary: 'This instance is destroyed by its first hit, as a bullet is.' }),
    every: number(0.5, {
      unit: 's',
      min: 0,
      advanced: true,
      summary: 'How often it hurts again while they touch. With 0, it does not.',
    }),
    sparesMaker: boolean(true, {
      advanced: true,
      summary: 'It does not hurt the instance that spawned it or holds it.',
    }),
    body: fixed(
      nameOf('body', {
        advanced: true,
        summary: 'The name of the one of its own Bodies that hurts. With none, all do.',
      }),
    ),
    otherBody: fixed(nameOf('body', { advanced: true, summary: "The same for the victim's Bodies." })),
  },
  outputs: {
    hit: flow({ summary: 'Fires for each blow that does harm.' }),
    victim: ofEvent('other', instance()),
    at: IMPACT.at,
  },
  state: { isSpent: false },
};

const blow = new Impact();

function strike({ table, inputs, outputs, state }: PartOf<typeof DAMAGE>, touch: Touch, game: Game): boolean {
  const { row, other } = touch;
  const self = table.id.data[row];
  if (state.isSpent.data[row] !== 0) return false;
  if (inputs.sparesMaker.data[row] !== 0) {
    const root = game.attachments.rootOf(other);
    if (root === table.maker?.data[row] || root === game.attachments.rootOf(self)) return false;
  }
  const amount = table.damage?.data[row] || inputs.amount.data[row];
  if (!game.service(Vitals).hurt(other, self, blow.set(-touch.normalX, -touch.normalY, amount, touch.x, touch.y)))
    return false;
  outputs.hit.report(row, other, touch);
  if (inputs.usedUp.data[row] === 0) return false;
  state.isSpent.data[row] = 1;
  game.events.doom(self);
  return false;
}

export const damage = defineNode({
  id: 'play/damage',
  kind: 'part',
  title: 'Damage',
  summary:
    'Takes Health from what it touches. Limit it to its bottom side to stomp, or to all but its top to be stomped.',
  keywords: ['hurt', 'harm', 'attack', 'hazard', 'spikes', 'bullet', 'stomp', 'contact', 'hitbox', 'kill'],
  subtitle: 'to',
  graphs: ['object'],
  needs: ['physics/body'],
  acts: true,
  ...DAMAGE,
  install(part, game) {
    const { index, id, table, active, config, inputs } = part;
    table.trackMaker();
    game.touches.watch({
      ...config,
      node: index,
      id,
      table,
      active,
      other: config.to,
      suits: (other) => game.service(Vitals).of(other).health !== undefined && (config.to !== NONE || other !== table),
      began: (touch) => strike(part, touch, game),
      touching(touch) {
        const every = inputs.every.data[touch.row];
        const rounds = (age: number): number => Math.floor(age / every + 1e-9);
        return (
          every > 0 && touch.age > 0 && rounds(touch.age) > rounds(touch.age - game.delta) && strike(part, touch, game)
        );
      },
    });
  },
});
