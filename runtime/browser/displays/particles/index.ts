// Shows Particles, Burst and Trail. Only what is near the view gives off anything.
import type { Container } from 'pixi.js';
import type { Blend } from '../../../components.ts';
import type { Game } from '../../../host.ts';
import { type Handle, imageAt, NOBODY, NONE, RADIANS_PER_DEGREE, type Recipe } from '../../../index.ts';
import type { Cue } from '../../../outbox.ts';
import type { EmitterComponent, TrailComponent } from '../../../shown/particles.ts';
import { charged, customOf, JUMP, OVER_ALL, type Texture } from '../../kit.ts';
import type { Display, Stagehands, View } from '../../video/display.ts';
import type { Plane } from '../../video/plane.ts';
import type { Video } from '../../video/video.ts';
import { headingOf, layerOf, poseOf, timesOf } from '../poses.ts';
import { type Pen, penFor } from './pens.ts';
import { Ribbon } from './ribbon.ts';
import { reachOf, Swarm } from './swarm.ts';

const MAX_PARTICLES = 20_000;
/** Pixels around the view that weather fills too. */
const WEATHER_MARGIN = 40;

/** What one node shows on one layer, in one draw call. */
interface Flock {
  readonly node: number;
  readonly layer: number;
  readonly order: number;
  readonly blend: Blend;
  readonly look?: Recipe;
  readonly swarm: Swarm;
  ribbons: Ribbon[];
}

/** Where an emitter of one instance last gave off, and the part of a particle that it still owes. */
interface Source {
  x: number;
  y: number;
  time: number;
  owed: number;
  seen: number;
}

function recipeOf({ recipe }: EmitterComponent, row: number, last: Recipe | undefined): Recipe {
  const columns = Object.entries(recipe) as [keyof Recipe, EmitterComponent['recipe'][keyof Recipe]][];
  const isSame = ([name, column]: (typeof columns)[number]): boolean => {
    if ('data' in column) return column.data[row] === last?.[name];
    const was = last?.[name] as Recipe['area'];
    return column.x.data[row] === was.x && column.y.data[row] === was.y;
  };
  if (last && columns.every(isSame)) return last;
  const values = columns.map(([name, column]) => [
    name,
    'data' in column ? column.data[row] : { x: column.x.data[row], y: column.y.data[row] },
  ]);
  return Object.fromEntries(values) as Recipe;
}

/** They have a pool of their own, in which nothing is ever moved or tinted. */
const unmovedOf: typeof customOf = () => customOf();

export class Shown implements Display {
  readonly counts = { particles: 0, trails: 0 };
  private readonly video: Video;
  private readonly pen: Pen;
  private readonly flocks = new Map<string, Flock>();
  /** By node and instance. */
  private readonly sources = new Map<string, Source>();
  private readonly ribbons = new Map<string, { ribbon: Ribbon; seen: number }>();
  private readonly recipes = new Map<number, Recipe>();
  private times = [0, 0];
  private level: Handle = NOBODY;
  /** Counted from when all was last cleared. */
  private frame = 0;
  private views = 0;

  constructor({ video }: Stagehands) {
    this.video = video;
    this.pen = penFor(video.renderer);
  }

  begin({ scenes }: Game): void {
    for (const all of [this.flocks, this.sources, this.ribbons, this.recipes]) all.clear();
    Object.assign(this, { level: scenes.handle, frame: 0, times: [-Infinity, -Infinity] });
    this.counts.particles = 0;
  }

  /** A loaded game, like a new level, has none of the last one's particles. */
  advance(game: Game): void {
    const { gameTime, uiTime } = game.clock;
    if (game.scenes.handle !== this.level || gameTime < this.times[0] || uiTime < this.times[1]) this.begin(game);
  }

