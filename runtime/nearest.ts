// Finds the nearest member of a group without making a list, and says how near it is.
import { measureInstance } from './collision/body-shape.ts';
import { NONE } from './description.ts';
import { Box } from './figure.ts';
import type { Game } from './game.ts';
import { orPlayers } from './groups.ts';
import type { InstanceTable } from './instance-table.ts';
import { type Handle, NOBODY } from './instances.ts';
import { lengthOf } from './maths.ts';
import { INSTANCES_PER_STEP } from './step-budget.ts';
import type { Column } from './world/table.ts';

/** A part that goes by one instance: its target if it has been given one, and otherwise the nearest of a group. */
export interface Seeker {
  readonly table: InstanceTable;
  readonly wired: readonly string[];
  readonly config: { readonly nearest: number };
  readonly inputs: { readonly target: Column };
}

export const PREFERENCES = ['nearest', 'foremost', 'weakest', 'strongest'] as const;
type Preference = (typeof PREFERENCES)[number];

/** Along the Follow Path that is on, or else along the first. */
function progressOf(journeys: InstanceTable['journeys'], row: number): number {
  for (const { active, progress } of journeys) if (active.data[row] !== 0) return progress.data[row];
  return journeys.length > 0 ? journeys[0].progress.data[row] : -Infinity;
}

/** Higher is liked better. One that has no path or no hit points to go by comes last. */
function meritOf({ journeys, health, started }: InstanceTable, row: number, prefers: Preference): number {
  if (prefers === 'foremost') return progressOf(journeys, row);
  if (!health || row >= started || health.data[row] <= 0) return -Infinity;
  return prefers === 'weakest' ? -health.data[row] : health.data[row];
}

/** An instance, where it is, and how far that is from where it was sought. */
export class Sighting {
  handle: Handle = NOBODY;
  x = 0.5;
  y = 0.5;
  distance = 0.5;

  /** One that hunts passes over those who wait to respawn. */
  constructor(private readonly purpose?: 'hunts') {}

  /** Takes this instance. If it is gone, that is nobody, at the point itself. Returns whether it is there. */
  take({ instances }: Game, handle: Handle, fromX: number, fromY: number): boolean {
    const row = instances.rowOf(handle);
    this.handle = row === NONE ? NOBODY : handle;
    this.x = row === NONE ? fromX : instances.runningTable(handle).position.x.data[row];
    this.y = row === NONE ? fromY : instances.runningTable(handle).position.y.data[row];
    this.distance = Math.sqrt((this.x - fromX) * (this.x - fromX) + (this.y - fromY) * (this.y - fromY));
    return row !== NONE;
  }

  /** Takes what a part goes by. With no group, that is the nearest player. */
  find(game: Game, { table, wired, config, inputs }: Seeker, row: number, range = 0, prefers?: Preference): boolean {
    const x = table.position.x.data[row];
    const y = table.position.y.data[row];
    const target = inputs.target.data[row];
    if (target === NOBODY && !wired.includes('target'))
      return this.seek(game, orPlayers(config.nearest), table.id.data[row], x, y, range, prefers);
    if (!this.take(game, target, x, y)) return false;
    const isDown =
      this.purpose === 'hunts' && game.instances.runningTable(target).down?.data[game.instances.rowOf(target)];
    return (!isDown && (range <= 0 || this.distance <= range)) || this.take(game, NOBODY, x, y);
  }

  /** Takes the nearest in the scene of the one that asks, other than that one. A range of 0 has no limit. */
  seek(
    game: Game,
    group: number,
    asking: Handle,
    fromX: number,
    fromY: number,
    range: number,
    prefers: Preference = 'nearest',
  ): boolean {
    if (prefers !== 'nearest') return this.choose(game, group, asking, fromX, fromY, range, prefers);
    const { scenes, instances } = game;
    const scene = scenes.sceneOf(instances.layerOf(asking));
    let least = range > 0 ? range * range : Infinity;
    let nearest = NOBODY;
    for (let n = 0, all = game.groups.membersOf(group); group !== NONE && n < all.length; n++) {
      const { table, tagged } = all[n];
      const { id, position, layer, count } = table;
      const down = this.purpose === 'hunts' ? table.down : undefined;
      game.budget.charge(count, INSTANCES_PER_STEP);
      for (let row = 0; row < count; row++) {
        const across = position.x.data[row] - fromX;
        const below = position.y.data[row] - fromY;
        const squared = across * across + below * below;
        if (!(squared < least || (squared === least && nearest === NOBODY))) continue;
        if (id.data[row] < 0 || id.data[row] === asking || tagged?.data[row] === 0 || down?.data[row]) continue;
        if (scenes.sceneOf(layer.data[row]) !== scene) continue;
        least = squared;
        nearest = id.data[row];
      }
    }
    return this.take(game, nearest, fromX, fromY);
  }

  /** Takes the best within the range, and of equals the nearest. It is apart from `seek`, which crowds spend their time in. */
  private choose(
    game: Game,
    group: number,
    asking: Handle,
    fromX: number,
    fromY: number,
    range: number,
    prefers: Preference,
  ): boolean {
    const { scenes, instances } = game;
    const scene = scenes.sceneOf(instances.layerOf(asking));
    let best = NOBODY;
    let most = -Infinity;
    let least = Infinity;
    for (const { table, tagged } of game.groups.membersOf(group)) {
      const { id, position, layer, count, down } = table;
      game.budget.charge(count, INSTANCES_PER_STEP);
      for (let row = 0; row < count; row++) {
        const distance = lengthOf(position.x.data[row] - fromX, position.y.data[row] - fromY);
        const merit = meritOf(table, row, prefers);
        if ((range > 0 && distance > range) || !(merit > most || (merit === most && distance < least))) continue;
        if (id.data[row] < 0 || id.data[row] === asking || tagged?.data[row] === 0 || down?.data[row]) continue;
        if (scenes.sceneOf(layer.data[row]) !== scene) continue;
        best = id.data[row];
        most = merit;
        least = distance;
      }
    }
    return this.take(game, best, fromX, fromY);
  }
}

const own = new Box();
const other = new Box();

/** The pixels between the bounds of an instance and of another that is there, which are negative if they overlap. */
export function gapTo(game: Game, table: InstanceTable, row: number, handle: Handle): number {
  measureInstance(game, table, row, own);
  measureInstance(game, game.instances.runningTable(handle), game.instances.rowOf(handle), other);
  return Math.max(
    Math.abs(own.x - other.x) - own.halfWidth - other.halfWidth,
    Math.abs(own.y - other.y) - own.halfHeight - other.halfHeight,
  );
}

/** Whether another that is there is solid, and an instance has come within some pixels of it. */
export function isAgainst(game: Game, table: InstanceTable, row: number, handle: Handle, within: number): boolean {
  const body = game.components.bodiesOf(game.instances.runningTable(handle)).at(0);
  return body?.kind.data[game.instances.rowOf(handle)] === 'solid' && gapTo(game, table, row, handle) <= within;
}
