// The particles that play on a Particles or a Burst node, made by the same code as the game's.
import './effects.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { fits } from '../../compiler/project/values.ts';
import { emitter } from '../../nodes/particle/index.ts';
import { blendOn, dabOn, tintedPictureOf } from '../../runtime/browser/displays/particles/forms.ts';
import { Swarm } from '../../runtime/browser/displays/particles/swarm.ts';
import { clamp, RADIANS_PER_DEGREE, type Recipe } from '../../runtime/index.ts';
import { colourNumberOf } from '../../runtime/maths.ts';
import { drawFrame, type Sheet } from '../assets/sheets.ts';
import { useSheet } from '../assets/frame.tsx';
import { useProject } from '../project/store.ts';

const [WIDTH, HEIGHT] = [200, 90];
const FRAME_MS = 33;
const MAX_SHOWN = 300;
/** Seconds between a burst's end and the next. */
const REST = 0.4;

interface Plan extends Recipe {
  readonly rate: number;
  readonly count?: number;
  readonly fillsView: boolean;
}

/** A formula has no value here, so the usual one stands in. */
function planOf(written: Record<string, unknown>): Plan {
  const entries = Object.entries(emitter.inputs).map(([name, port]) => {
    const value = fits(port, written[name]) ? written[name] : port.default;
    if (port.type === 'vector') return [name, { x: (value as number[])[0], y: (value as number[])[1] }];
    return [name, port.type === 'list:colour' ? (value as string[]).map(colourNumberOf) : value];
  });
  const count = 'count' in written ? Number(written.count) || 20 : undefined;
  return { ...(Object.fromEntries(entries) as Plan), count };
}

/** Returns what draws the particles at a time. They are zoomed to fit. */
function player(context: CanvasRenderingContext2D, plan: Plan, sheet: Sheet | undefined): (now: number) => void {
  const { life, rate, count, fillsView, form, blend, direction } = plan;
  const [swarm, heading] = [new Swarm(), direction * RADIANS_PER_DEGREE];
  const area = fillsView ? { x: 480, y: 270 } : plan.area;
  const [low, high] = [
    [-4, -4],
    [4, 4],
  ];
  for (let n = 0; n < 100; n++) swarm.emit(plan, 0, 0, heading, -Math.random() * life * 0.8);
  swarm.each(0, ({ x, y, height }) =>
    [x, y].forEach(
      (place, axis) =>
        ([low[axis], high[axis]] = [Math.min(low[axis], place - height / 2), Math.max(high[axis], place + height / 2)]),
    ),
  );
  swarm.prune(Infinity);
  const zoom = fillsView ? 1 : clamp(Math.min(WIDTH / (high[0] - low[0]), HEIGHT / (high[1] - low[1])) * 0.9, 0.1, 2.5);
  const [x, y] = [0, 1].map((axis) => (fillsView ? 0 : (low[axis] + high[axis]) / 2));
  const gap = count === undefined ? Math.max(1 / Math.max(0, rate), life / MAX_SHOWN, 0.001) : life + REST;
  let next = -Infinity;
  return (now) => {
    for (next = Math.max(next, now - life); next <= now && gap < Infinity; next += gap)
      for (let n = Math.min(count ?? 1, MAX_SHOWN); n > 0; n--) swarm.emit(plan, 0, 0, heading, next, area);
    swarm.prune(now);
    context.reset();
    context.scale(2, 2);
    context.transform(zoom, 0, 0, zoom, WIDTH / 2 - x * zoom, HEIGHT / 2 - y * zoom);
    blendOn(context, blend);
    context.imageSmoothingEnabled = !sheet || sheet.smooth;
    swarm.each(now, (dab) =>
      dabOn(context, dab, () => {
        if (sheet)
          drawFrame(
            context,
            sheet,
            Math.floor(dab.share * sheet.frames),
            -0.5,
            -0.5,
            1,
            sheet.frameHeight / sheet.frameWidth,
          );
        else context.drawImage(tintedPictureOf(form, dab.colour), -0.5, -0.5, 1, 1);
      }),
    );
  };
}

/** `settings` are the node's inputs as JSON. */
export function ParticlePreview({ settings }: { settings: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sheet = useSheet(useProject(), (JSON.parse(settings) as { image: unknown }).image);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const plan = planOf(JSON.parse(settings) as Record<string, unknown>);
    const draw = player(context, plan, sheet);
    const began = performance.now() / 1000;
    draw(0);
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
      draw(plan.life * (plan.count ? 0.7 : 0) + REST);
      return undefined;
    }
    const timer = setInterval(() => document.hidden || draw(performance.now() / 1000 - began), FRAME_MS);
    return () => clearInterval(timer);
  }, [settings, sheet]);
  return (
    <canvas
      ref={canvas}
      className="particle-preview"
      width={2 * WIDTH}
      height={2 * HEIGHT}
      role="img"
      aria-label="The particles, playing"
    />
  );
}
