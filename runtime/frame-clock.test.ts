import { expect, test } from 'vitest';
import { FrameClock } from './frame-clock.ts';

test.each([24, 30, 60, 75, 144, 240])('a minute of frames at %i Hz is 3,600 ticks', (hertz) => {
  const clock = new FrameClock(60);
  const ticks = Array.from({ length: hertz * 60 }, () => clock.advance(1000 / hertz));
  expect(ticks.reduce((a, b) => a + b)).toBe(3600);
  expect(Math.max(...ticks)).toBe(Math.ceil(60 / hertz));
});

test('a long stall is not played out afterwards', () => {
  expect(new FrameClock(60).advance(30_000)).toBe(6);
});
