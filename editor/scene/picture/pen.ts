// Draws lines and words over the scene. They keep their size at any zoom, and have a dark rim so that they show on anything.
import type { Point } from '../../graph/geometry.ts';
import { colourOf } from '../../shell/theme.tsx';

export type Ink = '--accent' | '--good' | '--vector' | '--instance' | '--ink' | '--deep' | '--faint';

export function pathOf(points: readonly Point[], isClosed = false): Path2D {
  return new Path2D(points.length > 0 ? `M${points.join('L')}${isClosed ? 'Z' : ''}` : '');
}

export class Pen {
  private readonly inks = new Map<Ink, string>();

  /** The context is in the scene's pixels. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly zoom: number,
  ) {}

  colour(ink: Ink): string {
    const colour = this.inks.get(ink) ?? colourOf(ink);
    this.inks.set(ink, colour);
    return colour;
  }

  stroke(path: Path2D, ink: Ink, width = 1.5): void {
    Object.assign(this.context, {
      strokeStyle: `${this.colour('--deep')}b0`,
      lineWidth: (width + 1.5) / this.zoom,
    }).stroke(path);
    Object.assign(this.context, { strokeStyle: this.colour(ink), lineWidth: width / this.zoom }).stroke(path);
  }

  /** `opacity` is two hexadecimal digits. */
  fill(path: Path2D, ink: Ink, opacity = 'ff'): void {
    Object.assign(this.context, { fillStyle: this.colour(ink) + opacity }).fill(path, 'evenodd');
  }

  dot([x, y]: Point, radius: number, ink: Ink, inside = ink, isSquare = false): void {
    const [path, reach] = [new Path2D(), radius / this.zoom];
    path.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, isSquare ? 0 : reach);
    this.stroke(path, ink);
    this.fill(path, inside);
  }

  /** From a point on, and some CSS pixels further. */
  write(text: string, [x, y]: Point, [across, down]: Point, ink: Ink): void {
    const { context } = this;
    context.save();
    context.transform(1 / this.zoom, 0, 0, 1 / this.zoom, x, y);
    Object.assign(context, { font: '11px "Inter Variable", sans-serif', lineWidth: 3, lineJoin: 'round' });
    Object.assign(context, { strokeStyle: this.colour('--deep'), fillStyle: this.colour(ink) });
    context.strokeText(text, across, down);
    context.fillText(text, across, down);
    context.restore();
  }
}
