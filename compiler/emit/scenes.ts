// Describes what is in a scene: its layers, with their tiles as a grid, and its placed instances.
import type { LayerDescription, PlacedInstance, SceneContents } from '../../runtime/description.ts';
import { NONE } from '../../runtime/index.ts';
import { findOverride } from '../check/references.ts';
import type { Numbering } from '../lower/numbering.ts';
import { byId, layersOf, type Scene } from '../project/project.ts';
import type { Layer } from '../project/schema.ts';
import { parseRow } from '../project/tiles.ts';

function describeLayer(scene: Scene, { parallax, tiles }: Layer, numbering: Numbering): LayerDescription {
  const grid = tiles?.rows.map(parseRow) ?? [];
  if (!tiles || grid.every((row) => row.every((cell) => cell === NONE))) return { parallax };
  const columns = grid.reduce((most, row) => Math.max(most, row.length), 0);
  const cells = grid.flatMap((row) => Array.from({ length: columns }, (_, column) => row[column] ?? NONE));
  const image = numbering.constant(scene, 'image', tiles.image) as number;
  return { parallax, tiles: { image, size: tiles.size, solid: tiles.solid, columns, rows: grid.length, cells } };
}

function describeInstances(scene: Scene, numbering: Numbering): PlacedInstance[] {
  const layers = layersOf(scene).map(([id]) => id);
  const instances = byId(scene.instances);
  const places = new Map<unknown, number>(instances.map(([id], index) => [id, index]));
  return instances.map(([, { object: objectId, layer = '', at, set = {} }]) => {
    const object = numbering.project.graphs[objectId];
    const placed: PlacedInstance = {
      object: numbering.table(object),
      layer: Math.max(0, layers.indexOf(layer)),
      x: at[0] + 0,
      y: at[1] + 0,
    };
    for (const [key, value] of byId(set)) {
      const field = findOverride(numbering.project, object, key);
      const linked = field?.port.type === 'instance' ? places.get(value) : undefined;
      if (field && linked !== undefined) placed.links = { ...placed.links, [field.key]: linked };
      else if (field) placed.set = { ...placed.set, [field.key]: numbering.constant(object, field.port.type, value) };
    }
    return placed;
  });
}

export function describeContents(
  scene: Scene,
  numbering: Numbering,
): Pick<SceneContents, 'width' | 'height' | 'background' | 'layers' | 'instances'> {
  return {
    width: scene.size[0],
    height: scene.size[1],
    background: numbering.constant(scene, 'colour', scene.background) as number,
    layers: layersOf(scene).map(([, layer]) => describeLayer(scene, layer, numbering)),
    instances: describeInstances(scene, numbering),
  };
}
