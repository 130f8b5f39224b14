// Fits the game's view to the window, and turns the window's points back into the game's.

/** Device pixels along the canvas's longer side, beyond which it is stretched and not drawn finer. */
const MAX_CANVAS = 4096;

interface Fit {
  /** What is in view, in game pixels. With "fill" it can be more than the game's resolution. */
  readonly width: number;
  readonly height: number;
  /** Canvas pixels for one of the game's. It is whole, so that pixel art stays even. */
  readonly resolution: number;
  /** CSS pixels for one of the game's. */
  readonly scale: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

function fitOf(scaling: unknown, game: Size, window: Size, density: number): Fit {
  const most = Math.min(window.width / game.width, window.height / game.height) || 1;
  const whole = Math.floor(most * density + 1e-6);
  const scale = scaling === 'whole pixels' && whole >= 1 ? whole / density : most;
  // The extra is even, so that the game's own pixels stay on whole ones.
  const extent = (own: number, room: number): number =>
    scaling === 'fill' ? own + 2 * Math.max(0, Math.ceil((room / scale - own) / 2 - 1e-6)) : own;
  const [width, height] = [extent(game.width, window.width), extent(game.height, window.height)];
  const finest = Math.floor(MAX_CANVAS / Math.max(width, height));
  return { width, height, scale, resolution: Math.max(1, Math.min(Math.ceil(scale * density - 0.05), finest)) };
}

export class Viewport {
  private fit: Fit = { width: 1, height: 1, resolution: 1, scale: 1 };
  private game: Size = this.fit;
  private given: readonly unknown[] = [];

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Centres the canvas on whole device pixels, and says how large to draw. */
  arrange(scaling: unknown, game: Size): Fit {
    const given = [scaling, game.width, game.height, innerWidth, innerHeight, devicePixelRatio];
    if (given.every((value, n) => value === this.given[n])) return this.fit;
    this.given = given;
    const fit = fitOf(scaling, game, { width: innerWidth, height: innerHeight }, devicePixelRatio);
    const [width, height] = [fit.width * fit.scale, fit.height * fit.scale];
    const [left, top] = [innerWidth - width, innerHeight - height].map(
      (spare) => Math.round((spare / 2) * devicePixelRatio) / devicePixelRatio,
    );
    const rendering = scaling === 'whole pixels' && fit.scale * devicePixelRatio >= 1 ? 'pixelated' : 'auto';
    this.canvas.style.cssText = `position:absolute;left:${left}px;top:${top}px;width:${width}px;height:${height}px;image-rendering:${rendering}`;
    this.game = game;
    return (this.fit = fit);
  }

  /** The canvas is measured each time, since the page may have moved or zoomed it. */
  locate(x: number, y: number): [x: number, y: number] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { fit, game } = this;
    return [
      Math.floor(((x - left) / width - 0.5) * fit.width + game.width / 2) || 0,
      Math.floor(((y - top) / height - 0.5) * fit.height + game.height / 2) || 0,
    ];
  }
}
