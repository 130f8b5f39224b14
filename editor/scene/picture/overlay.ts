// Draws what only the designer sees over a scene: the camera's frame, paths, shapes, links, the selection and its grips.
import { layersOf, lookUp } from '../../../compiler/project/project.ts';
import type { Point } from '../../graph/geometry.ts';
import { usePreferences } from '../../shell/preferences.ts';
import { pointFor } from '../drawing-tools.ts';
import { cornersOf, inScene } from '../guides.ts';
import { CAMERA_TAB, handlesIn } from '../instance-tools.ts';
import { throughLens } from '../lens.ts';
import { cornersOfPlaced, guidesAt, type Placed } from '../placed.ts';
import { degreesTo, plus, turned } from '../points.ts';
import type { Drag, Pointing, Sight } from '../sight.ts';
import { frameAround, gripsOf, onFrame } from '../transforms.ts';
import { pathOf, Pen } from './pen.ts';
import { drawSolids, drawTileMarks } from './tile-overlay.ts';

/** Instances in view that are given their names, at most. */
const MAX_NAMED = 60;

function drawFrames(pen: Pen, { scene, lens, room, camera: { middle, size } }: Sight): void {
  const outside = pathOf(cornersOf(...throughLens(lens, [0, 0]), ...throughLens(lens, room)), true);
  outside.rect(0, 0, ...scene.size);
  pen.fill(outside, '--deep', '99');
  const corner = plus(middle, [-size[0] / 2, -size[1] / 2]);
  const tab = new Path2D();
  tab.roundRect(...corner, CAMERA_TAB[0] / pen.zoom, -CAMERA_TAB[1] / pen.zoom, 3 / pen.zoom);
  pen.context.setLineDash([5 / pen.zoom]);
  pen.stroke(pathOf(cornersOf(...corner, ...plus(corner, size)), true), '--ink', 1);
  pen.context.setLineDash([]);
  pen.fill(tab, '--deep', 'd0');
  pen.write('Camera', corner, [6, -4], '--faint');
}

function drawLink(pen: Pen, from: Point, to: Point): void {
  const barb = (side: number): Point => plus(to, turned([-9 / pen.zoom, (side * 4) / pen.zoom], degreesTo(from, to)));
  pen.stroke(pathOf([from, to, barb(1), barb(-1), to]), '--instance');
}

function drawInstances(pen: Pen, { project, scene, placed, selected, lens, room }: Sight, showsSolids: boolean): void {
  const [layers, chosen] = [layersOf(scene), new Set(selected)];
  const [from, to] = [throughLens(lens, [0, 0]), throughLens(lens, room)];
  const isInView = ({ at, figure: { size } }: Placed): boolean =>
    [0, 1].every((axis) => at[axis] + size[0] + size[1] > from[axis] && at[axis] - size[0] - size[1] < to[axis]);
  const byId = new Map<unknown, Placed>(selected.length > 0 ? placed.map((one) => [one.id, one]) : []);
  const lines = { path: new Path2D(), outline: new Path2D(), box: new Path2D() };
  const unseen: Placed[] = [];
  for (const one of placed) {
    const isUnseen = one.figure.pieces.length === 0;
    if (layers[one.layer]?.[1].hidden && !showsSolids && !chosen.has(one)) continue;
    const showsBodies = (showsSolids || isUnseen || chosen.has(one)) && isInView(one);
    if (showsBodies || one.guides.some(({ kind }) => kind === 'path'))
      for (const guide of guidesAt(one))
        if (guide.kind === 'path' || showsBodies)
          lines[guide.kind].addPath(pathOf(guide.line.map((point) => inScene(guide, point))));
    if (isUnseen && showsBodies) unseen.push(one);
    if (chosen.has(one) && showsBodies) lines.box.addPath(pathOf(cornersOfPlaced(one), true));
    if (chosen.size === 0) continue;
    for (const other of Object.values(one.instance.set ?? {})
      .flat()
      .flatMap((value) => byId.get(value) ?? []))
      if (chosen.has(one) || chosen.has(other)) drawLink(pen, one.at, other.at);
  }
  Object.assign(pen.context, { fillStyle: `${pen.colour('--good')}20` }).fill(lines.outline);
  pen.stroke(lines.box, '--accent');
  pen.stroke(lines.outline, '--good');
  pen.stroke(lines.path, '--vector');
  for (const { at, instance, guides } of unseen) {
    if (guides.length === 0) pen.dot(at, 4, '--instance');
    const name = instance.name ?? lookUp(project.graphs, instance.object)?.name ?? 'Missing object';
    if (unseen.length <= MAX_NAMED && (instance.name || guides.length === 0)) pen.write(name, at, [8, 4], '--ink');
  }
}

function drawGrips(pen: Pen, sight: Sight): void {
  const { selected, lens } = sight;
  for (const { at, side } of gripsOf(selected, lens.zoom)) {
    if (!side) pen.stroke(pathOf([onFrame(frameAround(selected), [0, -1]), at]), '--accent', 1);
    pen.dot(at, side ? 3 : 4, '--accent', '--ink', side !== undefined);
  }
  for (const { guide, at, adds } of handlesIn(sight)) {
    const ink = guide.kind === 'path' ? '--vector' : '--good';
    pen.dot(at, adds ? 3 : 5, ink, adds ? '--deep' : ink);
  }
}

export function drawOverlay(context: CanvasRenderingContext2D, sight: Sight, hover?: Pointing, drag?: Drag): void {
  const {
    lens: { x, y, zoom },
    tool,
    selected,
    placed,
  } = sight;
  const { sceneGrid, sceneSolids } = usePreferences.getState();
  const pen = new Pen(context, zoom);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(zoom, 0, 0, zoom, x, y);
  context.lineJoin = 'round';
  drawFrames(pen, sight);
  if (sceneSolids) drawSolids(pen, sight);
  drawTileMarks(pen, sight, sceneGrid, hover, drag);
  drawInstances(pen, sight, sceneSolids);
  if (tool.kind === 'select') drawGrips(pen, sight);
  const linking = tool.kind === 'link' && placed.find(({ id }) => id === tool.instance);
  if (linking && hover) drawLink(pen, linking.at, hover.point);
  if (tool.kind === 'shape' || tool.kind === 'path') {
    const ink = tool.kind === 'path' ? '--vector' : '--good';
    const points = [
      ...(tool.kind === 'path' ? selected.map(({ at }) => at) : []),
      ...tool.points,
      ...(hover ? [pointFor(sight, hover)] : []),
    ];
    pen.stroke(pathOf(points, tool.kind === 'shape'), ink);
    for (const point of points) pen.dot(point, 3, ink);
  }
  if (!drag?.box) return;
  const box = pathOf(cornersOf(...drag.box[0], ...drag.box[1]), true);
  pen.fill(box, '--accent', '28');
  pen.stroke(box, '--accent', 1);
}
