// What changed in a scene's layers, tiles and placed instances.
import { NONE } from '../../runtime/index.ts';
import { alike } from '../plain-data.ts';
import { lookUp, type Scene } from '../project/project.ts';
import type { Instance, Layer } from '../project/scene-schema.ts';
import { parseRow } from '../project/tiles.ts';
import { overrideChanges, type Side } from './graph-changes.ts';
import { abridged, became, counted, fieldChanges, listed, namedChanges, paired, shown } from './phrases.ts';

function tileChanges(before: readonly string[], after: readonly string[], layer: string): string[] {
  const counts = { painted: 0, erased: 0 };
  for (let y = 0; y < Math.max(before.length, after.length); y++) {
    if (before[y] === after[y]) continue;
    const [a, b] = [parseRow(before[y] ?? ''), parseRow(after[y] ?? '')];
    for (let x = 0; x < Math.max(a.length, b.length); x++)
      if ((a[x] ?? NONE) !== (b[x] ?? NONE)) counts[(b[x] ?? NONE) === NONE ? 'erased' : 'painted']++;
  }
  return Object.entries(counts).flatMap(([verb, count]) =>
    count > 0 ? [`${verb} ${counted(count, 'tile')} on ${layer}`] : [],
  );
}

function layerChanges(sides: [Side, Side], layers: [Layer, Layer], prefix: string): string[] {
  const [before, after] = layers;
  const imageOf = (part: 'tiles' | 'backdrop'): string[] => {
    const ids = layers.map((layer) => layer[part]?.image);
    const [from, to] = ids.map((id, n) => lookUp(sides[n].project.settings.assets, id)?.name ?? 'none');
    return ids[0] === ids[1] ? [] : [became(`${prefix}${part} image`, from, to)];
  };
  return [
    ...tileChanges(before.tiles?.rows ?? [], after.tiles?.rows ?? [], after.name),
    ...fieldChanges(before, after, ['name', 'tiles', 'backdrop'], prefix),
    ...(['tiles', 'backdrop'] as const).flatMap((part) => [
      ...imageOf(part),
      ...fieldChanges(before[part] ?? {}, after[part] ?? {}, ['rows', 'image'], `${prefix}${part} `),
    ]),
  ];
}

function nameOf({ project }: Side, { name, object }: Instance): string {
  return name ?? lookUp(project.graphs, object)?.name ?? 'a missing object';
}

function instanceChanges(sides: [Side<Scene>, Side<Scene>], instances: [Instance, Instance]): string[] {
  const [before, after] = instances;
  const prefix = `${nameOf(sides[1], after)} at ${shown(after.at)} `;
  const objectOf = (n: 0 | 1): Side => ({
    ...sides[n],
    graph: lookUp(sides[n].project.graphs, instances[n].object) ?? sides[n].graph,
  });
  const [from, to] = instances.map(({ layer }, n) => lookUp(sides[n].graph.layers, layer)?.name ?? 'none');
  return [
    ...(before.object === after.object
      ? []
      : [became(`${prefix}object`, objectOf(0).graph.name, objectOf(1).graph.name)]),
    ...(before.layer === after.layer ? [] : [became(`${prefix}layer`, from, to)]),
    ...overrideChanges([objectOf(0), objectOf(1)], [before.set, after.set], prefix),
    ...fieldChanges(before, after, ['at', 'object', 'layer', 'set'], prefix),
  ];
}

export function sceneChanges(sides: [Side<Scene>, Side<Scene>]): string[] {
  const [before, after] = sides;
  const { added, removed, changed } = paired(before.graph.instances, after.graph.instances);
  const moved = changed.filter(([, a, b]) => !alike(a.at, b.at));
  const moves = moved.map(
    ([, a, b]) => nameOf(after, b) + (moved.length > 3 ? '' : ` ${shown(a.at)} -> ${shown(b.at)}`),
  );
  return [
    ...listed(
      'placed',
      added.map(([, instance]) => nameOf(after, instance)),
      'instance',
    ),
    ...listed(
      'removed',
      removed.map(([, instance]) => nameOf(before, instance)),
      'instance',
    ),
    ...listed('moved', moves, 'instance'),
    ...abridged(changed.flatMap(([, a, b]) => instanceChanges(sides, [a, b]))),
    ...namedChanges(before.graph.layers, after.graph.layers, 'layer', {
      inner: (a, b, prefix) => layerChanges(sides, [a, b], prefix),
    }),
  ];
}
