// What the parts that steer a mover have in common.
import { AT_CEILING, AT_LEFT, AT_RIGHT, type Game, type InstanceTable, ON_FLOOR } from '../../runtime/index.ts';
import { number, type Port } from '../ports.ts';

export const DRIVER = { kind: 'part', graphs: ['object'], motion: 'driver', needsMover: 'movement/top-down' } as const;

export function pace(share: number): Port<'number', number> {
  return number(share, {
    min: 0,
    max: 1,
    summary: "The share of its mover's speed at which it goes. Without a mover, it gets a Top-down.",
  });
}

/** The sides on which the instances were stopped in the last tick. */
export function blockedSides(table: InstanceTable, { components }: Game): Float64Array {
  return (table.steering?.blocked ?? components.bodiesOf(table)[0].blocked).data;
}

export function sidesAhead(x: number, y: number): number {
  return (x < 0 ? AT_LEFT : x > 0 ? AT_RIGHT : 0) | (y < 0 ? AT_CEILING : y > 0 ? ON_FLOOR : 0);
}
