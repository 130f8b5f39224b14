// The commands of the scene view. Its keys, its toolbar and the inspector all take theirs from here.
import type { KeyboardEvent } from 'react';
import { lookUp } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import type { Point } from '../graph/geometry.ts';
import { transact } from '../project/store.ts';
import { ARROWS, isInField } from '../shell/keys.ts';
import { select, show } from '../shell/views.ts';
import { finishDrawing } from './drawing-tools.ts';
import { tilesOf } from './layer-edits.ts';
import { areaAround, lensOn, look, zoomed } from './lens.ts';
import { cornersOfPlaced, type Placed } from './placed.ts';
import { plus } from './points.ts';
import { copiesOf, moveInstances, placeInstances, removeInstances } from './scene-edits.ts';
import type { Sight } from './sight.ts';
import { type Turn, turnPaint } from './tiles/stamps.ts';
import { isTileTool, SELECT, setTool, tileSizeOf, type Tool } from './tools.ts';
import { mirroring, turning } from './transforms.ts';

/** What the commands that change instances need to know. */
export type Selection = Pick<Sight, 'project' | 'scene' | 'selected'>;

export const TOOL_KEYS: Readonly<Record<string, Tool>> = {
  v: SELECT,
  b: { kind: 'brush' },
  r: { kind: 'rectangle' },
  g: { kind: 'fill' },
  e: { kind: 'erase' },
  i: { kind: 'pick' },
  s: { kind: 'shape', points: [] },
  p: { kind: 'path', points: [] },
};
const TURN_KEYS: Readonly<Record<string, Turn>> = { x: 'across', y: 'down', z: 'clockwise' };
const ZOOM_STEP = Math.SQRT2;
/** CSS pixels that an arrow key moves the view by. */
const PAN_STEP = 64;

/** The instances that were last copied, from any scene. */
let copied: readonly (readonly [string, Instance])[] = [];

const entriesOf = (selected: readonly Placed[]): [string, Instance][] =>
  selected.map(({ id, instance }) => [id, instance]);

function addCopies(label: string, { project, scene }: Selection, originals: typeof copied, by: Point): void {
  const copies = copiesOf(
    project,
    scene,
    originals.filter(([, { object }]) => lookUp(project.graphs, object)),
    by,
  );
  if (transact(label, placeInstances(scene.id, copies))) select(Object.keys(copies));
}

export function duplicate(selection: Selection): void {
  addCopies('Duplicate', selection, entriesOf(selection.selected), [tileSizeOf(selection.scene), 0]);
}

export function turnSelected({ scene, selected }: Selection, turn: Turn): void {
  if (selected.length === 0) return;
  if (turn === 'clockwise') transact('Rotate', turning(scene.id, selected, 90));
  else transact('Flip', mirroring(scene.id, selected, turn === 'across' ? 0 : 1));
}

/** The selection, or with none the whole scene. */
export function fitInView({ scene, selected, room }: Sight): void {
  const corners = selected.length > 0 ? selected.flatMap(cornersOfPlaced) : [[0, 0] as Point, scene.size];
  look(scene.id, { lens: lensOn(room, areaAround(corners), 4) });
}

export function zoomBy({ scene, lens, room }: Sight, by: number): void {
  look(scene.id, { lens: zoomed(lens, [room[0] / 2, room[1] / 2], by) });
}

/** With nothing selected, it moves the view. */
function nudge({ scene, selected, lens }: Sight, [x, y]: Point, isLong: boolean): void {
  const by = isLong ? tileSizeOf(scene) : 1;
  const places = new Map(selected.map(({ id, instance }) => [id, plus(instance.at, [x * by, y * by])]));
  if (places.size > 0) transact('Move', moveInstances(scene.id, places), 'nudge');
  else look(scene.id, { lens: { ...lens, x: lens.x - x * PAN_STEP, y: lens.y - y * PAN_STEP } });
}

function commandsFor(sight: Sight, isOnCanvas: boolean): Readonly<Record<string, (() => unknown) | undefined>> {
  const { scene, selected, placed, tool } = sight;
  const drawing = 'points' in tool && tool.points.length > 0 ? tool : undefined;
  const remove = (label: string): unknown =>
    transact(
      label,
      removeInstances(
        scene.id,
        selected.map(({ id }) => id),
      ),
    );
  const copy = (): unknown => selected.length > 0 && (copied = entriesOf(selected));
  const back = (): unknown =>
    drawing ? setTool({ ...drawing, points: drawing.points.slice(0, -1) }) : remove('Remove');
  const open = (): unknown => selected.length === 1 && show({ kind: 'graph', id: selected[0].instance.object });
  return {
    Delete: back,
    Backspace: back,
    Enter: drawing ? () => finishDrawing(sight, drawing) : isOnCanvas ? open : undefined,
    Escape: () => (tool.kind === 'select' ? select([]) : setTool(drawing ? { ...drawing, points: [] } : SELECT)),
    'Ctrl+a': () => select(placed.flatMap(({ id, isFree }) => (isFree ? [id] : []))),
    'Ctrl+d': () => duplicate(sight),
    'Ctrl+c': copy,
    'Ctrl+x': () => copy() && remove('Cut'),
    // Copies go where their originals were, or beside them if those are still there.
    'Ctrl+v': () =>
      addCopies('Paste', sight, copied, [
        copied.some(([id, one]) => lookUp(scene.instances, id) === one) ? tileSizeOf(scene) : 0,
        0,
      ]),
    f: () => fitInView(sight),
    '+': () => zoomBy(sight, ZOOM_STEP),
    '=': () => zoomBy(sight, ZOOM_STEP),
    '-': () => zoomBy(sight, 1 / ZOOM_STEP),
  };
}

export function onSceneKey(sight: Sight, event: KeyboardEvent): void {
  if ((isInField(event.target) && !(event.target as Element).matches('[type=radio]')) || event.altKey) return;
  const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const key = event.ctrlKey || event.metaKey ? `Ctrl+${name}` : name;
  const [arrow, tool, turn] = [
    isInField(event.target) ? undefined : ARROWS.get(key),
    lookUp(TOOL_KEYS, key),
    lookUp(TURN_KEYS, key),
  ];
  const command = lookUp(commandsFor(sight, event.target instanceof HTMLCanvasElement), key);
  if (arrow) nudge(sight, arrow, event.shiftKey);
  else if (tool && (tool.kind !== 'path' || sight.selected.length === 1)) setTool(tool);
  else if (turn && isTileTool(sight.tool)) turnPaint(tilesOf(sight.scene, sight.layer), turn);
  else if (turn) turnSelected(sight, turn);
  else if (command) command();
  else return;
  event.preventDefault();
}
