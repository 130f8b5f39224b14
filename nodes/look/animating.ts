// Steps Sprites through their animations, and turns them the way that they go.
import {
  type Column,
  type DataColumn,
  type EventOutput,
  type Game,
  imageAt,
  type ImageDescription,
  type InstanceTable,
  type VectorColumns,
} from '../../runtime/index.ts';
import { ALL_FRAMES, RESTING_SPEED, type Repertoire, repertoireOf, STILL } from './choosing.ts';

/** What a new Sprite is playing, so that its first animation begins as any other does. */
export const NOTHING_YET = -3;
/** Seconds by which many small steps may fall short of a frame's length. */
const SLACK = 1e-9;
const MAX_FRAMES_A_TICK = 64;
const IMAGE = '.inputs.image';

interface Animated {
  readonly id: string;
  readonly table: InstanceTable;
  readonly active: Column;
  readonly wired: readonly string[];
  readonly uniform: readonly string[];
  readonly inputs: Readonly<Record<'image' | 'restart' | 'speed' | 'fps' | 'startFrame', Column>> & {
    readonly animateBy: VectorColumns;
    readonly animation: DataColumn<string>;
  };
  readonly outputs: Readonly<Record<'facing' | 'frame', Column>> & { readonly finished: EventOutput };
  readonly state: Readonly<Record<'playing' | 'step' | 'shown' | 'over', Column>>;
}

function hasFrames({ description }: Game, image: number): boolean {
  const { frames, animations } = imageAt(description, image);
  return frames > 1 || animations.length > 0;
}

/** "OBJECT KEY" of each setting by which some placed instance has an image with frames. */
class PlacedImages {
  readonly animated = new Set<string>();

  constructor(game: Game) {
    for (const { instances } of game.description.scenes)
      for (const { object, set } of instances)
        for (const [key, value] of Object.entries(set ?? {}))
          if (key.endsWith(IMAGE) && hasFrames(game, value as number)) this.animated.add(`${object} ${key}`);
  }
}

/** Whether any row's image has frames to step through. Baked instances have what they were placed with, and are not looked at. */
function anyAnimated({ id, table, uniform, inputs: { image } }: Animated, game: Game): boolean {
  if (uniform.includes('image')) return hasFrames(game, image.initial);
  const isKnown = table.isAllBaked && !hasFrames(game, image.initial);
  if (isKnown && !game.service(PlacedImages).animated.has(`${table.index} ${id}${IMAGE}`)) return false;
  for (let row = 0, rows = table.started; row < rows; row++)
    if ((row === 0 || image.data[row] !== image.data[row - 1]) && hasFrames(game, image.data[row])) return true;
  return false;
}

function raiseFrameEvent({ components }: Game, table: InstanceTable, row: number, name: string | undefined): void {
  if (!name) return;
  for (const watcher of components.frameWatchers)
    if (watcher.table === table && (watcher.name === name || watcher.name === '')) watcher.fired.raise(row);
}

function face({ table, active: { data: active }, inputs, outputs }: Animated): void {
  const { data: xs } = inputs.animateBy.x;
  const { data: facings } = outputs.facing;
  const reeling = table.reeling?.data;
  for (let row = table.first, rows = table.started; row < rows; row++) {
    if (active[row] === 0) continue;
    if (table.isTurned(row)) facings[row] = 1;
    else if (Math.abs(xs[row]) >= RESTING_SPEED && !reeling?.[row]) facings[row] = 1 - 2 * Number(xs[row] < 0);
  }
}

