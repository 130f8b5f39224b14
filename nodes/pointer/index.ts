// Clicking, hovering and dragging.
export * from './clicking.ts';
export * from './dragging.ts';
export * from './drop-zone.ts';
