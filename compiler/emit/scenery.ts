// Finds the placed instances that nothing of their own moves, and bakes them into a tree for each scene.
import type { PlacedInstance, SceneContents, SceneDescription, SceneryTree } from '../../runtime/description.ts';
import type { Vector } from '../../runtime/index.ts';
import type { Operation } from '../lower/form.ts';
import { Memory } from '../memory.ts';
import { once } from '../once.ts';
import type { Project } from '../project/project.ts';
import { buildTree, type Item } from './tree.ts';
import type { Unit } from './unit.ts';

/** Pixels. Beyond this, a box's edges would not be exact. */
const MAX_REACH = 1e9;

/** The parts that have an extent, in the order to measure them. None, if the object's graph can move or resize it. */
function stillParts({ parts, moves }: Unit, changed: ReadonlySet<string>): Operation[] {
  const isResized = ({ node, table }: Operation): boolean =>
    node.shape.definition.extent?.settings.some(
      (name) => node.sources.has(name) || changed.has(`${table} ${node.id}.inputs.${name}`),
    ) ?? false;
  const lateness = ({ node }: Operation): number => Number(node.shape.definition.extent?.last ?? false);
  return moves || parts.some(isResized)
    ? []
    : parts.filter(({ node }) => node.shape.definition.extent).sort((a, b) => lateness(a) - lateness(b));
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

function treeOf(
  { instances }: SceneContents,
  parts: readonly Operation[][],
  description: SceneDescription,
): SceneryTree | undefined {
  const usual = parts.map((own) => reachOf(own, undefined, description));
  const items = instances.flatMap(({ object, x, y, angle, set }, index): Item[] => {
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
  const objects = items.map(({ index }) => description.objects[instances[index].object].id);
  return items.length > 0 ? buildTree(items, objects.join()) : undefined;
}

const objectsAmong = once((instances: readonly PlacedInstance[]) => [
  ...new Set(instances.map(({ object }) => object)),
]);

export class Baker {
  private readonly trees = new Memory<SceneryTree | undefined>();

  bake(project: Project, description: SceneDescription, units: readonly Unit[], changed: ReadonlySet<string>): void {
    const parts = description.objects.map((_, object) => stillParts(units[object], changed));
    for (const scene of description.scenes) {
      const given = [
        scene.instances,
        project.binaries,
        project.settings.assets,
        ...objectsAmong(scene.instances).flatMap((object) => parts[object]),
      ];
      const tree = this.trees.recall(project, scene.id, given, () => treeOf(scene, parts, description));
      if (tree) scene.scenery = tree;
    }
  }
}
