// What node families may use of the runtime. A linked game has one copy of this, in its core chunk.
export { wayOut } from './collision/escape.ts';
export { sweep } from './collision/tiles.ts';
export { ANCHORS, type Anchor, imageAt, secondsOfSound } from './components.ts';
export { type ImageDescription, NONE } from './description.ts';
export type { EventOutput } from './events.ts';
export type { Game } from './game.ts';
export type { GraphKind, InstanceTable } from './instance-table.ts';
export { type Handle, MAX_INSTANCES, NOBODY } from './instances.ts';
export { approach, atan2, clamp, cos, exp, pow, RADIANS_PER_DEGREE, sin } from './maths.ts';
export type { NodeBehaviour, Phase } from './program.ts';
export { PAUSED, RUNNING, STOPPED } from './scope.ts';
export type { Plain, Vector } from './world/plain-data.ts';
export type { Column, DataColumn, VectorColumns } from './world/table.ts';