/** Has a row play an animation, and go past the frames whose time is up. Returns whether the last one ended. */
function advance({ table, inputs, state }: Animated, row: number, image: ImageDescription, game: Game): boolean {
  const playing = state.playing.data[row];
  const animation = playing >= 0 ? image.animations[playing] : undefined;
  const length = animation ? animation.frames.length : image.frames;
  const plainSeconds = playing === STILL || length === 1 ? Infinity : 1 / Math.max(0, inputs.fps.data[row]);
  let finished = false;
  for (let steps = 0; state.over.data[row] === 0 && steps < MAX_FRAMES_A_TICK; steps++) {
    const step = state.step.data[row] | 0;
    const seconds = animation ? animation.seconds[step] : plainSeconds;
    if (!(state.shown.data[row] + SLACK >= seconds) || (animation && seconds === 0)) break;
    state.shown.data[row] -= seconds;
    finished ||= step === length - 1;
    if (step === length - 1 && animation?.once) state.over.data[row] = 1;
    if (state.over.data[row] !== 0) break;
    state.step.data[row] = (step + 1) % length;
    raiseFrameEvent(game, table, row, animation?.events[(step + 1) % length]);
  }
  return finished;
}

/** Plays the rows from this one on, for as long as they have its image. Returns where that ends. */
function play(part: Animated, from: number, repertoire: Repertoire, follows: boolean, game: Game): number {
  const { table, inputs, outputs, state } = part;
  const { image } = repertoire;
  const { delta } = game;
  const climbing = follows ? game.components.bodiesOf(table).at(0)?.legs?.climbing.data : undefined;
  const { data: active } = part.active;
  const { data: images } = inputs.image;
  const { data: names } = inputs.animation;
  const { data: restarts } = inputs.restart;
  const { data: speeds } = inputs.speed;
  const { data: playings } = state.playing;
  const { data: steps } = state.step;
  const { data: shown } = state.shown;
  const { data: frames } = outputs.frame;
  let name = names[from];
  let named = repertoire.named(name);
  let row = from;
  for (const rows = table.started; row < rows && (row === from || images[row] === images[from]); row++) {
    if (active[row] === 0) continue;
    if (names[row] !== name) named = repertoire.named((name = names[row]));
    const climbs = named === ALL_FRAMES && climbing?.[row] === 1 && repertoire.climb !== ALL_FRAMES;
    const hangs = climbs && inputs.animateBy.x.data[row] === 0 && inputs.animateBy.y.data[row] === 0;
    let playing = climbs ? repertoire.climb : named;
    if (playing === ALL_FRAMES)
      playing =
        follows && !repertoire.onlyIdles
          ? repertoire.byMovement(inputs.animateBy, row, playings[row] | 0)
          : repertoire.idle;
    const animation = playing >= 0 ? image.animations[playing] : undefined;
    const length = animation ? animation.frames.length : image.frames;
    shown[row] += hangs ? 0 : Math.max(0, speeds[row]) * delta;
    if (playing !== playings[row] || restarts[row] !== 0 || steps[row] >= length) {
      playings[row] = playing;
      steps[row] = shown[row] = state.over.data[row] = 0;
      raiseFrameEvent(game, table, row, animation?.events[0]);
    }
    const seconds = animation ? animation.seconds[steps[row] | 0] : 1 / Math.max(0, inputs.fps.data[row]);
    if (shown[row] + SLACK >= seconds && advance(part, row, image, game)) {
      outputs.finished.raise(row);
      // The event runs on the next tick. Until then the last frame stays, or an explosion would end on its first.
      if (outputs.finished.wired && !animation?.once) continue;
    }
    if (animation) frames[row] = animation.frames[steps[row] | 0];
    else {
      const frame = Math.floor(Math.abs(inputs.startFrame.data[row]) + steps[row]);
      frames[row] = frame < length ? frame : frame % length || 0;
    }
  }
  return row;
}

export function animate(part: Animated, game: Game): void {
  const { table, inputs } = part;
  const follows = part.wired.includes('animateBy');
  if (follows) face(part);
  else if (!anyAnimated(part, game)) return;
  for (let row = table.first; row < table.started; )
    row = play(part, row, repertoireOf(imageAt(game.description, inputs.image.data[row])), follows, game);
}
