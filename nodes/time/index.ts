// Clocks, and what counts by them.
export * from './clock.ts';
export * from './timers.ts';
export * from './tween.ts';
