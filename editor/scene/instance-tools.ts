// What the pointer does to instances: select, move, turn, scale, place and link them, and drag their points.
import { lookUp } from '../../compiler/project/project.ts';
import type { Point } from '../graph/geometry.ts';
import { inTurn, setOrClear } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { select } from '../shell/views.ts';
import { snap } from './figures.ts';
import { convexOf, type Handle, handlesOf, inGuide } from './guides.ts';
import { look } from './lens.ts';
import { guidesAt, placedAt, placedWithin } from './placed.ts';
import { degreesTo, minus, plus, snapped, turned } from './points.ts';
import { copiesOf, editInstances, moveInstances, placeInstances, placing } from './scene-edits.ts';
import type { Drag, Pointing, Sight } from './sight.ts';
import { SELECT, setTool, snapSizeOf, type Tool } from './tools.ts';
import { frameAround, type Grip, gripsOf, onFrame, pivotOf, scaling, turning } from './transforms.ts';

/** CSS pixels from a handle at which it is taken hold of. */
const REACH = 8;
const TURN_STEP = 15;
/** CSS pixels, of the tab on the camera's frame. */
export const CAMERA_TAB: Point = [52, 16];

export function handlesIn({ selected, tool }: Sight): Handle[] {
  return selected.length === 1 && selected[0].isFree && tool.kind === 'select'
    ? guidesAt(selected[0]).flatMap(handlesOf)
    : [];
}

export function isOnCameraTab({ camera: { middle, size }, lens }: Sight, point: Point): boolean {
  const [x, y] = [0, 1].map((axis) => (point[axis] - middle[axis] + size[axis] / 2) * lens.zoom);
  return x >= 0 && x <= CAMERA_TAB[0] && y <= 0 && y >= -CAMERA_TAB[1];
}

/** A grip does not count within the selection, so that a small instance can still be moved. */
export function heldAt(sight: Sight, point: Point): Handle | Grip | undefined {
  const isNear = ({ at }: { at: Point }): boolean => Math.hypot(...minus(at, point)) * sight.lens.zoom <= REACH;
  const isWithin = placedWithin(sight.selected, point, point).length > 0;
  return (
    handlesIn(sight).findLast(isNear) ?? (isWithin ? undefined : gripsOf(sight.selected, sight.lens.zoom).find(isNear))
  );
}

function pressHandle(
  { scene, selected: [{ id, instance }] }: Sight,
  { shift }: Pointing,
  { guide, points, index, adds }: Handle,
): Drag {
  const gesture = Symbol('point');
  const [across, down] = instance.scale ?? [1, 1];
  const set = (next: Point[]): void => {
    // The guide shows a shape as it is scaled.
    const tidied = guide.kind === 'path' ? next : convexOf(next.map(([x, y]) => [x / across, y / down]));
    const edit = editInstances(scene.id, [id], (draft) => setOrClear(draft, guide.key ?? '', tidied));
    if (tidied.length > 0) transact(guide.kind === 'path' ? 'Edit path' : 'Edit shape', edit, gesture);
  };
  if (shift && !adds) {
    set(points.toSpliced(index, 1));
    return {};
  }
  return {
    move: ({ point, free }) =>
      set(points.with(index, snapped(inGuide(guide, point), snapSizeOf(scene, free || guide.kind === 'outline')))),
  };
}

function pressGrip({ scene, selected }: Sight, { point: from }: Pointing, { side }: Grip): Drag {
  const [frame, gesture] = [frameAround(selected), Symbol('transform')];
  const turn = ({ point, free }: Pointing): void => {
    const [pivot, step] = [pivotOf(selected), free ? 1 : TURN_STEP];
    const angle = Math.round((frame.angle + degreesTo(pivot, point) - degreesTo(pivot, from)) / step) * step;
    transact('Rotate', turning(scene.id, selected, angle - frame.angle), gesture);
  };
  if (!side) return { move: turn };
  return {
    move({ point, free, shift }) {
      const [moved, grid] = [turned(minus(point, from), -frame.angle), snapSizeOf(scene, free)];
      const shares = frame.size.map((length, axis) =>
        side[axis] === 0 || length === 0
          ? 1
          : Math.max(1, Math.round((length + moved[axis] * side[axis]) / grid)) * (grid / length),
      ) as Point;
      const isEven = side[0] * side[1] !== 0 && (!shift || selected.length > 1);
      const lead = shares[Math.abs(moved[0]) >= Math.abs(moved[1]) ? 0 : 1];
      transact(
        'Scale',
        scaling(scene.id, selected, onFrame(frame, [-side[0], -side[1]]), isEven ? [lead, lead] : shares),
        gesture,
      );
    },
  };
}

function pressNothing({ placed, selected }: Sight, { point: from, shift }: Pointing): Drag {
  const before = shift ? selected.map(({ id }) => id) : [];
  const drag: Drag = {
    move({ point }) {
      drag.box = [from, point];
      select([...new Set([...before, ...placedWithin(placed, from, point).map(({ id }) => id)])]);
    },
  };
  select(before);
  return drag;
}

/** With `copies`, dragging leaves the instances where they are and takes copies along. */
export function pressSelect(sight: Sight, at: Pointing, copies: boolean): Drag {
  const { scene, placed, selected, camera } = sight;
  const { point: from, shift } = at;
  const held = heldAt(sight, from);
  if (held) return 'guide' in held ? pressHandle(sight, at, held) : pressGrip(sight, at, held);
  if (isOnCameraTab(sight, from))
    return { move: ({ point }) => look(scene.id, { camera: plus(camera.middle, minus(point, from)) }) };
  const hit = placedAt(placed, from);
  if (!hit) return pressNothing(sight, at);
  const wasSelected = selected.includes(hit);
  const chosen = shift
    ? wasSelected
      ? selected.filter((one) => one !== hit)
      : [...selected, hit]
    : wasSelected
      ? selected
      : [hit];
  const gesture = Symbol('move');
  let moving = chosen.filter(({ isFree }) => isFree).map(({ id, instance }) => [id, instance] as const);
  let hasCopied = !copies;
  select(chosen.map(({ id }) => id));
  return {
    move({ point, free }) {
      const made = hasCopied ? {} : copiesOf(currentProject(), scene, moving, [0, 0]);
      if (!hasCopied) select((moving = Object.entries(made)).map(([id]) => id));
      hasCopied = true;
      const by = minus(
        snap(plus(hit.instance.at, minus(point, from)), hit.figure, snapSizeOf(scene, free)),
        hit.instance.at,
      );
      const move = moveInstances(scene.id, new Map(moving.map(([id, instance]) => [id, plus(instance.at, by)])));
      transact(copies ? 'Duplicate' : 'Move', inTurn(placeInstances(scene.id, made), move), gesture);
    },
  };
}

export function pressPlace({ project, scene, shift }: Sight, { point, free }: Pointing, object: string): Drag {
  if (lookUp(project.graphs, object)) transact('Place', placing(scene.id, object, minus(point, shift), free));
  return {};
}

export function pressLink(
  { scene, placed }: Sight,
  { point }: Pointing,
  { instance, key, isList }: Tool & { kind: 'link' },
): Drag {
  const hit = placedAt(placed, point);
  if (!hit) return {};
  const list = [lookUp(lookUp(scene.instances, instance)?.set, key) ?? []].flat();
  const value = isList ? (list.includes(hit.id) ? list.filter((id) => id !== hit.id) : [...list, hit.id]) : hit.id;
  transact(
    'Pick instance',
    editInstances(scene.id, [instance], (draft) => setOrClear(draft, key, value)),
  );
  if (!isList) setTool(SELECT);
  return {};
}
