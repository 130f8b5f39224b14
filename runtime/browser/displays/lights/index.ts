// Shows the level's lights and their shadows. Without WebGL it is shown as by day.
import type { WebGLRenderer } from 'pixi.js';
import type { Game } from '../../../host.ts';
import { clamp, NONE, RADIANS_PER_DEGREE, Region, slotOf } from '../../../index.ts';
import type { AmbientComponent, LightComponent } from '../../../shown/lights.ts';
import { charged, Matrix } from '../../kit.ts';
import type { Display, Stagehands, View } from '../../video/display.ts';
import type { Video } from '../../video/video.ts';
import { headingOf, poseOf } from '../poses.ts';
import { putColour, withWebGl } from '../quads.ts';
import { enter, leave, Targets } from '../targets.ts';
import { addShapeEdges, addTileEdges, type Caster, castersIn, EDGE } from './edges.ts';
import { type Lamp, LightMap } from './light-map.ts';

/** Of a level that has lights and no Ambient Light. */
const DIM = 0x585c78;
/** In one view. Those beyond it still shine. */
const MAX_SHADOWED = 64;
/** Texels along the light map's longer side, up to which it is finer than the game's pixels. */
const FINEST = 1000;

interface Lit {
  readonly part: LightComponent;
  readonly row: number;
  readonly lamp: Lamp & { readonly edges: number[] };
  /** All that can shade the view from it. */
  readonly region: Region;
}

export class Shown implements Display {
  readonly counts = { lights: 0, 'shadow edges': 0 };
  private readonly video: Video;
  private readonly targets = new Targets();
  private map?: LightMap;

  constructor({ video }: Stagehands) {
    this.video = video;
  }

  get bytes(): number {
    return this.targets.bytes;
  }

  prepare(): void {
    this.counts.lights = this.counts['shadow edges'] = 0;
  }

  paint(game: Game, view: View): void {
    const { components, scenes, director } = game;
    const renderer = withWebGl(this.video.renderer);
    if (!renderer || view.isPlain || view.lacksLevel || director.ended) return;
    const isOn = ({ table, active }: AmbientComponent): boolean => table.count > 0 && active.data[0] !== 0;
    // Scenes come after the game.
    const ambient = components.ambients.findLast(isOn);
    const hasLights = components.lights.some(({ table }) =>
      table.layer.data.subarray(0, table.count).some((layer) => scenes.heightOf(layer) === 0),
    );
    if (!ambient && !hasLights) return;
    const lit = components.lights.flatMap((part) => this.lampsOf(game, part));
    const colour = ambient ? ambient.colour.data[0] & 0xffffff : DIM;
    if (lit.length === 0 && colour === 0xffffff) return;
    this.findEdges(game, lit);
    const last = scenes.layerNamed(scenes.level, ambient?.upTo.data[0] ?? '');
    const depth = (last !== NONE && this.video.layers.get(last)?.container.zIndex) || this.video.levelDepth;
    this.video.insert(depth + 0.4, () => this.draw(game, renderer, view, colour, lit));
  }

  finish(): void {
    this.targets.finish();
  }

  private lampsOf(game: Game, part: LightComponent): Lit[] {
    const { table, active } = part;
    const { painter, layers, effects } = this.video;
    const lit: Lit[] = [];
    for (let row = 0; row < table.count; row++) {
      const plane = active.data[row] !== 0 && game.scenes.isInLevel(table, row) && layers.get(table.layer.data[row]);
      const [pose, radius] = [poseOf(game, painter, part, row), part.radius.data[row]];
      const { x, y } = pose;
      if (!plane || plane.isHidden || !(radius > 0 && part.strength.data[row] > 0) || !plane.sees(x, y, radius))
        continue;
      const phase = game.clock.gameTime * 9 + slotOf(table.id.data[row]) * 2.4;
      const waver = 0.5 + 0.3 * Math.sin(phase) + 0.2 * Math.sin(phase * 2.3);
      const strength =
        part.strength.data[row] * (1 - clamp(part.flicker.data[row], 0, 1) * waver * (effects.isCalm ? 0.2 : 1));
      const { left, top, right, bottom, zoom } = plane;
      const lamp = {
        ...{ x, y, radius, strength, colour: part.colour.data[row], softness: part.softness.data[row], edges: [] },
        heading: headingOf(pose, part.direction?.data[row] ?? 0),
        cone: (part.cone?.data[row] ?? 360) * RADIANS_PER_DEGREE,
        transform: new Matrix(zoom, 0, 0, zoom, -left * zoom, -top * zoom),
      };
      const region = new Region().set(
        Math.max(x - radius, Math.min(x - lamp.softness, left)),
        Math.max(y - radius, Math.min(y - lamp.softness, top)),
        Math.min(x + radius, Math.max(x + lamp.softness, right)),
        Math.min(y + radius, Math.max(y + lamp.softness, bottom)),
      );
      lit.push({ part, row, lamp, region });
    }
    this.counts.lights += lit.length;
    return lit;
  }

  private findEdges(game: Game, lit: readonly Lit[]): void {
    const shadowed = lit.filter(({ part, row }) => part.shadows.data[row] !== 'none').slice(0, MAX_SHADOWED);
    const sides = (side: 'left' | 'top' | 'right' | 'bottom'): number[] => shadowed.map(({ region }) => region[side]);
    const whole = new Region().set(
      Math.min(...sides('left')),
      Math.min(...sides('top')),
      Math.max(...sides('right')),
      Math.max(...sides('bottom')),
    );
    let casters: Caster[] | undefined;
    for (const { part, row, lamp, region } of shadowed) {
      const [{ x, y, edges }, shadows, own] = [lamp, part.shadows.data[row], part.table.id.data[row]];
      charged(game, part.node, () => {
        for (const map of shadows === 'shapes' ? [] : game.tiles.firmIn(game.scenes.level))
          addTileEdges(edges, map, region, x, y);
        for (const caster of shadows === 'tiles' ? [] : (casters ??= castersIn(game, whole)))
          if (caster.owner !== own && caster.owner !== part.table.parent.data[row])
            addShapeEdges(edges, caster, region, x, y);
      });
      this.counts['shadow edges'] += edges.length / EDGE;
    }
  }

  private draw(
    game: Game,
    renderer: WebGLRenderer,
    { width, height, resolution }: View,
    ambient: number,
    lit: readonly Lit[],
  ): void {
    const map = (this.map ??= new LightMap(renderer));
    const target = this.targets.lend(width, height, clamp(Math.floor(FINEST / Math.max(width, height)), 1, resolution));
    const half = new Float32Array(4);
    putColour(half, 0, ambient, 0.5);
    enter(renderer, target, [half[0], half[1], half[2], 0]);
    for (const { part, lamp } of lit) charged(game, part.node, () => map.add(lamp));
    map.flush();
    leave(renderer);
    map.apply(target, width, height);
    this.targets.giveBack(target);
  }
}
