// Moves Bodies where there is nothing to stop them.
import type { Column, InstanceTable } from '../../runtime/index.ts';

export function drift(table: InstanceTable, { data: active }: Column, { data: gravity }: Column, delta: number): void {
  const { position, velocity, motion, first, started } = table;
  const x = position.x.data;
  const y = position.y.data;
  const vx = velocity.x.data;
  const vy = velocity.y.data;
  const moved = motion?.moved.data;
  const stepX = motion?.step.x.data;
  const stepY = motion?.step.y.data;
  for (let row = first; row < started; row++) {
    if (active[row] === 0 || (moved !== undefined && moved[row] !== 0)) continue;
    const falling = vy[row] + gravity[row] * delta;
    const across = vx[row] * delta;
    vy[row] = falling;
    x[row] += across;
    y[row] += falling * delta;
    if (stepX === undefined || stepY === undefined) continue;
    stepX[row] = across;
    stepY[row] = falling * delta;
  }
}

/** `drift` for Bodies that are all on, share one gravity and touch nothing. A loop for each axis keeps its arrays in registers. */
export function driftAlike(
  { position, velocity, first, started }: InstanceTable,
  gravity: number,
  delta: number,
): void {
  const x = position.x.data;
  const vx = velocity.x.data;
  for (let row = first; row < started; row++) x[row] += vx[row] * delta;
  const y = position.y.data;
  const vy = velocity.y.data;
  const fall = gravity * delta;
  for (let row = first; row < started; row++) {
    const falling = vy[row] + fall;
    vy[row] = falling;
    y[row] += falling * delta;
  }
}
