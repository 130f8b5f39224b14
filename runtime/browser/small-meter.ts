// The one line of figures that a game can show over itself, on whatever device it is played.
import type { Game } from '../host.ts';
import { element } from './element.ts';

const INTERVAL_MS = 500;

export class SmallMeter {
  private readonly line = element(
    'div',
    'position:fixed;right:0;bottom:0;padding:0 6px;background:#000b;font:12px/1.5 monospace;pointer-events:none;',
  );
  private since = 0;
  private frames = 0;
  private spent = 0;

  constructor() {
    Object.assign(this.line, { hidden: true, role: 'timer', ariaLabel: 'Meter' });
    document.body.append(this.line);
  }

  /** Call after each frame, with its time and the milliseconds that it took. */
  frame({ description, instances, kernel }: Game, time: number, spent: number): void {
    this.line.hidden = !description.showsMeter;
    this.frames++;
    this.spent += spent;
    if (time - this.since < INTERVAL_MS) return;
    const [fps, ms] = [(this.frames * 1000) / (time - this.since), this.spent / this.frames];
    Object.assign(this, { since: time, frames: 0, spent: 0 });
    if (this.line.hidden) return;
    const count = instances.objects.reduce((sum, table) => sum + table.count, 0);
    const megabytes = Object.values(kernel.accounts).reduce((sum, bytes) => sum + bytes, 0) / 1e6;
    this.line.textContent = `${fps.toFixed(0)} fps · ${ms.toFixed(1)} ms · ${count} instances · ${megabytes.toFixed(1)} MB`;
    this.line.style.color =
      ms > description.budgets.frame || megabytes > description.budgets.memory ? '#ff8e8e' : '#fff';
  }
}
