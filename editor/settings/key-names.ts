// Keys as they are shown to a designer.
import type { InputAction } from '../../compiler/project/schema.ts';

const ARROWS = new Map([
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
]);

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

/** From a `KeyboardEvent.code`, which names a place on the keyboard, whatever its layout. */
export function keyName(code: string): string {
  return ARROWS.get(code) ?? code.replace(/^(Key|Digit)/, '');
}

/** For a direction: the first key of each way, then the second of each, and so on. */
export function keysOf(action: InputAction): string[] {
  if (action.kind === 'button') return action.keys;
  const lists = DIRECTIONS.map((direction) => action[direction]);
  return Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, place) =>
    lists.flatMap((keys) => keys[place] ?? []),
  ).flat();
}
