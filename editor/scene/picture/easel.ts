// Keeps the scene view's two canvases up to date: the stage, and the overlay on it. They are drawn only when something has changed.
import { reasonOf } from '../../../runtime/log.ts';
import { whenReachable } from '../../shell/fetching.ts';
import { notify } from '../../shell/notices.ts';
import { forgetMaps } from '../layer-maps.ts';
import type { Drag, Pointing, Sight } from '../sight.ts';
import { drawOverlay } from './overlay.ts';
import type { Stage } from './stage.ts';

/** Between two frames of animated tiles. */
const ANIMATION_MS = 80;

/** There is one for all scenes. It loads with the first, since PixiJS is large. */
let staging: Promise<Stage> | undefined;

export class Easel {
  sight?: Sight;
  hover?: Pointing;
  drag?: Drag;
  /** Resolves once the stage has come, or has failed to. */
  readonly settled: Promise<void>;
  private stage?: Stage;
  private isStageStale = true;
  private isDue = false;
  private timer = 0;
  private readonly open = new AbortController();

  constructor(private readonly overlay: HTMLCanvasElement) {
    staging ??= whenReachable(() => import('./stage.ts')).then(({ Stage }) => Stage.create());
    this.settled = staging.then(
      (stage) => this.mount(stage),
      (error: unknown) => {
        staging = undefined;
        notify('error', `The scene cannot be drawn: ${reasonOf(error)}`);
      },
    );
  }

  /** With `overlayOnly`, the scene itself is known to look as it did. */
  redraw(overlayOnly = false): void {
    this.isStageStale ||= !overlayOnly;
    if (!this.isDue) requestAnimationFrame(() => this.draw());
    this.isDue = true;
  }

  close(): void {
    this.open.abort();
    clearTimeout(this.timer);
    this.stage?.canvas.remove();
    this.stage?.clear();
    forgetMaps();
  }

  private mount(stage: Stage): void {
    const { signal } = this.open;
    if (signal.aborted) return;
    this.stage = stage;
    this.overlay.before(stage.canvas);
    const restore = (): void => {
      stage.clear();
      this.redraw();
    };
    stage.canvas.addEventListener('webglcontextrestored', restore, { signal });
    this.redraw();
  }

  private draw(): void {
    const { sight, stage, hover, overlay } = this;
    const context = overlay.getContext('2d');
    this.isDue = false;
    if (!sight || !context || this.open.signal.aborted || sight.room[0] * sight.room[1] === 0) return;
    const [width, height] = sight.room.map((length) => Math.round(length * devicePixelRatio));
    if (overlay.width !== width || overlay.height !== height) Object.assign(overlay, { width, height });
    drawOverlay(context, sight, hover, this.drag);
    if (!stage || !this.isStageStale) return;
    this.isStageStale = false;
    const { isAnimated, pending } = stage.draw(sight, hover, performance.now() / 1000);
    overlay.ariaBusy = String(pending !== undefined);
    clearTimeout(this.timer);
    if (isAnimated) this.timer = window.setTimeout(() => this.redraw(), ANIMATION_MS);
    void pending?.then(() => this.redraw());
  }
}
