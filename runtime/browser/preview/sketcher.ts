// Draws over the game what only the designer sees: shapes, the baked tree, paths, and the watched instance with its trail.
import type { Stretch } from '../../debug/session.ts';
import type { Ghost, Trail } from '../../debug/trail.ts';
import { type Game, NODE } from '../../host.ts';
import { Box, type Handle, Hull, hullOf, measureInstance, NONE, OPEN, Span, type TileMap } from '../../index.ts';
import { element } from '../element.ts';
import { JUMP } from '../video/smoothing.ts';
import type { Video } from '../video/video.ts';
import { PATHWAYS } from './pathways.ts';
import type { DebugOptions } from './protocol.ts';

const INKS = {
  solid: '#36f5a0',
  sensor: '#ffd166',
  tiles: '#36c5f5',
  tree: '#d58bff',
  path: '#ff8ed8',
  watched: '#ffffff',
  earlier: '#ff7b7b',
};
const SHADOW = '#000a';
const GHOSTS_A_SECOND = 10;

type Bounds = { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };

export class Sketcher {
  private readonly canvas = element('canvas', '');
  private readonly pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly hull = new Hull();
  private readonly box = new Box();
  /** Game pixels in one of the screen's, on the layer that is being drawn. */
  private hair = 1;

  constructor(
    private readonly under: HTMLCanvasElement,
    private readonly video: Video,
  ) {
    Object.assign(this.canvas, { role: 'img', ariaLabel: 'Overlays' });
  }

