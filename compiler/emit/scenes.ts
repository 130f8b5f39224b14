// Describes what is in a scene: its layers and its placed instances.
import type { LayerDescription, PlacedInstance, SceneContents } from '../../runtime/description.ts';
import { findOverride } from '../check/references.ts';
import type { Numbering } from '../lower/numbering.ts';
import { byId, layersOf, type Scene } from '../project/project.ts';
import type { Layer } from '../project/scene-schema.ts';
import { describeLayer, vectorOf } from './layers.ts';
import { scalerFor } from './scaling.ts';

/** A scene with no layer gets one, since an instance's layer is what says which scene it is in. */
function layersIn(scene: Scene): [id: string, layer: Layer][] {
  const layers = layersOf(scene);
  return layers.length > 0 ? layers : [['', { name: 'Main', order: 0, parallax: 1 }]];
}

function describeInstances(scene: Scene, firstLayer: number, numbering: Numbering): PlacedInstance[] {
  const layers = layersOf(scene).map(([id]) => id);
  const instances = byId(scene.instances);
  const places = new Map<unknown, number>(instances.map(([id], index) => [id, index]));
  const overridesOf = scalerFor(numbering.project);
  const linksIn = (type: string | undefined, value: unknown): number | number[] | undefined => {
    if (type === 'list:instance') return (value as unknown[]).flatMap((id) => places.get(id) ?? []);
    return type === 'instance' ? places.get(value) : undefined;
  };
  return instances.map(([id, instance]) => {
    const { object: objectId, layer = '', at, angle, player } = instance;
    const object = numbering.project.graphs[objectId];
    const placed: PlacedInstance = {
      id,
      object: numbering.constant(scene, 'object', objectId) as number,
      layer: firstLayer + Math.max(0, layers.indexOf(layer)),
      x: at[0] + 0,
      y: at[1] + 0,
      angle: angle || undefined,
      player,
    };
    for (const [key, value] of byId(overridesOf(instance))) {
      const field = findOverride(numbering.project, object, key);
      const linked = linksIn(field?.port.type, value);
      if (field && linked !== undefined) placed.links = { ...placed.links, [field.key]: linked };
      else if (field)
        placed.set = {
          ...placed.set,
          [field.key]: numbering.constant(scene, field.port.type, value, field.port.streamed),
        };
    }
    return placed;
  });
}

export type Contents = Pick<
  SceneContents,
  'width' | 'height' | 'background' | 'parallaxOrigin' | 'layers' | 'instances'
> & {
  readonly ownLayers: LayerDescription[];
};

export function describeContents(scene: Scene, index: number, firstLayer: number, numbering: Numbering): Contents {
  const [width, height] = numbering.project.settings.resolution;
  const ownLayers = layersIn(scene).map(([id, layer]) => ({
    id: `${scene.id}.${id}`,
    scene: index,
    ...describeLayer(layer, (type, value) => numbering.constant(scene, type, value) as number),
  }));
  return {
    width: scene.size[0],
    height: scene.size[1],
    background: numbering.constant(scene, 'colour', scene.background) as number,
    parallaxOrigin: vectorOf(scene.parallaxOrigin ?? [width / 2, height / 2]),
    ownLayers,
    layers: ownLayers.map((_, layer) => firstLayer + layer),
    instances: describeInstances(scene, firstLayer, numbering),
  };
}
