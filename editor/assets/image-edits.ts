// Changes to an image's record.
import { namesIn } from '../../compiler/check/check-name.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import type { FrameRecord, ImageAsset } from '../../compiler/project/asset-schema.ts';
import { type Project, scenesOf } from '../../compiler/project/project.ts';
import { imagesOf } from '../../compiler/project/tiles.ts';
import { type Edit, editProject, inTurn, Refusal, setOrClear } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { withSteps } from './frame-lists.ts';

type Change = (image: ImageAsset) => void;

export function editImage(id: string, change: Change): Edit {
  return editProject(({ settings }) => {
    const asset = settings.assets[id];
    if (asset.kind === 'image') change(asset);
  });
}

/** `key` joins the steps of one gesture. */
export function changeImage(label: string, id: string, change: Change, key?: symbol): void {
  transact(label, editImage(id, change), key);
}

/** Changes one frame's shape, or with no `frame` that of the whole sheet. `undefined` takes a value away. */
export function shapeFrame(id: string, frame: number | undefined, changes: FrameRecord): Edit {
  return editImage(id, (image) => {
    if (frame === undefined) return Object.assign(image, changes);
    const own = Object.entries({ ...image.frames?.[frame], ...changes }).filter(([, value]) => value !== undefined);
    const frames = Object.entries<FrameRecord>({ ...image.frames, [frame]: Object.fromEntries(own) });
    const kept = frames.filter(([, shape]) => Object.values(shape).some(Boolean));
    return (image.frames = kept.length > 0 ? Object.fromEntries(kept) : undefined);
  });
}

/** `change` renames a point or an animation. The nodes that name it follow, unless another image still has that name. */
export function renameInImage(id: string, kind: 'point' | 'animation', from: string, to: string, change: Change): Edit {
  const follow = editProject((draft, project) => {
    for (const graph of namesIn(project, kind).includes(from) ? [] : Object.values(project.graphs)) {
      for (const [node, { set = {} }] of Object.entries(graph.nodes)) {
        const named = Object.keys(set).filter(
          (input) => set[input] === from && shapeOf(project, graph, node)?.inputs[input]?.names === kind,
        );
        for (const input of named) setOrClear(draft.graphs[graph.id].nodes[node], input, to);
      }
    }
  });
  return inTurn(editImage(id, change), follow);
}

/** Gives frames a new size. A pivot, a hit box or an outline that would lie outside them goes. */
export function cutImage(image: ImageAsset, [width, height]: [number, number]): void {
  const isOutside = ([x, y, across = 0, down = 0]: readonly number[] = [0, 0]): boolean =>
    x + across > width || y + down > height;
  image.grid = [width, height];
  delete image.cuts;
  for (const shape of [image, ...Object.values(image.frames ?? {})]) {
    for (const key of ['pivot', 'hitBox'] as const) if (isOutside(shape[key])) delete shape[key];
    if (shape.outline?.some((corner) => isOutside(corner))) delete shape.outline;
  }
}

export function isPaintedWith(project: Project, id: string): boolean {
  return scenesOf(project).some(({ layers }) =>
    Object.values(layers).some(({ tiles }) => tiles && imagesOf(tiles).includes(id)),
  );
}

/**
 * `order` gives for each frame the number that it had, or NONE for a new one. Shapes, animations and terrains follow.
 * Painted tiles go by their numbers, so a sheet of those can only grow.
 */
export function renumberFrames(id: string, order: readonly number[]): Edit {
  return (project) => {
    if (
      isPaintedWith(project, id) &&
      order.some((was, frame) => was >= 0 && order.indexOf(was) === frame && was !== frame)
    )
      throw new Refusal('A scene is painted with these tiles, so they keep their places.');
    const moved = <T>(records: Readonly<Record<string, T>>): Record<string, T> =>
      Object.fromEntries(order.flatMap((was, frame) => (Object.hasOwn(records, was) ? [[frame, records[was]]] : [])));
    const { cuts, frames, terrains, animations } = project.settings.assets[id] as ImageAsset;
    const renumbered = animations?.map((animation) => {
      const steps = animation.frames.flatMap((was, step) =>
        order.includes(was) ? [{ step, frame: order.indexOf(was) }] : [],
      );
      return { ...animation, ...withSteps(animation, steps.length > 0 ? steps : [{ frame: 0 }]) };
    });
    return editImage(id, (image) =>
      Object.assign(image, {
        cuts: cuts && order.length > 0 ? order.map((was) => cuts[was]) : undefined,
        frames: frames && moved(frames),
        terrains: terrains?.map((terrain) => ({ ...terrain, joins: moved(terrain.joins) })),
        animations: renumbered,
      }),
    )(project);
  };
}