  /** The canvas is in the page only while there is something on it. */
  draw(game: Game, { overlays, outlines }: DebugOptions, watched: Handle, trail: Trail, loop?: Stretch): void {
    const { canvas, under, pen } = this;
    const row = outlines ? game.instances.rowOf(watched) : NONE;
    const isOutlined = row !== NONE && game.instances.runningTable(watched).kind === 'object';
    if (overlays.length + trail.ghosts.length === 0 && !isOutlined) return canvas.remove();
    if (!canvas.isConnected) under.after(canvas);
    const [width, height] = [under.clientWidth, under.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.cssText = `${under.style.cssText};pointer-events:none`;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    if (overlays.includes('tree')) this.drawTrees(game);
    if (overlays.includes('shapes')) this.drawShapes(game);
    if (overlays.includes('paths')) this.drawPaths(game);
    const [from, to] = loop ?? [game.tick, Infinity];
    const ahead = (ghosts: readonly Ghost[]): Ghost[] => ghosts.filter(({ tick }) => tick >= from && tick <= to);
    this.drawTrail(game, ahead(trail.earlier), INKS.earlier, false);
    this.drawTrail(game, ahead(trail.ghosts), INKS.watched, true);
    if (isOutlined) this.drawOutline(game, watched, row);
  }

  /** Has the pen draw in a layer's own pixels. Returns what is in view of it, unless it is not shown. */
  private lookAt(game: Game, layer: number): Bounds | undefined {
    const plane = this.video.planeOf(game.instances.game, layer, false);
    if (!plane) return undefined;
    const scale = this.canvas.width / (plane.right - plane.left);
    this.pen.setTransform(scale, 0, 0, scale, -plane.left * scale, -plane.top * scale);
    this.hair = devicePixelRatio / scale;
    return plane;
  }

  /** With a dark edge, so that it shows on any picture. */
  private stroke(ink: string, width = 1): void {
    const { pen, hair } = this;
    for (const [strokeStyle, more] of [
      [SHADOW, Math.min(1.5, width * 0.75)],
      [ink, 0],
    ] as const) {
      Object.assign(pen, { strokeStyle, lineWidth: (width + more) * hair, lineJoin: 'round' });
      pen.stroke();
    }
    pen.beginPath();
  }

  private trace({ corners, xs, ys, radius }: Hull): void {
    const { pen } = this;
    pen.moveTo(xs[0] + radius, ys[0]);
    if (corners === 1) pen.arc(xs[0], ys[0], radius, 0, 2 * Math.PI);
    for (let corner = 1; corner < corners; corner++) pen.lineTo(xs[corner], ys[corner]);
    pen.closePath();
  }

  private traceTiles(map: TileMap, { left, top, right, bottom }: Span): void {
    for (let row = top; row <= bottom; row++)
      for (let cell = row * map.columns + left; cell <= row * map.columns + right; cell++)
        for (let piece = 0; map.kinds[cell] !== OPEN && piece < map.piecesIn(cell); piece++)
          this.trace(map.hullIn(cell, piece, this.hull));
  }

  private drawShapes(game: Game): void {
    const { scenes, description, tiles, components } = game;
    for (const layer of [NONE, ...scenes.loaded.flatMap((scene) => description.scenes[scene].layers)]) {
      const [view, map] = [this.lookAt(game, layer), tiles.maps[layer]];
      if (!view) continue;
      if (map) this.traceTiles(map, map.near(view.left, view.top, view.right, view.bottom, new Span()));
      this.stroke(INKS.tiles);
      for (const body of components.bodies) {
        const { table, active, kind } = body;
        for (const isSensor of [true, false]) {
          for (let row = 0; row < table.count; row++) {
            if (table.layer.data[row] !== layer || active.data[row] === 0 || (kind.data[row] === 'sensor') !== isSensor)
              continue;
            const hull = hullOf(description, body, row, this.hull);
            if (hull.right > view.left && hull.left < view.right && hull.bottom > view.top && hull.top < view.bottom)
              this.trace(hull);
          }
          this.stroke(isSensor ? INKS.sensor : INKS.solid);
        }
      }
    }
  }

  private drawTrees(game: Game): void {
    for (const scene of game.scenes.loaded) {
      const { nodes = [], boxes = [] } = game.description.scenes[scene].scenery ?? {};
      const view = this.lookAt(game, game.scenes.playLayerOf(scene));
      for (const [edges, stride] of [
        [nodes, NODE],
        [boxes, 4],
      ] as const) {
        for (let at = 0; view && at < edges.length; at += stride) {
          const [left, top, right, bottom] = edges.slice(at, at + 4);
          if (right > view.left && left < view.right && bottom > view.top && top < view.bottom)
            this.pen.rect(left, top, right - left, bottom - top);
        }
        this.stroke(INKS.tree, edges === nodes ? 1.5 : 0.75);
      }
    }
  }

  private drawPaths(game: Game): void {
    for (const { id, type, table: index } of game.description.nodes) {
      const table = game.instances.tables[index];
      const pointsOf = PATHWAYS.get(type);
      for (let row = 0; pointsOf && row < table.count; row++) {
        const here = { x: table.position.x.data[row], y: table.position.y.data[row] };
        const points = pointsOf((name) => table.read(`${id}.${name}`, row), here);
        if (points.length < 2 || !this.lookAt(game, table.layer.data[row])) continue;
        for (const { x, y } of points) this.pen.lineTo(x, y);
        this.stroke(INKS.path);
      }
    }
  }

  private drawTrail(game: Game, ghosts: readonly Ghost[], ink: string, isFilled: boolean): void {
    const { pen } = this;
    const { layers, width, tickRate } = game.description;
    const layer = layers.findIndex(({ id }) => id === ghosts[0]?.layer);
    if (ghosts.length === 0 || !this.lookAt(game, layer)) return;
    const shown = ghosts.filter((ghost) => ghost.layer === ghosts[0].layer);
    const apart = Math.ceil(tickRate / GHOSTS_A_SECOND);
    let last: Ghost | undefined;
    pen.globalAlpha = 0.4;
    for (const ghost of shown.filter(({ tick }) => isFilled && tick % apart === 0)) {
      const { x, y, halfWidth, halfHeight } = ghost;
      // Where it stands still, one ghost will do.
      if (last && Math.abs(x - last.x) < halfWidth && Math.abs(y - last.y) < halfHeight) continue;
      last = ghost;
      pen.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, 2);
      pen.fillStyle = ink;
      pen.fill();
      this.stroke(ink);
    }
    pen.globalAlpha = 1;
    shown.forEach(({ x, y }, n) => {
      const isJoined = n > 0 && Math.hypot(x - shown[n - 1].x, y - shown[n - 1].y) < JUMP * width;
      pen[isJoined ? 'lineTo' : 'moveTo'](x, y);
    });
    this.stroke(ink, 2);
  }

  private drawOutline(game: Game, handle: Handle, row: number): void {
    const { box, pen, video } = this;
    const table = game.instances.runningTable(handle);
    if (!this.lookAt(game, table.layer.data[row])) return;
    measureInstance(game, table, row, box);
    const [x, y] = ([0, 1] as const).map((axis) => {
      const place = (axis === 0 ? table.position.x : table.position.y).data[row];
      return (axis === 0 ? box.x : box.y) + video.painter.along(table, row, axis) - place;
    });
    const [across, down] = [box.halfWidth, box.halfHeight].map((half) => half + 3 * this.hair);
    pen.roundRect(x - across, y - down, 2 * across, 2 * down, 3 * this.hair);
    this.stroke(INKS.watched, 1.5);
  }
}
