// The Weapon part.
import {
  angleOf,
  cos,
  type Game,
  NONE,
  pointOn,
  RADIANS_PER_DEGREE,
  Sighting,
  sin,
  spawnBeside,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed, group, nameOf, ofEvent, prefers } from '../engine-ports.ts';
import { boolean, flow, instance, number, object, vector } from '../ports.ts';

const MAX_BULLETS_A_SHOT = 360;
const MAX_SHOTS_A_TICK = 8;
const SLACK = 1e-9;

const WEAPON = {
  inputs: {
    bullet: { ...object(), missing: 'warning' as const, needs: 'movement/projectile' },
    fire: flow({ summary: 'Shoots once, if it is ready.' }),
    trigger: boolean(true, {
      summary: 'It shoots for as long as this is on. If only fire is wired, this does nothing.',
    }),
    rate: number(4, { unit: '/s', min: 0, summary: 'The most shots in a second.' }),
    direction: number(0, { unit: '°', summary: 'From the way that the instance faces. -90 is up.' }),
    bullets: number(1, { min: 1, max: MAX_BULLETS_A_SHOT, summary: 'In each shot.' }),
    spread: number(30, { unit: '°', min: 0, max: 360, summary: 'The fan that they cover. 360 is a ring.' }),
    aimsAt: fixed(
      group({
        advanced: true,
        none: 'nothing',
        summary: 'It shoots at one of these, and holds its fire while there is none.',
      }),
    ),
    range: number(0, { unit: 'px', min: 0, advanced: true, summary: 'How near that must be. 0 has no limit.' }),
    prefers,
    aim: vector(0, 0, {
      advanced: true,
      summary: "A way to shoot, such as a Top-down's facing, in place of the instance's own.",
    }),
    spin: number(0, {
      unit: '°',
      advanced: true,
      summary: 'Each shot is turned this much further, which makes a spiral.',
    }),
    scatter: number(0, { unit: '°', min: 0, advanced: true, summary: 'How far each bullet may stray, at random.' }),
    burst: number(1, { min: 1, advanced: true, summary: 'How many shots follow one pull.' }),
    burstGap: number(0.08, { unit: 's', min: 0, advanced: true, summary: 'Between the shots of a burst.' }),
    speed: number(0, { unit: 'px/s', min: 0, advanced: true, summary: "0 leaves it to the bullet's Projectile." }),
    damage: number(0, { min: 0, advanced: true, summary: "0 leaves it to the bullet's Damage." }),
    point: nameOf('point', {
      advanced: true,
      summary: "A named point of this instance's Sprite, where the bullets appear.",
    }),
    reach: number(0, { unit: 'px', advanced: true, summary: 'How far along its way each bullet appears.' }),
    magazine: number(0, { min: 0, advanced: true, summary: 'Shots before it must reload. 0 is endless.' }),
    reloadTime: number(1, { unit: 's', min: 0, advanced: true }),
    reload: flow({ advanced: true, summary: 'If this is wired, it reloads only when told to.' }),
  },
  outputs: {
    fired: flow({ summary: 'Fires once for each shot.' }),
    made: flow({ advanced: true, summary: 'Fires for each bullet.' }),
    instance: ofEvent('other', instance({ advanced: true, summary: 'The bullet, for made.' })),
    emptied: flow({ advanced: true, summary: 'Fires with the last shot of the magazine.' }),
    reloaded: flow({ advanced: true }),
    ammo: number(0, { advanced: true }),
  },
  /** `reloading` is the seconds that are left of that, or NONE. */
  state: { wait: 0, burstLeft: 0, turned: 0, reloading: NONE },
};

type Weapon = PartOf<typeof WEAPON>;

const muzzle = { x: 0.5, y: 0.5, mirror: 1 };
const quarry = new Sighting('hunts');

/** The middle of the fan in degrees, or NaN if there is nothing to shoot at. It also sets `muzzle`. */
function aimOf({ table, config, inputs }: Weapon, row: number, game: Game): number {
  const direction = inputs.direction.data[row];
  pointOn(game, table, row, inputs.point.data[row], muzzle);
  if (config.aimsAt !== NONE) {
    const found = quarry.seek(
      game,
      config.aimsAt,
      table.id.data[row],
      muzzle.x,
      muzzle.y,
      inputs.range.data[row],
      inputs.prefers.data[row],
    );
    return found ? angleOf(quarry.x - muzzle.x, quarry.y - muzzle.y) + direction : NaN;
  }
  const x = inputs.aim.x.data[row];
  const y = inputs.aim.y.data[row];
  if (x !== 0 || y !== 0) return angleOf(x, y) + direction;
  return table.angle.data[row] + (muzzle.mirror < 0 ? 180 - direction : direction);
}

