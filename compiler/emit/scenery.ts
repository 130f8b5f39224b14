// Finds the placed instances that nothing of their own moves, and bakes them into a tree for each scene.
import type { PlacedInstance, SceneDescription } from '../../runtime/description.ts';
import type { Vector } from '../../runtime/index.ts';
import type { LoweredGraph, Operation } from '../lower/form.ts';
import { buildTree, type Item } from './tree.ts';

/** Pixels. Beyond this, a box's edges would not be exact. */
const MAX_REACH = 1e9;

/** The parts that have an extent, in the order to measure them. None, if the object's graph can move or resize it. */
function stillParts({ operations }: LoweredGraph, changed: ReadonlySet<string>): Operation[] {
  const stirs = ({ node, place, table }: Operation): boolean => {
    const { motion, update, extent } = node.shape.definition;
    const movesItself = update !== undefined && place?.whose === 'self' && place.tables === undefined;
    const varies = (name: string): boolean =>
      node.sources.has(name) || changed.has(`${table} ${node.id}.inputs.${name}`);
    return motion !== undefined || movesItself || (extent?.settings.some(varies) ?? false);
  };
  const lateness = ({ node }: Operation): number => Number(node.shape.definition.extent?.last ?? false);
  return operations.some(stirs)
    ? []
    : operations.filter(({ node }) => node.shape.definition.extent).sort((a, b) => lateness(a) - lateness(b));
}

function reachOf(
  parts: readonly Operation[],
  set: PlacedInstance['set'],
  description: SceneDescription,
): Vector | undefined {
  const reach = { x: 0, y: 0 };
  for (const { node, inputs } of parts) {
    const { extent } = node.shape.definition;
    const valueOf = (name: string): unknown =>
      set?.[`${node.id}.inputs.${name}`] ?? (inputs.get(name) as { value: unknown }).value;
    const own = extent?.measure(
      Object.fromEntries(extent.settings.map((name) => [name, valueOf(name)])) as never,
      description,
      reach,
    );
    if (!own) return undefined;
    Object.assign(reach, { x: Math.max(reach.x, own.x), y: Math.max(reach.y, own.y) });
  }
  return parts.length > 0 ? reach : undefined;
}

export function bakeScenery(
  description: SceneDescription,
  graphs: readonly LoweredGraph[],
  changed: ReadonlySet<string>,
): void {
  const parts = description.objects.map((_, object) => stillParts(graphs[object], changed));
  const usual = parts.map((own) => reachOf(own, undefined, description));
  for (const scene of description.scenes) {
    const items = scene.instances.flatMap(({ object, x, y, angle, set }, index): Item[] => {
      const reach = set ? reachOf(parts[object], set, description) : usual[object];
      if (!reach) return [];
      const radius = Math.sqrt(reach.x * reach.x + reach.y * reach.y);
      // The spare pixel covers what lies flush with it.
      const [across, down] = (angle ? [radius, radius] : [reach.x, reach.y]).map((half) => half + 1);
      const box = [Math.floor(x - across), Math.floor(y - down), Math.ceil(x + across), Math.ceil(y + down)].map(
        (edge) => edge + 0,
      );
      return box.every((edge) => Math.abs(edge) < MAX_REACH) ? [{ index, box }] : [];
    });
    const objects = items.map(({ index }) => description.objects[scene.instances[index].object].id);
    if (items.length > 0) scene.scenery = buildTree(items, objects.join());
  }
}
