// Brings the instances of the loaded scenes into line with how the designer has placed them since.
import type { PlacedInstance, SceneContents } from '../description.ts';
import { place } from '../index.ts';
import { type Game, type Handle, NOBODY, NONE, type Plain, samePlain } from '../index.ts';
import type { Alert } from '../meter/figures.ts';

/** For each placed instance: the values that its scene gives it, by key. */
export type Overrides = ReadonlyMap<Handle, ReadonlyMap<string, Plain>>;

type Handles = ReadonlyMap<string, Handle>;

function handlesIn({ scenes }: Game, scene: number): Map<string, Handle> {
  return new Map(Object.entries(scenes.placed[scene].data[0] ?? {}));
}

function valuesOf(
  { set, links = {} }: PlacedInstance,
  { instances }: SceneContents,
  handles: Handles,
): Map<string, Plain> {
  const handleOf = (other: number): Handle => handles.get(instances[other].id) ?? NOBODY;
  const linked = Object.entries(links).map(
    ([key, other]) => [key, Array.isArray(other) ? other.map(handleOf) : handleOf(other)] as const,
  );
  return new Map([...Object.entries(set ?? {}), ...linked]);
}

export function overridesIn(game: Game): Overrides {
  const all = game.scenes.loaded.flatMap((index) => {
    const [scene, handles] = [game.description.scenes[index], handlesIn(game, index)];
    return scene.instances.map((one) => [handles.get(one.id) ?? NOBODY, valuesOf(one, scene, handles)] as const);
  });
  return new Map(all);
}

/** A placed instance in words that are the same in every build. */
function factsOf(game: Game, scene: SceneContents, one: PlacedInstance, handles: Handles): Map<string, Plain> {
  const { fields } = game.description.objects[one.object];
  const facts = Array.from(valuesOf(one, scene, handles), ([key, value]): [string, Plain] => [
    key,
    game.codec.write(fields.find((field) => field.key === key)?.type ?? 'data', value),
  ]);
  const { x, y, angle = 0, player = 1 } = one;
  const layer = game.description.layers[one.layer].id;
  return new Map([...facts, ...Object.entries({ position: [x, y], angle, player, layer })]);
}

function overwrite(
  game: Game,
  handle: Handle,
  one: PlacedInstance,
  key: string,
  values: ReadonlyMap<string, Plain>,
): void {
  const [table, row] = [game.instances.runningTable(handle), game.instances.rowOf(handle)];
  if (key === 'position') {
    table.position.x.data[row] = one.x;
    table.position.y.data[row] = one.y;
    table.velocity.x.data[row] = table.velocity.y.data[row] = 0;
    game.parts.restartMotion(table, row);
  } else if (key === 'angle') table.angle.data[row] = one.angle ?? 0;
  else if (key === 'player') table.player.data[row] = one.player ?? 1;
  else if (key === 'layer') table.layer.data[row] = one.layer;
  else if (values.has(key)) table.write(key, row, values.get(key));
  else table.reset(key, row);
}

/** A changed tree has loosened the scene's scenery. What still stands as it was placed is baked again. */
function bakeAgain({ instances, scenery, scenes }: Game, index: number, scene: SceneContents, handles: Handles): void {
  for (const table of instances.objects)
    for (let row = 0; table.mayBake && row < table.count; row++)
      if (scenes.sceneOf(table.layer.data[row]) === index) table.loosen(row);
  const standing = scene.instances.map(({ id, x, y, angle = 0 }) => {
    const handle = handles.get(id) ?? NOBODY;
    const row = instances.rowOf(handle);
    if (row === NONE) return NOBODY;
    const { position, angle: turn, parent } = instances.runningTable(handle);
    const isThere = position.x.data[row] === x && position.y.data[row] === y && turn.data[row] === angle;
    return isThere && parent.data[row] === NOBODY ? handle : NOBODY;
  });
  scenery.plant(index, standing);
}

function followScene(before: Game, old: SceneContents, after: Game, index: number): Alert[] {
  const { instances, description } = after;
  const scene = description.scenes[index];
  const known = new Map(old.instances.map((one) => [one.id, one]));
  const earlier = handlesIn(after, index);
  const handles = new Map<string, Handle>();
  for (const one of scene.instances) {
    const was = known.get(one.id);
    const isKept = was && before.description.objects[was.object].id === description.objects[one.object].id;
    if (!isKept) known.delete(one.id);
    handles.set(one.id, isKept ? (earlier.get(one.id) ?? NOBODY) : place(after, one));
  }
  for (const [id, handle] of earlier) if (handles.get(id) !== handle) instances.destroy(handle);

  const missed = new Set<string>();
  for (const one of scene.instances) {
    const [was, handle = NOBODY] = [known.get(one.id), handles.get(one.id)];
    const [facts, now] = [was && factsOf(before, old, was, earlier), factsOf(after, scene, one, handles)];
    const keys = facts ? new Set([...facts.keys(), ...now.keys()]) : Object.keys(one.links ?? {});
    for (const key of keys) {
      if (samePlain(facts?.get(key), now.get(key))) continue;
      if (instances.rowOf(handle) === NONE) missed.add(description.objects[one.object].name);
      else overwrite(after, handle, one, key, valuesOf(one, scene, handles));
    }
  }
  after.scenes.placed[index].data[0] = Object.fromEntries(handles);
  bakeAgain(after, index, scene, handles);
  return Array.from(missed, (name) => ({
    text: `A changed ${name} is gone in this play, so its change shows after a restart.`,
  }));
}

/** `after` holds the world of `before`. */
export function followPlacements(before: Game, after: Game): Alert[] {
  const edited = after.scenes.loaded.flatMap((index) => {
    const scene = after.description.scenes[index];
    const old = before.description.scenes.find(({ id }) => id === scene.id);
    return old && (old.instances !== scene.instances || old.scenery !== scene.scenery) ? [[old, index] as const] : [];
  });
  if (edited.length === 0) return [];
  const notes = edited.flatMap(([old, index]) => followScene(before, old, after, index));
  after.instances.startNew();
  after.attachments.follow();
  after.instances.removeDestroyed();
  after.scenes.settle();
  return notes;
}
