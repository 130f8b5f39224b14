// Fills a scene with its placed instances, and with those that are kept from the level before.
import { NONE, type PlacedInstance, type SceneContents } from '../description.ts';
import type { Game } from '../game.ts';
import { type Handle, MAX_INSTANCES, NOBODY } from '../instances.ts';

/** The instances that outlast the level, with their children. Each is true if it takes a placed one's place. */
export function keptInstances({ components, scenes, attachments, instances }: Game): Map<Handle, boolean> {
  const kept = new Map<Handle, boolean>();
  for (const { table, enabled, limits, replacesPlaced } of components.keepers) {
    for (let row = 0; row < table.started; row++) {
      const inState = limits.length === 0 || limits.some((state) => state.runningFor(row));
      const inLevel = table.id.data[row] > 0 && scenes.sceneOf(table.layer.data[row]) === scenes.level;
      if (inLevel && inState && enabled.data[row] !== 0) kept.set(table.id.data[row], replacesPlaced.data[row] !== 0);
    }
  }
  // A map's iterator also visits what is added meanwhile, so this reaches grandchildren.
  for (const parent of kept.keys())
    for (const child of attachments.childrenOf(parent))
      if (scenes.sceneOf(instances.layerOf(child)) === scenes.level) kept.set(child, false);
  return kept;
}

/** Makes a placed instance, but for its links to others. */
export function place(
  { instances }: Game,
  { object, layer, x, y, angle = 0, player = 1, set = {} }: PlacedInstance,
): Handle {
  const table = instances.objects[object];
  const row = instances.spawn(table);
  if (row === NONE) return NOBODY;
  table.position.x.data[row] = x;
  table.position.y.data[row] = y;
  table.layer.data[row] = layer;
  table.angle.data[row] = angle;
  table.player.data[row] = player;
  for (const [key, value] of Object.entries(set)) table.write(key, row, value);
  return table.id.data[row];
}

/** Points a placed instance at the others. `handles` are those of all that its scene places. */
export function link({ instances }: Game, placed: PlacedInstance, handle: Handle, handles: readonly Handle[]): void {
  const row = instances.rowOf(handle);
  for (const [key, other] of row === NONE ? [] : Object.entries(placed.links ?? {}))
    instances.objects[placed.object].write(
      key,
      row,
      Array.isArray(other) ? other.map((one) => handles[one]) : handles[other],
    );
}

export function populate(game: Game, scene: SceneContents, kept: ReadonlyMap<Handle, boolean>): void {
  const { instances, scenes, description } = game;
  const index = description.scenes.indexOf(scene);
  for (const handle of kept.keys()) {
    const [{ layer }, row] = [instances.runningTable(handle), instances.rowOf(handle)];
    if (row === NONE) continue;
    const namesake = scenes.layerNamed(index, description.layers[layer.data[row]]?.name);
    layer.data[row] = namesake === NONE ? scenes.playLayerOf(index) : namesake;
  }

  const standIns = [...kept].flatMap(([handle, replaces]) => (replaces ? [handle] : []));
  const handles = scene.instances.map((placed) => {
    const standIn = standIns.findIndex((handle) => instances.tableOf(handle) === placed.object);
    if (standIn < 0) return place(game, placed);
    const [handle] = standIns.splice(standIn, 1);
    const [{ position, layer }, row] = [instances.objects[placed.object], instances.rowOf(handle)];
    position.x.data[row] = placed.x;
    position.y.data[row] = placed.y;
    layer.data[row] = placed.layer;
    return handle;
  });
  if (handles.includes(NOBODY))
    game.log.fault(NONE, `Some of ${scene.name} is left out, because there are ${MAX_INSTANCES} instances already.`);
  scenes.placed[index].data[0] = Object.fromEntries(scene.instances.map(({ id }, n) => [id, handles[n]]));
  game.scenery.plant(index, kept.size > 0 ? handles.map((handle) => (kept.has(handle) ? NOBODY : handle)) : handles);
  scene.instances.forEach((placed, n) => link(game, placed, handles[n], handles));
}
