// Which assets each scene can come to need, through what is placed in it and all that those can spawn.
import type { GraphDescription, SceneDescription } from '../../runtime/description.ts';

function assetsFrom({ objects }: SceneDescription, root: GraphDescription): Set<number> {
  const graphs = new Set([root]);
  for (const { uses } of graphs) for (const object of uses.objects) graphs.add(objects[object]);
  return new Set([...graphs].flatMap(({ uses }) => [...uses.assets, ...uses.streams]));
}

/**
 * For each asset, a word that is the same for those which are in memory at the same times.
 * It is empty for one that only an object has which nothing places or spawns.
 */
export function companyOf(description: SceneDescription): string[] {
  const always = assetsFrom(description, description.game);
  const scenes = description.scenes.map((scene) => assetsFrom(description, scene));
  return description.assets.map((_, asset) =>
    always.has(asset) ? 'always' : scenes.flatMap((assets, scene) => (assets.has(asset) ? [scene] : [])).join(),
  );
}
