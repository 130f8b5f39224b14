// Sets the pivot, the hit box, the outline and the named points of a sheet's frames, by pointing at an enlarged one.
import { RotateCcw, Trash2 } from 'lucide-react';
import { type PointerEvent, type ReactNode, useRef, useState } from 'react';
import type { FrameRecord, ImageAsset } from '../../compiler/project/asset-schema.ts';
import { freeName } from '../../compiler/project/names.ts';
import { clamp, shapeOf } from '../../runtime/index.ts';
import { NameField, PairField } from '../fields/typed-field.tsx';
import { transact } from '../project/store.ts';
import { convexOf, cornersOf } from '../scene/guides.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { renameInImage, shapeFrame } from './image-edits.ts';
import { Frame } from './frame.tsx';
import type { Sheet } from './sheets.ts';

const SIZE = 224;
/** What the pointer sets. A named point goes by its name after a mark that tells it from these. */
const PIVOT = 'pivot';
const HIT_BOX = 'hit box';
const OUTLINE = 'outline';
const POINT = 'point ';
/** CSS pixels from a corner at which it is taken hold of. */
const GRIP = 12;

type Point = [x: number, y: number];

export function FrameShape({ asset, sheet, frame }: { asset: ImageAsset; sheet: Sheet; frame: number }): ReactNode {
  const [wantsAlone, setAlone] = useState<boolean>();
  const whole = shapeOf(sheet, frame);
  const { hitBox: ownBox, pivot: ownPivot, shapes = [] } = asset.frames?.[frame] ?? {};
  // A frame that has a size or a shape of its own is the one that is meant.
  const alone =
    wantsAlone ??
    (whole.width !== sheet.shape.width ||
      whole.height !== sheet.shape.height ||
      (ownBox ?? ownPivot) !== undefined ||
      shapes.length > 0);
  const [tool, setTool] = useState(HIT_BOX);
  const drag = useRef<{ from: Point; gesture: symbol; others: Point[] }>(undefined);
  const { pivot, hitBox, points } = alone ? shapeOf(sheet, frame) : sheet.shape;
  const own: FrameRecord = (alone ? asset.frames?.[frame] : asset) ?? {};
  // As `Frame` enlarges it.
  const fit = (SIZE * 2) / Math.max(whole.width, whole.height);
  const zoom = (fit > 1 ? Math.floor(fit) : fit) / 2;

  const set = (changes: FrameRecord, key?: symbol): unknown =>
    transact('Edit frames', shapeFrame(sheet.id, alone ? frame : undefined, changes), key);
  // A frame that has an outline of its own, as a slope has, is the only one that is meant.
  const outlined = alone || asset.frames?.[frame]?.outline ? frame : undefined;
  const outline = convexOf(asset.frames?.[frame]?.outline ?? asset.outline ?? []);
  const setOutline = (corners?: Point[], key?: symbol): unknown =>
    transact('Edit outline', shapeFrame(sheet.id, outlined, { outline: corners, shapes: undefined }), key);
  const corners =
    outline.length > 0 ? outline : cornersOf(hitBox.x, hitBox.y, hitBox.x + hitBox.width, hitBox.y + hitBox.height);
  const setPoint = (name: string, at: Point, key?: symbol): unknown =>
    set({ points: { ...own.points, [name]: at } }, key);
  /** In the sheet and in every frame. With no new name, it is removed. */
  const renamePoint = (name: string, next = ''): void => {
    const rename = (image: ImageAsset): void => {
      for (const shape of [image, ...Object.values(image.frames ?? {})]) {
        const entries = Object.entries(shape.points ?? {}).flatMap(([key, at]) =>
          key !== name ? [[key, at]] : next ? [[next, at]] : [],
        );
        shape.points = entries.length > 0 ? (Object.fromEntries(entries) as FrameRecord['points']) : undefined;
      }
    };
    transact('Edit point', renameInImage(sheet.id, 'point', name, next || name, rename));
  };
  const addPoint = (): void => {
    const name = freeName('point', points);
    setPoint(name, [Math.round(pivot.x), Math.round(pivot.y)]);
    setTool(POINT + name);
  };

  const follow = (event: PointerEvent<SVGSVGElement>): void => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const at: Point = [
      clamp(Math.round((event.clientX - left) / zoom), 0, whole.width),
      clamp(Math.round((event.clientY - top) / zoom), 0, whole.height),
    ];
    if (event.type === 'pointerdown') {
      event.currentTarget.setPointerCapture(event.pointerId);
      const away = ([x, y]: Point): number =>
        Math.hypot(event.clientX - left - x * zoom, event.clientY - top - y * zoom);
      const held = corners.filter((corner) => away(corner) < GRIP).sort((a, b) => away(a) - away(b))[0];
      drag.current = { from: at, gesture: Symbol('shape'), others: corners.filter((corner) => corner !== held) };
    }
    if (!drag.current || event.buttons === 0) return;
    const { from, gesture, others } = drag.current;
    const [width, height] = [Math.abs(at[0] - from[0]), Math.abs(at[1] - from[1])];
    if (tool === PIVOT) set({ pivot: at }, gesture);
    else if (tool === OUTLINE) {
      const shape = convexOf([...others, at]);
      if (shape.length > 0) setOutline(shape, gesture);
    } else if (tool !== HIT_BOX) setPoint(tool.slice(POINT.length), at, gesture);
    else if (width * height > 0)
      set({ hitBox: [Math.min(at[0], from[0]), Math.min(at[1], from[1]), width, height] }, gesture);
  };

  const pick = (name: string, label: string): ReactNode => (
    <input
      type="radio"
      name="shape"
      aria-label={`Point at the ${label}`}
      checked={tool === name}
      onChange={() => setTool(name)}
    />
  );
  const reset = (key: 'pivot' | 'hitBox', label: string): ReactNode =>
    own[key] && <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={() => set({ [key]: undefined })} />;
  const { x, y, width, height } = hitBox;

  return (
    <div className="frame-shape">
      <div className="enlarged">
        <Frame sheet={sheet} frame={frame} size={SIZE} />
        <svg
          role="img"
          aria-label={`Frame ${frame}, enlarged`}
          viewBox={`0 0 ${whole.width} ${whole.height}`}
          width={whole.width * zoom}
          height={whole.height * zoom}
          onPointerDown={follow}
          onPointerMove={follow}
          onLostPointerCapture={() => (drag.current = undefined)}
        >
          <rect className="hit-box" {...hitBox} />
          {shapes.map((polygon, n) => (
            <polygon key={n} className="outline" points={polygon.join(' ')} />
          ))}
          {(tool === OUTLINE || outline.length > 0) && <polygon className="outline" points={corners.join(' ')} />}
          {tool === OUTLINE &&
            corners.map(([cx, cy]) => <circle key={`${cx} ${cy}`} className="outline" cx={cx} cy={cy} r={4 / zoom} />)}
          <path
            className="pivot"
            d={`M${pivot.x - 8 / zoom} ${pivot.y}h${16 / zoom}M${pivot.x} ${pivot.y - 8 / zoom}v${16 / zoom}`}
          />
          {points.map((point) => (
            <circle key={point.name} className="point" cx={point.x} cy={point.y} r={4 / zoom} />
          ))}
        </svg>
      </div>
      <div className="stack grow">
        {sheet.frames > 1 && (
          <Select
            label="Which frames"
            value={String(alone)}
            options={[
              ['false', 'For all frames'],
              ['true', `For frame ${frame} alone`],
            ]}
            onChange={(value) => setAlone(value === 'true')}
          />
        )}
        <div className="line" title="A Body of size 0 takes this box. Drag on the frame to draw it.">
          <label className="hit-box">{pick(HIT_BOX, HIT_BOX)} Hit box</label>
          <PairField
            patient
            label="Hit box"
            value={[x, y]}
            onChange={(at) => set({ hitBox: [...at, width, height] })}
          />
          <span className="hint">size</span>
          <PairField
            patient
            min={0}
            label="Hit box"
            parts={['width', 'height']}
            value={[width, height]}
            onChange={(size) => set({ hitBox: [x, y, ...size] })}
          />
          {reset('hitBox', HIT_BOX)}
        </div>
        <div className="line" title="The shape of a tile, and of a polygon Body that has no points of its own.">
          <label className="outline">{pick(OUTLINE, OUTLINE)} Outline</label>
          <span className="hint">
            {tool === OUTLINE
              ? 'Drag a corner, or outside to add one.'
              : outline.length > 0
                ? `${outline.length} corners`
                : shapes.length > 0
                  ? 'imported shapes'
                  : 'none'}
          </span>
          {(outlined === undefined ? asset : asset.frames?.[frame])?.outline && (
            <IconButton icon={RotateCcw} label="Reset outline" onClick={() => setOutline(undefined)} />
          )}
        </div>
        <div className="line" title="The point that lies on the instance, and that it turns around.">
          <label className="pivot">{pick(PIVOT, PIVOT)} Pivot</label>
          <PairField patient label="Pivot" value={[pivot.x, pivot.y]} onChange={(at) => set({ pivot: at })} />
          {reset('pivot', PIVOT)}
        </div>
        {points.map(({ name, ...at }) => (
          <div key={name} className="line">
            <label className="point">
              {pick(POINT + name, `point ${name}`)}
              <NameField
                label="Point name"
                value={name}
                onChange={(next) => {
                  const free = freeName(next.replace(/^__proto__$/, 'proto'), points);
                  renamePoint(name, free);
                  setTool(POINT + free);
                }}
              />
            </label>
            <PairField patient label={name} value={[at.x, at.y]} onChange={(next) => setPoint(name, next)} />
            <IconButton
              icon={Trash2}
              label={`Remove ${name}`}
              onClick={() => {
                renamePoint(name);
                setTool(HIT_BOX);
              }}
            />
          </div>
        ))}
        <button
          type="button"
          title="A place such as a muzzle or a hand, for Spawn, Child, Attach and Sprite Point."
          onClick={addPoint}
        >
          Add point
        </button>
      </div>
    </div>
  );
}
