// The picture of a scene, which hands the pointer to the tool in hand, and pans and zooms.
import { type PointerEvent, type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Point } from '../graph/geometry.ts';
import { Working } from '../shell/controls.tsx';
import { takeKeys } from '../shell/keys.ts';
import { usePreferences } from '../shell/preferences.ts';
import { show } from '../shell/views.ts';
import { pressDrawing } from './drawing-tools.ts';
import { heldAt, isOnCameraTab, pressLink, pressPlace, pressSelect } from './instance-tools.ts';
import { look, throughLens, zoomed } from './lens.ts';
import { Easel } from './picture/easel.ts';
import { placedAt } from './placed.ts';
import { minus } from './points.ts';
import { dropOnScene } from './scene-drops.ts';
import type { Drag, Pointing, Sight } from './sight.ts';
import { usePaint } from './tiles/stamps.ts';
import { pressTiles } from './tiles/tile-tools.ts';
import { isTileTool } from './tools.ts';

/** CSS pixels that the pointer must move before a press becomes a drag. */
const DRAG_THRESHOLD = 3;

function press(sight: Sight, at: Pointing, copies: boolean): Drag {
  const { tool } = sight;
  if (isTileTool(tool)) return pressTiles(sight, at, tool.kind);
  if (tool.kind === 'place') return pressPlace(sight, at, tool.object);
  if (tool.kind === 'link') return pressLink(sight, at, tool);
  return 'points' in tool ? pressDrawing(sight, at, tool) : pressSelect(sight, at, copies);
}

function cursorAt(sight: Sight, point: Point): string {
  if (sight.tool.kind !== 'select') return 'crosshair';
  const held = heldAt(sight, point);
  if (held && 'side' in held && held.side)
    return ['nesw', held.side[0] === 0 ? 'ns' : 'ew', 'nwse'][held.side[0] * held.side[1] + 1] + '-resize';
  return held || isOnCameraTab(sight, point) ? 'grab' : '';
}

function onCanvas({
  clientX,
  clientY,
  currentTarget,
}: Pick<PointerEvent, 'clientX' | 'clientY' | 'currentTarget'>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function SceneCanvas({ sight, box }: { sight: Sight; box: RefObject<HTMLDivElement | null> }): ReactNode {
  const { scene, lens, tool } = sight;
  const canvas = useRef<HTMLCanvasElement>(null);
  const easel = useRef<Easel>(undefined);
  const held = useRef<{ from: Point; hasMoved: boolean; pans?: Sight['lens'] }>(undefined);
  const isSpaceDown = useRef(false);
  const [isLoading, setLoading] = useState(true);
  useLayoutEffect(() => {
    const made = (easel.current = new Easel(canvas.current as HTMLCanvasElement));
    void made.settled.then(() => setLoading(false));
    return () => made.close();
  }, []);
  useLayoutEffect(() => {
    Object.assign(easel.current ?? {}, { sight });
    easel.current?.redraw();
  }, [sight]);
  useEffect(() => {
    const stops = [usePreferences, usePaint].map((store) => store.subscribe(() => easel.current?.redraw()));
    // A pinch on a touchpad would otherwise zoom the page too.
    const listening = new AbortController();
    canvas.current?.addEventListener('wheel', (event) => event.preventDefault(), {
      signal: listening.signal,
      passive: false,
    });
    return () => [...stops, () => listening.abort()].forEach((stop) => stop());
  }, []);

  const pointing = (event: PointerEvent): Pointing => ({
    point: throughLens(lens, onCanvas(event)),
    shift: event.shiftKey,
    free: event.altKey,
  });
  const update = (change: Partial<Pick<Easel, 'hover' | 'drag'>>, overlayOnly = false): void => {
    Object.assign(easel.current ?? {}, change);
    easel.current?.redraw(overlayOnly);
  };
  const release = (how: 'end' | 'cancel'): void => {
    const drag = easel.current?.drag;
    held.current = undefined;
    update({ drag: undefined });
    drag?.[how]?.();
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (held.current) return;
    const pans = event.button !== 0 || isSpaceDown.current;
    event.currentTarget.setPointerCapture(event.pointerId);
    look(scene.id, { lens });
    held.current = { from: onCanvas(event), hasMoved: isTileTool(tool), pans: pans ? lens : undefined };
    update({ drag: pans ? undefined : press(sight, pointing(event), event.ctrlKey || event.metaKey) });
  };
  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    const [hover, hold] = [pointing(event), held.current];
    update({ hover }, !hold && tool.kind !== 'place');
    if (!hold)
      return void (event.currentTarget.style.cursor = isSpaceDown.current ? 'grab' : cursorAt(sight, hover.point));
    const [x, y] = minus(onCanvas(event), hold.from);
    hold.hasMoved ||= Math.hypot(x, y) > DRAG_THRESHOLD;
    if (hold.pans) look(scene.id, { lens: { ...hold.pans, x: hold.pans.x + x, y: hold.pans.y + y } });
    else if (hold.hasMoved) easel.current?.drag?.move?.(hover);
  };
  return (
    <div ref={box} className="scene-picture">
      {isLoading && <Working label="Loading the scene" />}
      <canvas
        ref={canvas}
        aria-label={`Scene ${scene.name}`}
        aria-busy
        tabIndex={0}
        onPointerEnter={takeKeys}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerLeave={() => update({ hover: undefined }, tool.kind !== 'place')}
        onPointerUp={() => release('end')}
        onLostPointerCapture={() => release('end')}
        onContextMenu={(event) => event.preventDefault()}
        onDoubleClick={(event) => {
          const point = throughLens(lens, onCanvas(event));
          const hit = tool.kind === 'select' && !heldAt(sight, point) && placedAt(sight.placed, point);
          if (isOnCameraTab(sight, point)) look(scene.id, { camera: undefined });
          else if (hit && hit.instance.object in sight.project.graphs) show({ kind: 'graph', id: hit.instance.object });
        }}
        onWheel={(event) =>
          look(scene.id, { lens: zoomed(lens, onCanvas(event), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500))) })
        }
        onKeyDown={(event) => {
          if (event.key === ' ') isSpaceDown.current = true;
          if (!held.current) return;
          // No key may change the scene under a drag.
          event.stopPropagation();
          if (event.key === 'Escape') release('cancel');
        }}
        onKeyUp={({ key }) => key === ' ' && (isSpaceDown.current = false)}
        onBlur={() => (isSpaceDown.current = false)}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => dropOnScene(scene.id, event, minus(throughLens(lens, onCanvas(event)), sight.shift))}
      />
    </div>
  );
}