function shoot({ index, table, inputs, outputs, state }: Weapon, row: number, aim: number, game: Game): void {
  const kind = game.instances.objects[inputs.bullet.data[row]];
  const count = Math.max(1, Math.min(MAX_BULLETS_A_SHOT, Math.floor(inputs.bullets.data[row])));
  const spread = inputs.spread.data[row];
  const gap = count === 1 ? 0 : spread >= 360 ? 360 / count : spread / (count - 1);
  const first = aim + state.turned.data[row] - (spread >= 360 ? 0 : (gap * (count - 1)) / 2);
  const scatter = inputs.scatter.data[row];
  for (let n = 0; n < count; n++) {
    const at = spawnBeside(table.id.data[row], kind, index, game);
    if (at === NONE) break;
    const angle = first + gap * n + (scatter && (2 * game.random.next() - 1) * scatter);
    const x = cos(angle * RADIANS_PER_DEGREE);
    const y = sin(angle * RADIANS_PER_DEGREE);
    kind.angle.data[at] = angle;
    kind.position.x.data[at] = muzzle.x + x * inputs.reach.data[row];
    kind.position.y.data[at] = muzzle.y + y * inputs.reach.data[row];
    kind.velocity.x.data[at] = x * inputs.speed.data[row] + 0;
    kind.velocity.y.data[at] = y * inputs.speed.data[row] + 0;
    if (kind.damage) kind.damage.data[at] = Math.max(0, inputs.damage.data[row]);
    outputs.made.raise(row, kind.id.data[at]);
  }
  state.turned.data[row] = (state.turned.data[row] + inputs.spin.data[row]) % 360;
  outputs.fired.raise(row);
  if (inputs.magazine.data[row] <= 0 || --outputs.ammo.data[row] > 0) return;
  state.burstLeft.data[row] = 0;
  outputs.emptied.raise(row);
}

/** Returns whether it has a shot to fire. */
function load({ wired, inputs, outputs, state: { reloading } }: Weapon, row: number, delta: number): boolean {
  const magazine = inputs.magazine.data[row];
  if (magazine <= 0) return true;
  const isAsked = wired.includes('reload')
    ? inputs.reload.data[row] !== 0 && outputs.ammo.data[row] < magazine
    : outputs.ammo.data[row] <= 0;
  if (reloading.data[row] === NONE && isAsked) reloading.data[row] = Math.max(0, inputs.reloadTime.data[row]);
  if (reloading.data[row] === NONE) return outputs.ammo.data[row] > 0;
  if ((reloading.data[row] -= delta) > SLACK) return false;
  reloading.data[row] = NONE;
  outputs.ammo.data[row] = magazine;
  outputs.reloaded.raise(row);
  return true;
}

export const weapon = defineNode({
  id: 'play/weapon',
  kind: 'part',
  title: 'Weapon',
  summary: 'Shoots bullets: singly, or in fans, rings, spirals and bursts. With nothing wired, it shoots all the time.',
  keywords: [
    'shoot',
    'gun',
    'fire',
    'bullet pattern',
    'bullet hell',
    'turret',
    'tower',
    'ammo',
    'reload',
    'shotgun',
    'cannon',
  ],
  subtitle: 'bullet',
  graphs: ['object'],
  ...WEAPON,
  install({ inputs, uniform }, { instances }) {
    if (uniform.includes('damage') && inputs.damage.initial === 0) return;
    for (const kind of instances.objects)
      if (kind.index === inputs.bullet.initial || !uniform.includes('bullet')) kind.damage = kind.column('damage');
  },
  start({ inputs, outputs }, row) {
    outputs.ammo.data[row] = inputs.magazine.data[row];
  },
  loops: {
    settle(part, game) {
      const { table, active, wired, inputs, outputs, state } = part;
      const { wait, burstLeft } = state;
      const heedsTrigger = wired.includes('trigger') || !wired.includes('fire');
      for (let row = table.first, rows = table.started; row < rows; row++) {
        // What is left over from a wait that ends in this tick shortens the next, so the rate holds at any tick rate.
        wait.data[row] = wait.data[row] > 0 ? wait.data[row] - game.delta : 0;
        const isOff = active.data[row] === 0 || table.down?.data[row] === 1;
        if (isOff) burstLeft.data[row] = 0;
        if (isOff || !load(part, row, game.delta) || inputs.bullet.data[row] === NONE) continue;
        const isHeld = heedsTrigger && inputs.trigger.data[row] !== 0;
        for (let shots = 0; wait.data[row] <= SLACK && shots < MAX_SHOTS_A_TICK; shots++) {
          const isPulled = inputs.rate.data[row] > 0 && (isHeld || (shots === 0 && inputs.fire.data[row] !== 0));
          const aim =
            (isPulled || burstLeft.data[row] > 0) && (inputs.magazine.data[row] <= 0 || outputs.ammo.data[row] > 0)
              ? aimOf(part, row, game)
              : NaN;
          if (Number.isNaN(aim)) break;
          burstLeft.data[row] = (burstLeft.data[row] || Math.max(1, Math.floor(inputs.burst.data[row]))) - 1;
          shoot(part, row, aim, game);
          wait.data[row] +=
            burstLeft.data[row] > 0 ? inputs.burstGap.data[row] : 1 / Math.max(inputs.rate.data[row], SLACK);
        }
      }
    },
  },
});
