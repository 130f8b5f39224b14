// Every built-in node, by id. A family is a folder, and the unit that an export includes or leaves out.
import type { NodeDefinition } from './define-node.ts';
import * as event from './event/index.ts';
import * as flow from './flow/index.ts';
import * as input from './input/index.ts';
import * as instance from './instance/index.ts';
import * as list from './list/index.ts';
import * as logic from './logic/index.ts';
import * as look from './look/index.ts';
import * as math from './math/index.ts';
import * as movement from './movement/index.ts';
import * as physics from './physics/index.ts';
import * as script from './script/index.ts';
import * as sound from './sound/index.ts';
import * as state from './state/index.ts';
import * as task from './task/index.ts';
import * as text from './text/index.ts';
import * as variable from './variable/index.ts';
import * as vector from './vector/index.ts';

/** In the order in which the palette lists them. */
export const FAMILIES: Readonly<Record<string, Readonly<Record<string, NodeDefinition>>>> = {
  input,
  movement,
  look,
  sound,
  physics,
  event,
  flow,
  instance,
  variable,
  state,
  task,
  script,
  math,
  logic,
  vector,
  text,
  list,
};

export const library: ReadonlyMap<string, NodeDefinition> = new Map(
  Object.values(FAMILIES)
    .flatMap((family) => Object.values(family).sort((a, b) => (a.title < b.title ? -1 : 1)))
    .map((definition) => [definition.id, definition]),
);

export function familyOf(nodeType: string): string {
  return nodeType.split('/')[0];
}
