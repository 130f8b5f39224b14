// The ways in which each kind of input is pushed, and how a control says whose it is.
import { isOnPad } from '../../runtime/index.ts';
import type { InputAction } from './schema.ts';

export const DEAD_ZONE = 0.25;

/** Each is the name of a list of controls in the input's record, and what those add to its value. */
const WAYS = {
  button: [{ name: 'keys', x: 1, y: 0 }],
  axis: [
    { name: 'negative', x: -1, y: 0 },
    { name: 'positive', x: 1, y: 0 },
  ],
  direction: [
    { name: 'left', x: -1, y: 0 },
    { name: 'right', x: 1, y: 0 },
    { name: 'up', x: 0, y: -1 },
    { name: 'down', x: 0, y: 1 },
  ],
} as const;

export function waysOf(action: InputAction): { name: string; x: number; y: number; written: string[] }[] {
  return WAYS[action.kind].map((way) => ({ ...way, written: action[way.name] as string[] }));
}

/** "2:KeyI" is a key of player 2's. With no number, a key is player 1's, and a pad's control is on everyone's own pad. */
export function controlsFor(player: number, written: readonly string[]): string[] {
  return written.flatMap((entry) => {
    const [, whose, control] = /^(?:(\d):)?(.*)$/s.exec(entry) ?? [];
    return (whose ? Number(whose) === player : player === 1 || isOnPad(control)) ? [control] : [];
  });
}

export function writeControl(player: number, control: string): string {
  return player === 1 || isOnPad(control) ? control : `${player}:${control}`;
}
