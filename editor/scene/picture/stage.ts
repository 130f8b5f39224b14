// Draws the open scene with the runtime's own renderer, so that it looks as it will in the game.
import { Container, type Renderer } from 'pixi.js';
import { layersOf, lookUp } from '../../../compiler/project/project.ts';
import { Media } from '../../../runtime/browser/media.ts';
import { drawBackdrop } from '../../../runtime/browser/video/backdrop.ts';
import { colour, paintShape } from '../../../runtime/browser/video/brushes.ts';
import { Ground } from '../../../runtime/browser/video/ground.ts';
import { forgetUnshownTexts } from '../../../runtime/browser/video/lettering.ts';
import { Plane } from '../../../runtime/browser/video/plane.ts';
import { createRenderer, render } from '../../../runtime/browser/video/renderer.ts';
import { colourNumberOf } from '../../../runtime/maths.ts';
import type { Point } from '../../graph/geometry.ts';
import { colourOf } from '../../shell/theme.tsx';
import { shelf } from '../asset-shelf.ts';
import { figureOf, snap } from '../figures.ts';
import { describedLayer, mapOf } from '../layer-maps.ts';
import { throughLens } from '../lens.ts';
import { minus } from '../points.ts';
import { liesOver } from '../scene-states.ts';
import type { Pointing, Sight } from '../sight.ts';
import { isTileTool, snapSizeOf } from '../tools.ts';
import { FigurePainter } from './figure-painter.ts';
import { spreadsOf } from './widgets.ts';

/** The opacity of a background that the game does not draw. It only shows where the scene is. */
const UNSEEN_BACKGROUND = 0.2;

/** Of a hidden layer while it is painted on, and of what a click would place. */
const FAINT = 0.6;
/** Pixels from its instance, within which a widget is taken to lie. */
const WIDGET_REACH = 200;

interface Drawn {
  /** Some tiles play an animation. */
  readonly isAnimated: boolean;
  /** Ends when the images that are still missing have been decoded. */
  readonly pending?: Promise<unknown>;
}

export class Stage {
  private readonly media = new Media(undefined, () => undefined);
  private readonly root = new Container();
  /** By a layer's id and whether it sorts by y. */
  private planes = new Map<string, { plane: Plane; ground: Ground }>();
  private readonly behind = new Plane(false);
  private readonly screen = new Plane(false);

  private constructor(
    private readonly renderer: Renderer,
    readonly canvas: HTMLCanvasElement,
  ) {
    this.media.use(shelf.assets, shelf.files);
  }

  static async create(): Promise<Stage> {
    const canvas = document.createElement('canvas');
    return new Stage(await createRenderer(canvas), canvas);
  }

  draw(sight: Sight, hover: Pointing | undefined, seconds: number): Drawn {
    const { project, scene, lens, room, shifts, camera, tool } = sight;
    const { renderer, media, behind, screen } = this;
    const painter = new FigurePainter(project, media);
    const middle = throughLens(lens, [room[0] / 2, room[1] / 2]);
    const aim = (plane: Plane, shift: Point = [0, 0]): void =>
      plane.look(...minus(middle, shift), lens.zoom, ...room, devicePixelRatio);
    const [before, layers] = [this.planes, layersOf(scene)];
    let isAnimated = false;
    this.planes = new Map();
    const planes = (layers.length > 0 ? layers : [['', { name: '', order: 0, parallax: 1 }] as (typeof layers)[0]]).map(
      ([id, layer], place) => {
        const key = `${scene.id} ${id} ${layer.ySort}`;
        const { plane, ground } = before.get(key) ?? {
          plane: new Plane(layer.ySort ?? false),
          ground: new Ground(media),
        };
        const described = describedLayer(project, { ...layer, tiles: undefined });
        this.planes.set(key, { plane, ground });
        aim(plane, shifts[place]);
        plane.dress(
          layer.hidden && id === sight.layer && isTileTool(tool)
            ? { ...described, hidden: false, opacity: FAINT }
            : described,
        );
        if (!plane.container.visible) return plane;
        const map = mapOf(project, scene, id);
        for (const image of [...map.painted.images, described.backdrop?.image ?? map.painted.images[0]])
          painter.used.add(image);
        if (described.backdrop) drawBackdrop(plane, described.backdrop, media);
        ground.draw(plane, map, seconds);
        isAnimated ||= ground.isAnimated;
        ground.finish();
        return plane;
      },
    );
    for (const { instance, angle, layer, figure } of sight.placed) {
      painter.paint(planes[layer], figure, instance.at, angle);
      const object = planes[layer].sees(...instance.at, WIDGET_REACH) && lookUp(project.graphs, instance.object);
      if (object) painter.paintWidgets(planes[layer], spreadsOf(project, object, scene, instance.set), instance.at);
    }
    aim(screen);
    painter.paint(screen, figureOf(project, scene), camera.middle, 0, {
      screen: camera.size,
      resolution: project.settings.resolution,
    });
    const corner = minus(camera.middle, [camera.size[0] / 2, camera.size[1] / 2]);
    painter.paintWidgets(
      screen,
      spreadsOf(project, scene, scene),
      corner,
      camera.size[0] / project.settings.resolution[0],
    );
    if (hover && tool.kind === 'place') {
      const figure = figureOf(project, lookUp(project.graphs, tool.object));
      const at = snap(minus(hover.point, sight.shift), figure, snapSizeOf(scene, hover.free));
      painter.paint(
        planes[
          Math.max(
            0,
            layers.findIndex(([id]) => id === sight.layer),
          )
        ],
        figure,
        at,
        0,
        { opacity: FAINT },
      );
    }
    aim(behind);
    this.paintBackground(sight);

    const all = [behind, ...planes, screen];
    for (const plane of all) plane.finish();
    for (const [key, kept] of before) if (!this.planes.has(key)) this.release(kept);
    if (all.some(({ container }, place) => this.root.children[place] !== container)) {
      this.root.removeChildren();
      this.root.addChild(...all.map(({ container }) => container));
    }
    if (renderer.width !== room[0] || renderer.height !== room[1] || renderer.resolution !== devicePixelRatio)
      renderer.resize(...room, devicePixelRatio);
    renderer.background.color = colourOf('--deep');
    render(renderer, { container: this.root });
    forgetUnshownTexts();
    const pending = media.prepare(painter.used);
    if (!pending) media.keepOnly(painter.used);
    return { isAnimated, pending };
  }

  /** Lets go of all that the last scene took. The renderer stays, since a browser gives a page only a few. */
  clear(): void {
    for (const kept of this.planes.values()) this.release(kept);
    this.planes.clear();
  }

  private release({ plane, ground }: { plane: Plane; ground: Ground }): void {
    plane.container.destroy({ children: true, context: true });
    ground.destroy();
  }

  /** It is a square that is stretched, since a shape cannot be as large as a scene can. */
  private paintBackground({ project, scene }: Sight): void {
    const item = this.behind.shapes.next();
    paintShape(item, 'rectangle', 'top left', 1, 1, 0, 0);
    item.shown.scale.set(item.shown.scale.x * scene.size[0], item.shown.scale.y * scene.size[1]);
    colour(item.shown, colourNumberOf(scene.background), liesOver(project, scene.id) ? UNSEEN_BACKGROUND : 1, 'normal');
  }
}
