// Images that are stretched, repeated or drawn into, and curves.
export * from './curve.ts';
export * from './patches.ts';
export * from './surfaces.ts';
