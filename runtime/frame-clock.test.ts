// The game's pace, on displays of any rate.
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

test.each([30, 59.94, 60, 75, 144])('at %d Hz, the frame after a tick always shows some of that tick', (hertz) => {
  const clock = new FrameClock(60);
  clock.advance(5);
  const shares = Array.from({ length: 5000 }, () => (clock.advance(1000 / hertz) > 0 ? clock.between : 1));
  expect(Math.min(...shares)).toBeGreaterThan(hertz <= 60 ? 0.999 : 0);
});

test('frame times that a browser rounds to whole milliseconds give one tick a frame, and keep time', () => {
  const clock = new FrameClock(60);
  const ticks = Array.from({ length: 3600 }, (_, n) =>
    clock.advance(Math.round(((n + 1) * 1000) / 60) - Math.round((n * 1000) / 60)),
  );
  expect(new Set(ticks)).toEqual(new Set([1]));
  const slow = Array.from({ length: 5800 }, () => clock.advance(1000 / 58));
  expect(Math.abs(slow.reduce((a, b) => a + b) - 6000)).toBeLessThanOrEqual(1);
});
