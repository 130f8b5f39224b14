// The enlarged picture that is drawn on, over its onion skins. The wheel zooms it, and the middle button pans.
import { type PointerEvent, type ReactNode, useRef, useState } from 'react';
import type { Raster } from '../../../compiler/assets/raster.ts';
import type { Pair } from '../../../compiler/project/schema-terms.ts';
import { type Lens, lensOn, throughLens, zoomed } from '../../scene/lens.ts';
import { takeKeys } from '../../shell/keys.ts';
import { useRoom } from '../../shell/room.ts';
import { RasterCanvas } from '../raster-canvas.tsx';
import { beginGesture, type Gesture, useKit, type Work } from './pixel-tools.ts';

/** CSS pixels along a pixel, from which lines are drawn between them. */
const MIN_GRID = 8;

interface Props {
  readonly work: Work;
  /** The frames before and after. */
  readonly skins: readonly (Raster | undefined)[];
  /** Of the frames, if it is a whole sheet with no gaps. */
  readonly cell?: Pair;
  readonly onDone: (work: Work) => void;
}

export function PixelCanvas({ work, skins, cell, onDone }: Props): ReactNode {
  const [box, room] = useRoom<HTMLDivElement>();
  const [[draft, setDraft], [chosen, setLens], [hover, setHover]] = [
    useState<Work>(),
    useState<Lens>(),
    useState<Pair>(),
  ];
  const held = useRef<{ gesture?: Gesture; last?: Work; from: Pair; lens: Lens }>(undefined);
  const { size, tool } = useKit();
  const { raster, selection } = draft ?? work;
  const area = { middle: [raster.width / 2, raster.height / 2] as Pair, size: [raster.width, raster.height] as Pair };
  const fit = lensOn(room, area).zoom;
  const lens = chosen ?? lensOn(room, area, fit > 1 ? Math.floor(fit) : fit);
  const [width, height] = area.size.map((length) => length * lens.zoom);

  const placeOf = ({
    clientX,
    clientY,
    currentTarget,
  }: Pick<PointerEvent, 'clientX' | 'clientY' | 'currentTarget'>): Pair => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const pixelOf = (event: PointerEvent): Pair => throughLens(lens, placeOf(event)).map(Math.floor) as Pair;
  const follow = (event: PointerEvent): void => {
    const [hold, [x, y]] = [held.current, placeOf(event)];
    setHover(pixelOf(event));
    if (hold?.gesture) setDraft((hold.last = hold.gesture(pixelOf(event), event.shiftKey)));
    else if (hold) setLens({ ...hold.lens, x: hold.lens.x + x - hold.from[0], y: hold.lens.y + y - hold.from[1] });
  };
  const press = (event: PointerEvent): void => {
    const kit = { ...useKit.getState(), ...(event.altKey && { tool: 'pick' as const }) };
    event.currentTarget.setPointerCapture(event.pointerId);
    held.current = {
      from: placeOf(event),
      lens,
      gesture: event.button === 1 ? undefined : beginGesture(work, kit, pixelOf(event), event.button === 2),
    };
    follow(event);
  };
  const release = (): void => {
    const done = held.current?.last;
    held.current = undefined;
    setDraft(undefined);
    if (done) onDone(done);
  };
  const lines = ([across, down]: Pair): string =>
    Array.from({ length: raster.width / across }, (_, n) => `M${n * across} 0V${raster.height}`).join('') +
    Array.from({ length: raster.height / down }, (_, n) => `M0 ${n * down}H${raster.width}`).join('');
  const nib = tool === 'pencil' || tool === 'eraser' || tool === 'line' ? size : 1;
  return (
    <div
      ref={box}
      className="pixel-canvas"
      role="application"
      aria-label="Pixels"
      tabIndex={0}
      onPointerEnter={takeKeys}
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={release}
      onLostPointerCapture={release}
      onPointerLeave={() => setHover(undefined)}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={(event) => setLens(zoomed(lens, placeOf(event), Math.exp(-event.deltaY / 400)))}
    >
      <div className="paper" style={{ left: lens.x, top: lens.y, width, height }}>
        {skins.map(
          (skin, n) =>
            skin && (
              <RasterCanvas
                key={n}
                className={n === 0 ? 'before' : 'after'}
                raster={skin}
                width={skin.width * lens.zoom}
                height={skin.height * lens.zoom}
              />
            ),
        )}
        <RasterCanvas raster={raster} width={width} height={height} />
        <svg viewBox={`0 0 ${raster.width} ${raster.height}`} aria-hidden>
          {lens.zoom >= MIN_GRID && <path className="fine" d={lines([1, 1])} />}
          {cell && <path d={lines(cell)} />}
          {selection && (
            <rect className="selection" x={selection[0]} y={selection[1]} width={selection[2]} height={selection[3]} />
          )}
          {hover && (
            <rect className="nib" x={hover[0] - (nib >> 1)} y={hover[1] - (nib >> 1)} width={nib} height={nib} />
          )}
        </svg>
      </div>
    </div>
  );
}
