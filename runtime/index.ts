// What node families may use of the runtime. A linked game has one copy of this, in its core chunk.
export { imageAt, PLACEHOLDER_IMAGE, secondsOfSound, shapeOf } from './assets.ts';
export { MAX_TIME_SCALE, TICK_SLACK } from './clock.ts';
export { hullOf, measureBody, measureInstance, unturnedHullOf } from './collision/body-shape.ts';
export { wayOut } from './collision/escape.ts';
export { Hull } from './collision/hull.ts';
export { gapBetween, Meeting, SKIN, sweep } from './collision/meeting.ts';
export { placeImpact } from './collision/overlaps.ts';
export { FLUSH, marginOf } from './collision/ways.ts';
export { Region } from './collision/region.ts';
export { Probe, Strike } from './collision/solids.ts';
export type { Touch } from './collision/touches.ts';
export {
  ANCHORS,
  type Anchor,
  ANY_SIDE,
  AT_CEILING,
  AT_LEFT,
  AT_RIGHT,
  BLENDS,
  BODY_KINDS,
  BODY_SHAPES,
  CLICKABLE,
  ON_FLOOR,
  type TileWatcher,
  type BodyComponent,
  FORMS,
  type SizedComponent,
} from './components.ts';
export { cutOf } from './cuts.ts';
export { type Animation, type ImageDescription, movesWithCamera, NONE, type SceneDescription } from './description.ts';
export type { Stroke } from './drawing.ts';
export type { EventOutput } from './events.ts';
export { Box, mirrorOf, pointOn } from './figure.ts';
export type { Game } from './game.ts';
export { orPlayers } from './groups.ts';
export { Impact, isOnSide, SIDE_FILTERS, SIDES } from './impact.ts';
export { isOnPad, nameOfControl, namesOfControls } from './input/controls.ts';
export {
  ANY_PLAYER,
  type InputRecord,
  MAX_PLAYERS,
  MAX_SEATS,
  type Pointer,
  press,
  type Pressing,
  pressingIn,
} from './input/input.ts';
export type { GraphKind, InstanceTable } from './instance-table.ts';
export { type Handle, MAX_INSTANCES, NOBODY, slotOf } from './instances.ts';
export { LOG_LEVELS, type LogLevel, reasonOf } from './log.ts';
export {
  alongList,
  angleOf,
  approach,
  clamp,
  colourNumberOf,
  cos,
  exp,
  formatNumber,
  lengthOf,
  mixColours,
  portableMath,
  pow,
  RADIANS_PER_DEGREE,
  sin,
  turnBetween,
} from './maths.ts';
export { IDLING, type Motion, REACTING, type Steering, TRAVELLING } from './motion.ts';
export { Bearing } from './bearing.ts';
export { Hunt } from './hunt.ts';
export { gapTo, isAgainst, PREFERENCES, type Seeker, Sighting } from './nearest.ts';
export { type Effect, EFFECTS_BUS, MAX_PITCH, MIN_PITCH, type ScriptPlace } from './outbox.ts';
export {
  type Aiming,
  type Connection,
  type Errand,
  OFFLINE,
  type Party,
  type RoomInput,
  type Said,
  STATUSES,
} from './party.ts';
export { type Corner, PIECES, piecesOf } from './path.ts';
export type { Phase } from './phases.ts';
export { pickedVariable } from './picked-variable.ts';
export { PICK_BY, type Pickable } from './picking.ts';
export type { Library, NodeBehaviour } from './program.ts';
export type { Recipe } from './shown/particles.ts';
export type { Face, MenuKey, Rect, Spread, Style, Ui, Widget } from './shown/widgets.ts';
export { MENU_KEYS, WIDGET_REACH } from './shown/widgets.ts';
export { spawnBeside } from './spawning.ts';
export { CHANGE, END, RESTART } from './stage/director.ts';
export { link, place } from './stage/populating.ts';
export type { Camera, Eyes, Views } from './stage/scenes.ts';
export { PAUSED, RUNNING, type Scope, STOPPED } from './stage/scope.ts';
export { GO, PUSH } from './stage/states.ts';
export { CALLED, type Callable, hasLeft, isCalled, isIn } from './stage/visits.ts';
export { MAX_LIST_LENGTH } from './step-budget.ts';
export { FLIP_ACROSS, FLIP_DOWN, flipsIn, frameIn, imageIn, MAX_CELLS, packTile } from './tiles/cell.ts';
export { OPEN, SHAPED, SQUARE } from './tiles/form.ts';
export { Span } from './tiles/grid.ts';
export type { TileMap } from './tiles/tile-map.ts';
export { copyPlain, type Plain, samePlain, type Vector } from './world/plain-data.ts';
export { type Column, type DataColumn, Table, type VectorColumns } from './world/table.ts';
