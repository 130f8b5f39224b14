// What each instance of a crowd goes by. The group is listed once for all of them, so nothing may move meanwhile.
import { NONE } from './description.ts';
import type { Game } from './game.ts';
import { orPlayers } from './groups.ts';
import type { InstanceTable } from './instance-table.ts';
import { NOBODY } from './instances.ts';
import { type Seeker, Sighting } from './nearest.ts';

// The numbers that are listed for each member.
const HANDLE = 0;
const X = 1;
const Y = 2;
const SOLID = 3;
const NUMBERS = 4;

export class Hunt extends Sighting {
  /** False if what it has found is known not to be solid. */
  mayBeSolid = true;
  private members = new Float64Array(0);
  private length = 0;
  /** The list is of this layer's scene. */
  private layer = NaN;
  private isGiven = false;

  constructor() {
    super('hunts');
  }

  /** Call before the rows of a part. */
  begin({ wired }: Seeker): void {
    this.layer = NaN;
    this.isGiven = wired.includes('target');
  }

  /** As `find`, with the range in a column. */
  next(game: Game, seeker: Seeker, row: number, ranges: Float64Array, stretch = 1): boolean {
    const { table } = seeker;
    const range = ranges[row] * stretch;
    this.mayBeSolid = true;
    if (this.isGiven || seeker.inputs.target.data[row] !== NOBODY) return this.find(game, seeker, row, range);
    if (table.layer.data[row] !== this.layer) this.list(game, seeker, row);
    const { members, length } = this;
    const asking = table.id.data[row];
    const x = table.position.x.data[row];
    const y = table.position.y.data[row];
    let least = range > 0 ? range * range : Infinity;
    let nearest = NONE;
    for (let at = 0; at < length; at += NUMBERS) {
      const squared = (members[at + X] - x) * (members[at + X] - x) + (members[at + Y] - y) * (members[at + Y] - y);
      if (!(squared < least || (squared === least && nearest === NONE)) || members[at + HANDLE] === asking) continue;
      least = squared;
      nearest = at;
    }
    if (nearest === NONE) {
      this.handle = NOBODY;
      return false;
    }
    this.handle = members[nearest + HANDLE];
    this.x = members[nearest + X];
    this.y = members[nearest + Y];
    this.distance = Math.sqrt(least);
    this.mayBeSolid = members[nearest + SOLID] !== 0;
    return true;
  }

  private list(game: Game, seeker: Seeker, asking: number): void {
    const { scenes, groups } = game;
    const [before, layer] = [this.layer, seeker.table.layer.data[asking]];
    const scene = scenes.sceneOf((this.layer = layer));
    if (!Number.isNaN(before) && scenes.sceneOf(before) === scene) return;
    this.length = 0;
    for (const { table, tagged } of groups.membersOf(orPlayers(seeker.config.nearest))) {
      for (let row = 0; row < table.count; row++) {
        if (table.id.data[row] < 0 || tagged?.data[row] === 0 || table.down?.data[row]) continue;
        if (scenes.sceneOf(table.layer.data[row]) === scene) this.add(game, table, row);
      }
    }
  }

  private add({ components }: Game, table: InstanceTable, row: number): void {
    const at = this.length;
    this.length += NUMBERS;
    if (at === this.members.length) {
      const grown = new Float64Array(2 * this.length);
      grown.set(this.members);
      this.members = grown;
    }
    this.members[at + HANDLE] = table.id.data[row];
    this.members[at + X] = table.position.x.data[row];
    this.members[at + Y] = table.position.y.data[row];
    this.members[at + SOLID] = Number(components.bodiesOf(table).at(0)?.kind.data[row] === 'solid');
  }
}
