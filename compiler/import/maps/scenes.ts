// Stores a level as a scene. One that was imported before keeps its graph, its ids, and all that the designer added.
import { MAX_INSTANCES } from '../../../runtime/index.ts';
import { tidied, unlessEmpty } from '../../plain-data.ts';
import { blankScene, isUntouched } from '../../project/blank.ts';
import { takenPaths } from '../../project/files.ts';
import { freeName } from '../../project/names.ts';
import { freePath } from '../../project/paths.ts';
import { GAME, lookUp, type Scene, scenesOf } from '../../project/project.ts';
import type { Instance, Layer } from '../../project/scene-schema.ts';
import { MAX_SCENE_SIZE, type Source } from '../../project/schema-terms.ts';
import { type Job, refuse } from '../job.ts';
import { folded } from '../sources.ts';
import { storeGraph } from '../storing.ts';
import { type DraftLayer, type DraftScene, rounded, roundedPair, type Thing } from './drafts.ts';
import { followed, orderOf, ownOf } from './merging.ts';
import { kindOf, overridesOf } from './objects.ts';
import { valueFor, variablesByName, withVariables } from './variables.ts';

/** Objects, from one level. */
const MAX_KINDS = 1000;

/** For each key, the id that it had, or else one that is made from it, so that importing gives the same ids anywhere. */
function idsFor(keys: readonly string[], old: Readonly<Record<string, { source?: Source }>>, prefix: string): string[] {
  const had = new Map(Object.entries(old).map(([id, { source }]) => [source?.part, id]));
  const taken = new Set(Object.keys(old));
  return keys.map((key, n) => {
    let id = had.get(key);
    had.delete(key);
    if (id !== undefined) return id;
    for (id = prefix + key.replace(/\W/g, '').slice(0, 8); taken.has(id); ) id = `${id}-${n}`;
    taken.add(id);
    return id;
  });
}

function layerFrom({ key, layer: { tiles, backdrop, ...settings } }: DraftLayer, { file }: Source, old?: Layer): Layer {
  const gave = tidied({ ...settings, solid: tiles?.solid });
  const { solid = false, ...kept } = followed(old && { ...old, solid: old.tiles?.solid }, old?.source?.gave, gave);
  // What the designer has painted on a layer of objects stays.
  const own = { tiles: tiles ? { ...tiles, solid } : old?.tiles, backdrop: backdrop ?? old?.backdrop };
  return tidied({ ...kept, order: 0, source: { file, part: key, gave }, ...own });
}

function instancesFrom(
  job: Job,
  draft: DraftScene,
  layerIds: readonly string[],
  old: Scene['instances'],
): Scene['instances'] {
  const placed = draft.layers.flatMap(({ things = [] }, n) => things.map((thing) => ({ thing, layer: layerIds[n] })));
  const groups = new Map<string, Thing[]>(placed.map(({ thing }) => [folded(thing.kind), []]));
  if (placed.length > MAX_INSTANCES / 2 || groups.size > MAX_KINDS)
    refuse(`a level may have ${MAX_INSTANCES / 2} objects of ${MAX_KINDS} kinds at most`);
  for (const { thing } of placed) groups.get(folded(thing.kind))?.push(thing);
  const kinds = new Map(Array.from(groups, ([name, things]) => [name, kindOf(job, things)]));
  const ids = idsFor(
    placed.map(({ thing }) => thing.key),
    old,
    'i',
  );
  const byKey = new Map<unknown, string>(placed.map(({ thing }, n) => [thing.key, ids[n]]));
  const instances: Scene['instances'] = {};
  placed.forEach(({ thing, layer }, n) => {
    const kind = kinds.get(folded(thing.kind)) ?? kindOf(job, [thing]);
    const was = lookUp(old, ids[n]);
    const given = overridesOf(job, kind, thing, (key) => byKey.get(key));
    const scale =
      thing.scale &&
      roundedPair(kind.isImported ? thing.scale : [Math.sign(thing.scale[0]), Math.sign(thing.scale[1])]);
    const placing = tidied({
      object: kind.id,
      name: thing.name || undefined,
      layer,
      at: roundedPair(thing.at),
      angle: rounded(thing.angle ?? 0) || undefined,
      scale: String(scale) === '1,1' ? undefined : scale,
    });
    const gave = was?.source?.gave;
    instances[ids[n]] = tidied<Instance>({
      ...followed(was, gave, placing),
      source: { file: draft.source.file, part: thing.key, gave: tidied({ ...placing, set: unlessEmpty(given) }) },
      set: unlessEmpty(followed(was?.object === kind.id ? (was.set ?? {}) : undefined, gave?.set, given)),
    });
  });
  return instances;
}

