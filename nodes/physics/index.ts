// Bodies and what they touch.
export * from './body.ts';
export * from './on-touch.ts';
export * from './rays.ts';
