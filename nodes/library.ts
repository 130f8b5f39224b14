// Every built-in node, by id. A family is a folder, and the unit that an export includes or leaves out.
import type { NodeDefinition } from './define-node.ts';
import * as ai from './ai/index.ts';
import * as colour from './colour/index.ts';
import * as draw from './draw/index.ts';
import * as effect from './effect/index.ts';
import * as event from './event/index.ts';
import * as feel from './feel/index.ts';
import * as flow from './flow/index.ts';
import * as game from './game/index.ts';
import * as graph from './graph/index.ts';
import * as grid from './grid/index.ts';
import * as input from './input/index.ts';
import * as instance from './instance/index.ts';
import * as light from './light/index.ts';
import * as list from './list/index.ts';
import * as logic from './logic/index.ts';
import * as look from './look/index.ts';
import * as math from './math/index.ts';
import * as message from './message/index.ts';
import * as movement from './movement/index.ts';
import * as online from './online/index.ts';
import * as particle from './particle/index.ts';
import * as physics from './physics/index.ts';
import * as picture from './picture/index.ts';
import * as play from './play/index.ts';
import * as pointer from './pointer/index.ts';
import * as random from './random/index.ts';
import * as record from './record/index.ts';
import * as rigid from './rigid/index.ts';
import * as save from './save/index.ts';
import * as script from './script/index.ts';
import * as shader from './shader/index.ts';
import * as sound from './sound/index.ts';
import * as state from './state/index.ts';
import * as task from './task/index.ts';
import * as text from './text/index.ts';
import * as tile from './tile/index.ts';
import * as time from './time/index.ts';
import * as ui from './ui/index.ts';
import * as variable from './variable/index.ts';
import * as vector from './vector/index.ts';

/** In the order in which the palette lists them. */
export const FAMILIES: Readonly<Record<string, Readonly<Record<string, NodeDefinition>>>> = {
  input,
  pointer,
  movement,
  grid,
  play,
  ai,
  look,
  ui,
  feel,
  particle,
  light,
  effect,
  picture,
  draw,
  sound,
  physics,
  rigid,
  tile,
  event,
  flow,
  time,
  instance,
  variable,
  message,
  state,
  game,
  save,
  online,
  task,
  script,
  graph,
  shader,
  math,
  random,
  logic,
  vector,
  colour,
  text,
  list,
  record,
};

export const library: ReadonlyMap<string, NodeDefinition> = new Map(
  Object.values(FAMILIES)
    .flatMap((family) => Object.values(family).sort((a, b) => (a.title < b.title ? -1 : 1)))
    .map((definition) => [definition.id, definition]),
);

export function familyOf(nodeType: string): string {
  return nodeType.split('/')[0];
}
