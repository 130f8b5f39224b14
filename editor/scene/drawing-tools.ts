// Draws solid shapes and paths, a click for each point.
import { convexParts } from '../../compiler/assets/convex.ts';
import { openedOf } from '../../compiler/flatten/open.ts';
import { newId } from '../../compiler/project/ids.ts';
import { lookUp, objectsOf } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import type { Point } from '../graph/geometry.ts';
import { addNode } from '../graph/node-edits.ts';
import { makeRoom } from '../graph/placing.ts';
import { type Edit, editGraph, inTurn, Refusal, setOrClear } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { select } from '../shell/views.ts';
import { addObject } from '../tree/tree-edits.ts';
import { partsOf } from './part-settings.ts';
import { BODY, CURVE } from './figures.ts';
import { cornersOf, inGuide, paired, PATH } from './guides.ts';
import { areaAround } from './lens.ts';
import { guidesAt, type Placed } from './placed.ts';
import { minus, snapped } from './points.ts';
import { editInstances, placeInstances } from './scene-edits.ts';
import type { Drag, Pointing, Sight } from './sight.ts';
import { SELECT, setTool, snapSizeOf, type Tool } from './tools.ts';

const SOLID = 'Solid shape';
/** CSS pixels from the first or the last point, within which a click ends the drawing. */
const REACH = 6;

type DrawingTool = Tool & { kind: 'shape' | 'path' };

function crossesItself(points: readonly Point[]): boolean {
  const edges = points.map((to, n) => [points.at(n - 1) ?? to, to]);
  const sideOf = ([a, b]: Point[], [x, y]: Point): number => (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
  const parts = (edge: Point[], other: Point[]): boolean => sideOf(edge, other[0]) * sideOf(edge, other[1]) < 0;
  return edges.some((edge) => edges.some((other) => parts(edge, other) && parts(other, edge)));
}

/** A Body is convex, so a shape with dents becomes several instances. Their ids are added to `ids`. */
export function addingShape(
  sceneId: string,
  layer: string | undefined,
  points: readonly Point[],
  ids: string[] = [],
): Edit {
  return (project) => {
    if (crossesItself(points))
      throw new Refusal('The edges of a shape cannot cross. Click its corners in order, around it.');
    const pieces = convexParts(points).map(paired);
    if (pieces.length === 0) throw new Refusal('A shape needs three points that are not in a line.');
    const known = objectsOf(project).find(
      (graph) => graph.name.startsWith(SOLID) && partsOf(graph, BODY, {}).length > 0,
    );
    const [object, body] = [known?.id ?? newId(), (known && partsOf(known, BODY, {})[0].node) ?? newId()];
    const giveBody = editGraph(object, (graph) => {
      graph.nodes = { [body]: { type: BODY, at: [520, 60], set: { kind: 'solid', shape: 'polygon' } } };
    });
    const instances = pieces.map((piece): [string, Instance] => {
      const at = snapped(areaAround(piece).middle, 1);
      ids.push(newId());
      return [
        ids[ids.length - 1],
        { object, layer, at, set: { [`${body}.points`]: piece.map((corner) => minus(corner, at)) } },
      ];
    });
    return inTurn(
      ...(known ? [] : [addObject(object, SOLID), giveBody]),
      placeInstances(sceneId, Object.fromEntries(instances)),
    )(project);
  };
}

function settingCurve(sceneId: string, placed: Placed, curve: string, points: readonly Point[]): Edit {
  const key = `${curve}.points`;
  const guide = guidesAt(placed).find((one) => one.key === key);
  if (!guide) throw new Refusal('The points of this Curve come from a wire. Remove that to draw them.');
  const own = points.map((point) => inGuide(guide, point).map((lane) => Number(lane.toFixed(2)) + 0));
  return editInstances(sceneId, [placed.id], (draft) => setOrClear(draft, key, own));
}

/** With no Follow Path, it draws the Curve. An object that has neither gets a Follow Path, which is off for its other instances. */
export function settingPath(sceneId: string, placed: Placed, points: readonly Point[]): Edit {
  const { id, instance, at } = placed;
  return (project) => {
    const object = lookUp(project.graphs, instance.object);
    if (!object || points.length === 0) return project;
    const opened = openedOf(project, object);
    const part = partsOf(opened, PATH, {}).at(0);
    const curve = partsOf(opened, CURVE, instance.set).find((setting) => setting('enabled'))?.node;
    if (!part && curve !== undefined) return settingCurve(sceneId, placed, curve, points)(project);
    const node = part?.node ?? newId();
    const add = inTurn(
      addNode(object.id, node, { type: PATH, at: [40, 60], set: { enabled: false } }),
      makeRoom(object.id, node),
    );
    const set = editInstances(sceneId, [id], (draft) => {
      setOrClear(
        draft,
        `${node}.path`,
        points.map((point) => minus(point, at)),
      );
      setOrClear(draft, `${node}.enabled`, part?.('enabled') ? undefined : true);
    });
    return (part ? set : inTurn(add, set))(project);
  };
}

export function finishDrawing({ scene, layer, shift, selected }: Sight, { kind, points }: DrawingTool): void {
  const ids: string[] = [];
  if (kind === 'path' && selected.length === 1) transact('Draw path', settingPath(scene.id, selected[0], points));
  else if (
    points.length > 0 &&
    transact(
      'Draw shape',
      addingShape(
        scene.id,
        layer,
        points.map((point) => minus(point, shift)),
        ids,
      ),
    )
  )
    select(ids);
  setTool(kind === 'shape' ? { kind, points: [] } : SELECT);
}

export function pointFor({ scene }: Sight, { point, free }: Pointing): Point {
  return snapped(point, snapSizeOf(scene, free));
}

/** A shape that begins with a drag is a box. */
export function pressDrawing(sight: Sight, at: Pointing, tool: DrawingTool): Drag {
  const [from, { kind, points }] = [pointFor(sight, at), tool];
  const ends = [points.at(-1), kind === 'shape' ? points.at(0) : undefined];
  if (ends.some((end) => end && Math.hypot(...minus(end, from)) * sight.lens.zoom <= REACH)) {
    finishDrawing(sight, tool);
    return {};
  }
  const drag: Drag = {
    move(to) {
      if (kind === 'shape' && points.length === 0) drag.box = [from, pointFor(sight, to)];
    },
    end() {
      const to = drag.box?.[1] ?? from;
      if (to[0] !== from[0] && to[1] !== from[1]) finishDrawing(sight, { kind, points: cornersOf(...from, ...to) });
      else setTool({ kind, points: [...points, from] });
    },
  };
  return drag;
}