  hear(cue: Cue, game: Game): void {
    if (cue.form !== 'burst' || !Number.isFinite(cue.x + cue.y)) return;
    const { node, layer, recipe, x, y, angle } = cue;
    const born = timesOf(game, 0)[Number(game.scenes.heightOf(layer) !== 0)];
    const heading = (angle + recipe.direction) * RADIANS_PER_DEGREE;
    const { swarm } = this.flockOf(node, layer, recipe, recipe);
    for (let n = this.allow(game, node, Math.round(cue.count)); n > 0; n--) swarm.emit(recipe, x, y, heading, born);
  }

  prepare(game: Game): void {
    const { flocks, counts } = this;
    this.times = timesOf(game, this.video.smoothing.between).map((time, n) => Math.max(time, this.times[n]));
    this.views = counts.particles = counts.trails = 0;
    for (const [key, flock] of flocks) {
      const now = this.timeOn(game, flock.layer);
      flock.swarm.prune(now);
      flock.ribbons = flock.ribbons.filter((ribbon) => !ribbon.isOver(now));
      counts.particles += flock.swarm.count;
      counts.trails += flock.ribbons.length;
      if (flock.swarm.count + flock.ribbons.length === 0 || !this.video.layers.has(flock.layer)) flocks.delete(key);
    }
  }

  paint(game: Game, view: View): void {
    if (view.isPlain) return;
    const { emitters, trails } = game.components;
    for (const part of emitters)
      charged(game, part.node, () =>
        this.eachRow(game, part, (row, layer, plane) => this.emit(game, part, row, layer, plane)),
      );
    for (const part of trails)
      charged(game, part.node, () =>
        this.eachRow(game, part, (row, layer, plane) => this.trail(game, part, row, layer, plane)),
      );
    this.views++;
    let rank = Number.MAX_SAFE_INTEGER / 2;
    for (const flock of this.flocks.values()) {
      const plane = this.video.layers.get(flock.layer);
      if (!plane?.container.visible) continue;
      const item = plane.poolOf(unmovedOf).next();
      item.shown.render = () => charged(game, flock.node, () => this.draw(game, flock, item.shown));
      const lift = plane.ySort && flock.order >= 0 ? OVER_ALL : 0;
      plane.place(item, flock.order < 0 ? -Number.MAX_VALUE / 4 : Number.MAX_VALUE / 4, flock.order, rank++, lift);
    }
  }

  finish(): void {
    for (const all of [this.sources, this.ribbons])
      for (const [key, { seen }] of all) if (seen < this.frame) all.delete(key);
    this.frame++;
  }

  private timeOn({ scenes }: Game, layer: number): number {
    return this.times[Number(scenes.heightOf(layer) !== 0)];
  }

  private eachRow(
    game: Game,
    { table, active }: EmitterComponent | TrailComponent,
    visit: (row: number, layer: number, plane: Plane) => void,
  ): void {
    for (let row = 0; row < table.count; row++) {
      const layer = layerOf(game, table, row);
      const plane = active.data[row] === 0 ? undefined : this.video.layers.get(layer);
      if (plane?.container.visible) visit(row, layer, plane);
    }
  }

  private flockOf(node: number, layer: number, { order, blend }: Pick<Flock, 'order' | 'blend'>, look?: Recipe): Flock {
    const key = `${node} ${layer} ${order} ${blend} ${look?.form} ${look?.image}`;
    const flock = this.flocks.get(key) ?? { node, layer, order, blend, look, swarm: new Swarm(), ribbons: [] };
    this.flocks.set(key, flock);
    return flock;
  }

  /** How many of those that a node wants there is room for. */
  private allow({ log }: Game, node: number, wanted: number): number {
    const count = Math.max(0, Math.min(wanted, MAX_PARTICLES - this.counts.particles)) || 0;
    if (count < wanted)
      log.fault(
        node,
        `is short of particles, since a game shows at most ${MAX_PARTICLES} at once. Lower its rate or its life.`,
      );
    this.counts.particles += count;
    return count;
  }

