// What the player does, and which controls they do it with.
export * from './reading.ts';
export * from './rebinding.ts';
