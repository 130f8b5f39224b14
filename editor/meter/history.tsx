// The frame time of the last readings, stacked by task, against the budget.
import type { ReactNode } from 'react';
import { READINGS_KEPT, usePreview } from '../preview/state.ts';

const COLOURS = new Map([
  ['input', 'var(--family-input)'],
  ['logic', 'var(--family-script)'],
  ['settings', 'var(--family-state)'],
  ['events', 'var(--family-event)'],
  ['AI', 'var(--family-ai)'],
  ['movement', 'var(--family-movement)'],
  ['collision', 'var(--number)'],
  ['video', 'var(--family-look)'],
  ['sound', 'var(--family-sound)'],
]);

export function colourOf(task: string): string {
  return COLOURS.get(task) ?? 'var(--family-other)';
}

/** Far below the budget, the scale follows the game, and the budget's line is out of sight. */
export function History({ budget }: { budget: number }): ReactNode {
  const history = usePreview((preview) => preview.history);
  const totals = history.map(({ tasks }) => tasks.reduce((sum, { ms }) => sum + ms, 0)).sort((a, b) => a - b);
  // A rare spike, such as the first frame's, is cut off, or it would flatten the rest.
  const usual = Math.max(0.25, totals[Math.floor((totals.length - 1) * 0.9)] ?? 0);
  const top = Math.max(usual * 2, usual > budget / 4 ? budget * 1.1 : 0);
  const paths = new Map<string, string>();
  const line = (colour: string, x: number, y: number, length: number): unknown =>
    paths.set(colour, `${paths.get(colour) ?? ''}M${x} ${y.toFixed(3)}v${(-length).toFixed(3)}`);
  history.forEach(({ tasks, worst }, index) => {
    const x = READINGS_KEPT - history.length + index + 0.5;
    let y = top;
    for (const { name, ms } of tasks) {
      line(colourOf(name), x, y, ms);
      y -= ms;
    }
    line(worst > budget ? 'var(--error)' : 'var(--edge)', x, Math.max(top - worst, top * 0.06), top * 0.06);
  });
  return (
    <div
      className="history"
      title="Each bar is a quarter of a second. The dash above it is its slowest frame, in red if over budget."
    >
      <svg viewBox={`0 0 ${READINGS_KEPT} ${top}`} preserveAspectRatio="none" aria-hidden>
        {Array.from(paths, ([colour, path]) => (
          <path key={colour} d={path} stroke={colour} strokeWidth={0.7} />
        ))}
        <path className="budget" d={`M0 ${top - budget}H${READINGS_KEPT}`} />
      </svg>
      <span className="hint">{top.toFixed(1)} ms</span>
    </div>
  );
}
