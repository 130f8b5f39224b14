// What node families may use of the runtime. A linked game has one copy of this, in its core chunk.
export { MAX_TIME_SCALE, TICK_SLACK } from './clock.ts';
export { wayOut } from './collision/escape.ts';
export { sweep } from './collision/tiles.ts';
export {
  ANCHORS,
  type Anchor,
  BLENDS,
  type BodyComponent,
  FORMS,
  imageAt,
  PLACEHOLDER_IMAGE,
  type SpriteComponent,
  secondsOfSound,
  shapeOf,
} from './components.ts';
export { type Animation, type ImageDescription, NONE } from './description.ts';
export type { Stroke } from './drawing.ts';
export type { EventOutput } from './events.ts';
export { Box, measureBody, measureSprite, mirrorOf, pointOn } from './figure.ts';
export type { Game } from './game.ts';
export { isOnPad, nameOfControl } from './input/controls.ts';
export { ANY_PLAYER, MAX_PLAYERS, type Pressing } from './input/input.ts';
export type { GraphKind, InstanceTable } from './instance-table.ts';
export { type Handle, MAX_INSTANCES, NOBODY, slotOf } from './instances.ts';
export { LOG_LEVELS } from './log.ts';
export { approach, atan2, clamp, cos, exp, formatNumber, pow, RADIANS_PER_DEGREE, sin } from './maths.ts';
export type { NodeBehaviour, Phase } from './program.ts';
export { CHANGE, END, RESTART } from './stage/director.ts';
export { PAUSED, RUNNING, type Scope, STOPPED } from './stage/scope.ts';
export { GO, PUSH } from './stage/states.ts';
export { MAX_LIST_LENGTH } from './step-budget.ts';
export { type Plain, samePlain, type Vector } from './world/plain-data.ts';
export type { Column, DataColumn, VectorColumns } from './world/table.ts';
