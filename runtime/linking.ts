// Joins the units of a description's program into one.
import { NONE } from './description.ts';
import type { Game } from './game.ts';
import { clamp, formatNumber } from './maths.ts';
import { ownLayout } from './own-layout.ts';
import type { Library, Program } from './program.ts';

const SUPPORT = { clamp, formatNumber, ownLayout };

export type Unit = (
  game: Game,
  library: Library,
  support: object,
  scripts: unknown,
  probe: unknown,
  firstNode: number,
) => unknown;

export function unitOf(text: string): Unit {
  // oxlint-disable-next-line typescript/no-implied-eval -- the description carries its program as text
  return new Function('game', 'library', 'support', 'scripts', 'probe', 'firstNode', text) as Unit;
}

export interface Linking {
  /** In place of `unitOf`, for a host that keeps the units from one build to the next. */
  readonly unitOf?: typeof unitOf;
  /** What the probes of a table report to. A description with probes needs this, and a gauge. */
  readonly probeOf?: (table: number) => unknown;
}

export function linkProgram(game: Game, library: Library, linking: Linking): Program {
  const [first, ...graphs] = game.description.program.map(linking.unitOf ?? unitOf);
  const scripts = first(game, library, SUPPORT, undefined, undefined, 0);
  const firstNodes: number[] = [];
  game.description.nodes.forEach(({ table }, index) => (firstNodes[table] ??= index));
  const units = graphs.map(
    (unit, table) =>
      unit(game, library, SUPPORT, scripts, linking.probeOf?.(table), firstNodes[table] ?? NONE) as Partial<Program>,
  );
  const byNode = <Name extends 'events' | 'resumes' | 'glides' | 'parts'>(name: Name): Program[Name] =>
    Object.fromEntries(units.flatMap((unit) => Object.entries(unit[name] ?? {}))) as Program[Name];
  const inTurn = (name: 'sense' | 'poll' | 'settings' | `${'scope' | 'look' | 'local'}Settings`): (() => void) => {
    const all = units.flatMap((unit) => unit[name] ?? []);
    return () => {
      for (let n = 0; n < all.length; n++) all[n]();
    };
  };
  return {
    firstSettings: units.flatMap((unit) => unit.firstSettings ?? []),
    starts: units.flatMap((unit) => unit.starts ?? []),
    events: byNode('events'),
    resumes: byNode('resumes'),
    glides: byNode('glides'),
    parts: byNode('parts'),
    sense: inTurn('sense'),
    poll: inTurn('poll'),
    scopeSettings: inTurn('scopeSettings'),
    settings: inTurn('settings'),
    lookSettings: inTurn('lookSettings'),
    localSettings: inTurn('localSettings'),
  };
}
