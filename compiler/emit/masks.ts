// Records which pixels are opaque, for the images of the objects that are picked by their pictures.
import type { SceneDescription } from '../../runtime/description.ts';
import { opaqueRuns } from '../assets/opacity.ts';
import type { Project } from '../project/project.ts';
import type { Unit } from './unit.ts';

export function addMasks(description: SceneDescription, units: readonly Unit[], project: Project): void {
  const wanted = new Set<unknown>();
  const imageKeys = description.objects.map(({ uses, fields }, object) => {
    if (!units[object].picksPixels) return [];
    for (const asset of uses.assets) wanted.add(asset);
    return fields.flatMap(({ type, key }) => (type === 'image' ? [key] : []));
  });
  if (imageKeys.every(({ length }) => length === 0)) return;
  for (const { object, set } of description.scenes.flatMap(({ instances }) => instances))
    for (const key of imageKeys[object]) wanted.add(set?.[key]);

  for (const [index, asset] of description.assets.entries()) {
    if (asset.kind === 'image' && asset.mime === 'image/png' && wanted.has(index))
      asset.opaque = opaqueRuns(project.binaries[project.settings.assets[asset.id].file]);
  }
}
