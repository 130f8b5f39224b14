// Takes an instance towards a point: by steering its mover if it has one, and otherwise straight there.
import {
  angleOf,
  CALLED,
  type Column,
  type InstanceTable,
  lengthOf,
  type Motion,
  TRAVELLING,
  type VectorColumns,
} from '../../runtime/index.ts';
import { boolean, number, vector } from '../ports.ts';

export const TRAVEL_INPUTS = {
  speed: number(60, { unit: 'px/s', min: 0, summary: "With a mover, such as Top-down, it goes at that one's speed." }),
  turns: boolean(false, { advanced: true, summary: 'The instance turns to face the way that it goes.' }),
};

export const TRAVEL_OUTPUTS = {
  moving: boolean(false, { advanced: true }),
  velocity: vector(0, 0, { advanced: true, summary: "For a Sprite's animate by, where there is no mover." }),
};

export const TRAVEL_STATE = { ...CALLED, hasTurned: false };

interface Travelling {
  readonly table: InstanceTable;
  readonly active: Column;
  readonly state: { readonly hasTurned: Column };
  readonly inputs: Readonly<Record<'speed' | 'turns', Column>>;
  readonly outputs: { readonly velocity: VectorColumns };
}

export function installTravel({ table, active, state }: Travelling): void {
  table.trackMotion();
  table.turners.push([active, state.hasTurned]);
}

export function rest({ outputs: { velocity } }: Travelling, row: number): void {
  velocity.x.data[row] = velocity.y.data[row] = 0;
}

/** Returns the seconds that are to spare if it is there, and otherwise minus the pixels that are left. `beyond` is for `Steering.head`. */
export function travel(part: Travelling, row: number, x: number, y: number, seconds: number, beyond = 0): number {
  const { table, inputs, outputs } = part;
  const { position, steering } = table;
  if (steering) {
    const ahead = steering.foresight * lengthOf(table.velocity.x.data[row], table.velocity.y.data[row]);
    const left = steering.distanceTo(row, x, y);
    const isThere = left <= Math.max(steering.slack, beyond, beyond > 0 ? ahead : 0);
    if (isThere) steering.wish(row, TRAVELLING, 0, 0, 0);
    else steering.head(row, TRAVELLING, x, y, 1, beyond);
    return isThere ? seconds : -left || -1;
  }
  const across = x - position.x.data[row];
  const down = y - position.y.data[row];
  const distance = lengthOf(across, down);
  if (distance === 0) return seconds;
  const speed = Math.max(0, inputs.speed.data[row]);
  const arrives = distance <= speed * seconds + 1e-9;
  const share = (speed * seconds) / distance;
  (table.motion as Motion).guide(
    row,
    arrives ? x : position.x.data[row] + across * share,
    arrives ? y : position.y.data[row] + down * share,
  );
  outputs.velocity.x.data[row] = (across / distance) * speed;
  outputs.velocity.y.data[row] = (down / distance) * speed;
  part.state.hasTurned.data[row] = inputs.turns.data[row];
  if (inputs.turns.data[row] !== 0) table.angle.data[row] = angleOf(across, down);
  return arrives ? Math.max(0, seconds - distance / speed) || 0 : speed * seconds - distance || -1;
}
