// Puts a saved world into a game, which may be a later build than the one that saved it.
import { NONE } from '../description.ts';
import type { Game } from '../game.ts';
import { InstanceTable } from '../instance-table.ts';
import { CHANGE } from '../stage/director.ts';
import type { Column, DataColumn, Table } from '../world/table.ts';
import { keepToLimits } from './limits.ts';
import type { SavedColumn, SavedTable, SavedWorld } from './save.ts';

/** "1 of its instances is", "2 of its instances are". */
function someOf(count: number | undefined, things: string): string {
  return `${count} of ${things} ${count === 1 ? 'is' : 'are'}`;
}

function own<T>(records: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return records && Object.hasOwn(records, key) ? records[key] : undefined;
}

/**
 * Settings and tags follow the designer: an instance that still had the old default gets the new one. A live edit knows
 * whose settings are their own, and sees to those itself.
 */
function followsDefault(key: string, isLive: boolean): boolean {
  return key.startsWith('tag.') || (!isLive && key.includes('.inputs.'));
}

function loadColumn(
  { codec }: Game,
  mayFollow: boolean,
  column: Column | DataColumn,
  count: number,
  saved?: SavedColumn,
): void {
  const { type, initial } = column;
  const suits = saved && (typeof type !== 'string' || saved.type === type);
  const oldDefault = suits && mayFollow ? JSON.stringify(saved.initial) : undefined;
  for (let row = 0; row < count; row++) {
    const written = suits ? saved.values[saved.values.length === 1 ? 0 : row] : undefined;
    const follows = written === undefined || (oldDefault !== undefined && JSON.stringify(written) === oldDefault);
    const rowType = typeof type === 'string' ? type : (type(row) ?? 'data');
    const value = follows ? initial : codec.read(rowType, written);
    column.data[row] = (value === undefined && rowType !== 'data' ? initial : value) as number;
  }
}

function loadTable(game: Game, table: Table, saved: SavedTable | undefined, isLive: boolean): void {
  const count = table.fixedRows || (saved?.count ?? 0);
  table.reserve(count);
  table.truncate(count);
  // Numbers first, since the type of a row's data may depend on them.
  for (const [key, column] of [...table.columns, ...table.dataColumns])
    loadColumn(game, followsDefault(key, isLive), column, count, own(saved?.columns, key));
}

/** Whether a variable still has its first value everywhere. */
function isUntouched(saved: SavedTable | undefined, key: string): boolean {
  return [key, `${key}.x`, `${key}.y`].every((lane) => {
    const column = own(saved?.columns, lane);
    return !column || column.values.every((value) => JSON.stringify(value) === JSON.stringify(column.initial));
  });
}

/** A live edit is told of only where play has made something of the variable, which is now lost. */
function retypedVariables(table: InstanceTable, saved: SavedTable | undefined, isLive: boolean): string[] {
  return table.graph.variables.flatMap(({ key, name }) => {
    const [before, now] = [own(saved?.columns, key), table.fields.get(key)];
    const wasVector = own(saved?.columns, `${key}.x`) !== undefined;
    const isVector = table.lanes(key).length === 2;
    const same = isVector ? !before : !wasVector && (!before || before.type === (now as Column).type);
    return same || (isLive && isUntouched(saved, key))
      ? []
      : [`The variable ${name} has another type now, so it begins afresh.`];
  });
}

/** Returns whether the scenes that were loaded all still exist. */
function mendScenes(game: Game, saved: SavedWorld): boolean {
  const { instances, scenes, world } = game;
  const whole = Object.keys(saved.tables).every((key) => !key.startsWith('scene.') || world.tables.has(key));
  for (const table of instances.tables) {
    const layers = own(own(saved.tables, `${table.kind}.${table.graph.id}`)?.columns, 'layer')?.values ?? [];
    for (let row = 0; row < table.count; row++) {
      const was = layers[layers.length === 1 ? 0 : row];
      if (table.layer.data[row] !== NONE || typeof was !== 'string') continue;
      // A layer's id begins with its scene's.
      const scene = game.codec.read('scene', was.slice(0, was.indexOf('.'))) as number;
      if (scene !== NONE || table === instances.game) table.layer.data[row] = scenes.playLayerOf(scene);
      else instances.destroyRow(table, row);
    }
  }
  return whole;
}

/** Makes the pauses and the HUD agree with the game's states, and enters a state again if it must. */
function mendStage({ states, scenes, clock, director, description }: Game, lostLevel: boolean): void {
  const { main, current, bottom } = states;
  while (clock.pauses.data[0] >= (current?.depth.data[0] ?? 1)) scenes.uncover();
  if (lostLevel || (main && !bottom)) {
    const state = bottom ?? (main && states.firstOf(main));
    director.ask(CHANGE, state?.node ?? NONE, state ? NONE : description.firstScene, { fade: 0, fadeColour: 0 });
  } else if (bottom && !director.ended && (bottom.scene !== NONE || bottom.hud !== NONE)) scenes.showHud(bottom.hud);
}

/**
 * Returns a sentence for each thing that could not be carried over. Without `whole`, what is about the player stays as
 * it is: input, bindings, options, saved variables and slots. Throws, having changed nothing, on another game's save.
 * `amend` is for a live edit, whose world is always this game's: it may change values before new parts are started.
 */
export function migrate(game: Game, saved: SavedWorld, whole: boolean, amend?: () => void): string[] {
  const { world, instances, states, scenes, codec, profile } = game;
  const graphs = Object.keys(saved.tables).filter((key) => /^(object|scene)\./.test(key));
  if (!amend && graphs.length > 0 && !graphs.some((key) => world.tables.has(key)))
    throw new Error('it is from another game');
  if (!whole) profile.setAside();
  const notes: string[] = [];
  for (const [key, table] of world.tables) {
    const source = own(saved.tables, key);
    if (world.lasting.has(table) && !amend && !(whole && source)) continue;
    loadTable(game, table, source, amend !== undefined);
    if (!(table instanceof InstanceTable)) continue;
    notes.push(...retypedVariables(table, source, amend !== undefined));
    keepToLimits(table);
  }
  if (!whole) profile.restore();

  for (const key of graphs.filter((one) => one.startsWith('object.') && !world.tables.has(one)))
    notes.push(`An object is no longer in the game, so ${someOf(saved.tables[key]?.count, 'its instances')} left out.`);
  world.replaced();
  game.scenery.mend();
  instances.freeOrphans();
  for (const table of instances.tables) table.resetUniform();
  const hasScenes = mendScenes(game, saved);
  const stranded = game.flows.cancelStranded(game.program);
  if (stranded > 0) notes.push(`${someOf(stranded, 'the waiting flows')} cancelled, because nodes are gone.`);
  for (const name of states.mend()) notes.push(`${name} is in another state, because its states have changed.`);
  instances.removeDestroyed();

  amend?.();
  const known = new Set(saved.nodes);
  game.parts.startAdded((node) => !known.has(codec.ids.node?.[node] ?? ''));
  const lostLevel = !hasScenes && scenes.level === NONE;
  if (lostLevel) notes.push('A scene is no longer in the game, so the state begins again.');
  mendStage(game, lostLevel);
  game.budget.forgive();
  scenes.settle();
  world.shrink();
  return notes;
}
