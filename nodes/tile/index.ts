// Reading, setting and touching tiles.
export * from './cells.ts';
export * from './on-touch.ts';
