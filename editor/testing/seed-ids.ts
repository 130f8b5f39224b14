// New ids are random, and decide the order of wires. With this they follow from a seed, so that a failure repeats.
import { onTestFinished, vi } from 'vitest';

export function seedIds(seed) {
  let state = seed + 1;
  const draw = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8;
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.map(draw));
  onTestFinished(() => spy.mockRestore());
}
