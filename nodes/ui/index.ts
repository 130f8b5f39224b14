// The game's UI: widgets, the panels and menus that lay them out, and dialogue.
export * from './dialogue.ts';
export { keyBindings } from './key-bindings.ts';
export * from './panels.ts';
export * from './settings.ts';
export * from './widgets.ts';
