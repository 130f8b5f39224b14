// States, of the game or of an instance, and the scenes that the game's states show.
export * from './fade.ts';
export * from './scenes.ts';
export * from './states.ts';