  private emit(game: Game, part: EmitterComponent, row: number, layer: number, plane: Plane): void {
    const { node, table, offset } = part;
    const recipe = recipeOf(part, row, this.recipes.get(node));
    const pose = poseOf(game, this.video.painter, part, row);
    const [heading, fills] = [headingOf(pose, recipe.direction), part.fillsView.data[row] !== 0];
    const followsView = fills || table.kind !== 'object';
    const [wayX, wayY] = [Math.cos(heading), Math.sin(heading)].map((lane) =>
      fills ? lane * recipe.speed * recipe.life : 0,
    );
    const x = followsView ? (plane.left + plane.right - wayX) / 2 + offset.x.data[row] : pose.x;
    const y = followsView ? (plane.top + plane.bottom - wayY) / 2 + offset.y.data[row] : pose.y;
    this.recipes.set(node, recipe);
    if (!followsView && !plane.sees(x, y, reachOf(recipe))) return;

    const key = `${node} ${table.id.data[row]} ${followsView && this.views}`;
    const now = this.timeOn(game, layer);
    // What was there from the start, or comes in from outside the view, has been at it for a while.
    const isWarm = this.frame === 0 || (table.kind === 'object' && !plane.sees(x, y, 0));
    const source = this.sources.get(key) ?? { x, y, time: isWarm ? -Infinity : now, owed: Math.random(), seen: 0 };
    const span = Math.min(now - source.time, recipe.life);
    const hasJumped = followsView || Math.hypot(x - source.x, y - source.y) > game.description.width * JUMP;
    const due = source.owed + (Math.max(0, part.rate.data[row] * span) || 0);
    const count = this.allow(game, node, Math.floor(due));
    const area = fills
      ? {
          x: plane.right - plane.left + Math.abs(wayX) + 2 * WEATHER_MARGIN,
          y: plane.bottom - plane.top + Math.abs(wayY) + 2 * WEATHER_MARGIN,
        }
      : recipe.area;
    const swarm = count > 0 ? this.flockOf(node, layer, recipe, recipe).swarm : undefined;
    for (let n = 0; n < count; n++) {
      const back = 1 - (n + 1 - source.owed) / (count + (due % 1) - source.owed);
      const way = hasJumped ? 0 : back;
      swarm?.emit(recipe, x + (source.x - x) * way, y + (source.y - y) * way, heading, now - span * back, area);
    }
    this.sources.set(key, Object.assign(source, { x, y, time: now, owed: due % 1 || 0, seen: this.frame }));
  }

  private trail(game: Game, part: TrailComponent, row: number, layer: number, plane: Plane): void {
    const { node, table, seconds, colours, widths, opacities, order, blend } = part;
    const { x, y } = poseOf(game, this.video.painter, part, row);
    const [key, now, jump] = [`${node} ${table.id.data[row]}`, this.timeOn(game, layer), game.description.width * JUMP];
    if (!plane.sees(x, y, jump)) return;
    const look = {
      seconds: seconds.data[row],
      colours: colours.data[row],
      widths: widths.data[row],
      opacities: opacities.data[row],
    };
    let ribbon = this.ribbons.get(key)?.ribbon;
    if (!ribbon || ribbon.isOver(now) || !ribbon.reach(x, y, now, jump)) {
      ribbon = new Ribbon(look);
      ribbon.reach(x, y, now, jump);
      this.flockOf(node, layer, { order: order.data[row], blend: blend.data[row] }).ribbons.push(ribbon);
    }
    ribbon.look = look;
    this.ribbons.set(key, { ribbon, seen: this.frame });
  }

  private draw(game: Game, { layer, look, swarm, ribbons, blend }: Flock, at: Container): void {
    const now = this.timeOn(game, layer);
    if (!look)
      return this.pen.ribbons(
        at,
        ribbons.map((ribbon) => ribbon.ribs(now)),
        blend,
      );
    const length = look.image === NONE ? 0 : imageAt(game.description, look.image).frames;
    const frames = Array.from({ length }, (_, frame): Texture[] =>
      [this.video.media.frameOf(look.image, frame) ?? []].flat(),
    ).flat();
    this.pen.swarm(at, swarm, now, look, frames);
  }
}