function storeVariables(job: Job, id: string, { properties }: DraftScene): void {
  const scene = job.project.graphs[id];
  storeGraph(job, { ...scene, variables: withVariables(scene, variablesByName(job.project, scene), properties) });
  const variables = { ...job.project.graphs[id].variables };
  const fields = variablesByName(job.project, job.project.graphs[id]);
  for (const property of properties) {
    const field = fields.get(folded(property.name));
    const value = field && !property.type.endsWith('instance') ? valueFor(field, property) : undefined;
    if (field && value !== undefined) variables[field.id] = { ...variables[field.id], value };
    else job.warn("These properties of a level cannot be a scene's variables", property.name);
  }
  storeGraph(job, { ...scene, variables });
}

/** In a project that is still as it was made, the first level that comes is the one to play. */
function openOn(job: Job, id: string): void {
  const [game, others] = [job.project.graphs[GAME], scenesOf(job.project).filter((scene) => scene.id !== id)];
  const states = Object.entries(game.nodes).filter(([, { set }]) => set?.scene !== undefined);
  if (others.length !== 1 || states.length !== 1 || !isUntouched(others[0])) return;
  const [[key, state]] = states;
  storeGraph(job, { ...game, nodes: { ...game.nodes, [key]: { ...state, set: { ...state.set, scene: id } } } });
}

/** Returns the scene, and the ids of the draft's layers. */
export function storeScene(job: Job, draft: DraftScene): { scene: Scene; layerIds: string[] } {
  const { source, origin } = draft;
  if (Math.max(...draft.size) > MAX_SCENE_SIZE) refuse(`it is over ${MAX_SCENE_SIZE} pixels wide or tall`);
  const scenes = scenesOf(job.project);
  const old = job.fromSource(Object.fromEntries(scenes.map((scene) => [scene.id, scene])), source)?.[1];
  const name = freeName(draft.name, scenes);
  const base = old ?? {
    ...blankScene(name, freePath(takenPaths(job.project), 'scenes/', name, '.scene.json'), [1, 1]),
    layers: {},
  };
  job.note({ kind: 'scene', id: base.id, isNew: !old });
  const own = ownOf(base, origin);
  const layerIds = idsFor(
    draft.layers.map(({ key }) => key),
    base.layers,
    'l',
  );
  const layers = {
    ...Object.fromEntries(
      draft.layers.map((one, n) => [layerIds[n], layerFrom(one, source, lookUp(base.layers, layerIds[n]))]),
    ),
    ...own.layers,
  };
  orderOf(base, layerIds).forEach((id, order) => (layers[id] = { ...layers[id], order }));
  const instances = { ...instancesFrom(job, draft, layerIds, base.instances), ...own.instances };
  for (const [id, one] of Object.entries(instances))
    if (!lookUp(layers, one.layer)) instances[id] = tidied({ ...one, layer: layerIds.at(-1) });
  const size = draft.size.map((length) => Math.max(1, Math.ceil(length)));
  const gave = tidied({ size, background: draft.background, parallaxOrigin: draft.parallaxOrigin });
  const { origin: _origin, layers: _layers, ...said } = base.source?.gave ?? {};
  const kept = followed(base, said, gave) as Scene;
  const scene: Scene = {
    ...kept,
    background: kept.background ?? base.background,
    source: { ...source, gave: { ...gave, origin, layers: layerIds } },
    layers,
    instances,
  };
  storeGraph(job, scene);
  storeVariables(job, scene.id, draft);
  if (!old) openOn(job, scene.id);
  return { scene, layerIds };
}
