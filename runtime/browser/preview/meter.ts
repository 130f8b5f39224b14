// Takes readings of what a running game costs, for the editor's meter.
import type { Rig } from '../../debug/rig.ts';
import type { Shown } from '../../debug/session.ts';
import { countsOf, worldMemoryOf } from '../../meter/census.ts';
import { costsOf } from '../../meter/costs.ts';
import { type SizeRow, sizeRow } from '../../meter/figures.ts';
import type { Lap } from '../../meter/stopwatch.ts';
import type { Presenter } from '../presenter.ts';
import type { Reading } from './protocol.ts';

const INTERVAL_MS = 250;
/** The laps that the means are of. A coarser clock needs more. */
const LAPS = { fine: 8, coarse: 40 };
const COARSE_MS = 0.5;

/** Counts what is asked of the graphics card, or of a canvas that stands in for one. */
function countDrawCalls(canvas: HTMLCanvasElement, count: () => void): void {
  const context = canvas.getContext('webgl2') ?? canvas.getContext('webgl') ?? canvas.getContext('2d');
  const methods = context as unknown as Record<string, ((...given: unknown[]) => unknown) | undefined>;
  for (const name of [
    'drawElements',
    'drawArrays',
    'drawElementsInstanced',
    'drawArraysInstanced',
    'drawImage',
    'fill',
    'stroke',
  ]) {
    const draw = methods[name]?.bind(context);
    if (!draw) continue;
    methods[name] = (...given) => {
      count();
      return draw(...given);
    };
  }
}

function memoryOf({ game }: Shown, { media, video }: Presenter): SizeRow[] {
  const { assets } = game.description;
  const accounts = game.kernel.accounts;
  const ofKind = (name: string, kind: string): SizeRow => {
    const rows = assets.flatMap(({ id, ...asset }, index) =>
      asset.kind === kind ? [{ id, name: asset.name, bytes: media.bytesOf(index), rows: [] }] : [],
    );
    const made = kind === 'image' ? [sizeRow('tiles, texts, lights and effects', [], video.bytes)] : [];
    return sizeRow(name, [...rows, ...made], accounts[name]);
  };
  return [worldMemoryOf(game), ofKind('textures', 'image'), ofKind('audio', 'sound')];
}

function drawnOf({ game }: Shown, { video }: Presenter): Record<string, number> {
  let all = 0;
  for (const { table, active } of game.components.sprites)
    for (let row = 0; row < table.count; row++) all += Number(active.data[row] !== 0);
  const spritesDrawn = video.painter.sprites.drawn;
  const others = video.displays.flatMap(({ counts = {} }) => Object.entries(counts).filter(([, count]) => count > 0));
  return {
    'sprites drawn': spritesDrawn,
    'sprites culled': Math.max(0, all - spritesDrawn),
    ...Object.fromEntries(others),
  };
}

export class Meter {
  private since = performance.now();
  private frames = 0;
  private ticks = 0;
  private drawCalls = 0;
  private rig?: Rig;
  private laps: Lap[] = [];
  private readings = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly presenter: Presenter,
  ) {
    countDrawCalls(canvas, () => this.drawCalls++);
  }

  ticked(ticks = 1): void {
    this.ticks += ticks;
  }

  /** Call after each frame. Now and then it returns a reading. */
  frame(session: Shown): Reading | undefined {
    this.frames++;
    const reading = performance.now() - this.since < INTERVAL_MS ? undefined : this.read(session);
    this.drawCalls = 0;
    return reading;
  }

  /** Of the time since the last. */
  read(session: Shown): Reading {
    const { drawCalls, presenter } = this;
    const elapsed = performance.now() - this.since;
    const reading: Reading = {
      ...this.timesOf(session),
      fps: (this.frames * 1000) / elapsed,
      tps: (this.ticks * 1000) / elapsed,
      counts: {
        ...countsOf(session.game),
        ...drawnOf(session, presenter),
        'draw calls': drawCalls,
        voices: presenter.speaker.voices.count,
      },
      memory: memoryOf(session, presenter),
      timeline: session.timeline.bytes,
      alerts: session.growth.alerts,
    };
    this.since += elapsed;
    this.frames = this.ticks = 0;
    return reading;
  }

  private timesOf({ rig, game, workshop: { clock } }: Shown): Pick<Reading, 'costs' | 'latest'> {
    const lap = rig.stopwatch.take();
    if (lap.runs.tick === 0) return {};
    const kept = clock.step < COARSE_MS ? LAPS.fine : LAPS.coarse;
    this.laps = [...(rig === this.rig ? this.laps.slice(1 - kept) : []), lap];
    this.rig = rig;
    const tasks = costsOf(game, [lap], clock, false).tasks.map(({ name, ms }) => ({ name, ms }));
    // Means over seconds change slowly, and are the bulk of a reading.
    const costs = this.readings++ % 2 === 0 ? costsOf(game, this.laps, clock) : undefined;
    return { costs, latest: { tasks, worst: lap.worst.tick + lap.worst.frame } };
  }
}
