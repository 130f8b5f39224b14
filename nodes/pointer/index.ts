// Clicking, hovering and dragging.
export * from './clicking.ts';
export * from './dragging.ts';
export { dropZone } from './drop-zone.ts';
