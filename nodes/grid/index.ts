// Moving from cell to cell, as in a puzzle, and taking moves back.
export * from './movers.ts';
export * from './undo.ts';
