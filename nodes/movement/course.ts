// A path where it lies in the scene: an instance's own, or the Curve of another. One is kept and filled.
import {
  type Corner,
  cos,
  type Game,
  type Handle,
  lengthOf,
  NOBODY,
  NONE,
  PIECES,
  piecesOf,
  RADIANS_PER_DEGREE,
  sin,
  type Vector,
} from '../../runtime/index.ts';

export class Course {
  corners: readonly Corner[] = [];
  /** Every so many corners is one of its points. */
  spacing = 1;
  isClosed = false;
  /** Where it begins. */
  x = 0.5;
  y = 0.5;
  private cosine = 0.5;
  private sine = 0.5;
  private points: readonly Vector[] | undefined = undefined;

  xOf({ x, y }: Vector): number {
    return this.x + (x * this.cosine - y * this.sine);
  }

  yOf({ x, y }: Vector): number {
    return this.y + (x * this.sine + y * this.cosine);
  }

  /** Takes these points, unturned. The caller says where they begin. */
  shape(points: readonly Vector[], curved: boolean, closed: boolean): void {
    const spacing = curved ? PIECES : 1;
    if (points !== this.points || spacing !== this.spacing || closed !== this.isClosed)
      this.corners = piecesOf(points, curved, closed);
    this.points = points;
    this.spacing = spacing;
    this.isClosed = closed;
    this.cosine = 1;
    this.sine = 0;
  }

  /** Takes an instance's first Curve, shown or not. Returns whether there is one. */
  take({ instances, components: { curves } }: Game, lane: Handle): boolean {
    const row = instances.rowOf(lane);
    for (let n = 0; row !== NONE && n < curves.length; n++) {
      const { table, points, curved, closed, offset } = curves[n];
      if (table !== instances.runningTable(lane)) continue;
      this.shape(points.data[row], curved.data[row] !== 0, closed.data[row] !== 0);
      const cosine = (this.cosine = cos(table.angle.data[row] * RADIANS_PER_DEGREE));
      const sine = (this.sine = sin(table.angle.data[row] * RADIANS_PER_DEGREE));
      this.x = table.position.x.data[row] + offset.x.data[row] * cosine - offset.y.data[row] * sine;
      this.y = table.position.y.data[row] + offset.x.data[row] * sine + offset.y.data[row] * cosine;
      return true;
    }
    return false;
  }

  /** The member of a group, in the scene of the one that asks, whose Curve begins nearest to a point. */
  laneNear(game: Game, group: number, asking: Handle, x: number, y: number): Handle {
    const { scenes, instances, groups } = game;
    const scene = scenes.sceneOf(instances.layerOf(asking));
    let least = Infinity;
    let nearest = NOBODY;
    for (const { table, tagged } of groups.membersOf(group)) {
      for (let row = 0; row < table.count; row++) {
        const lane = table.id.data[row];
        if (lane === asking || tagged?.data[row] === 0 || scenes.sceneOf(table.layer.data[row]) !== scene) continue;
        const distance = this.take(game, lane) ? lengthOf(this.x - x, this.y - y) : Infinity;
        if (distance < least) [least, nearest] = [distance, lane];
      }
    }
    return nearest;
  }
}
