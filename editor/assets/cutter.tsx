// Cuts an image into frames: by a grid, by the gaps in it, or by hand. It shows the cuts, and a click picks one.
import { Trash2 } from 'lucide-react';
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Box } from '../../compiler/assets/raster.ts';
import type { CutRecord, ImageAsset } from '../../compiler/project/asset-schema.ts';
import { type Pair, writtenPair } from '../../compiler/project/schema-terms.ts';
import { clamp } from '../../runtime/index.ts';
import { NumberField, PairField, SizeField } from '../fields/typed-field.tsx';
import { currentProject, transact } from '../project/store.ts';
import { IconButton, Row } from '../shell/controls.tsx';
import { whenReachable } from '../shell/fetching.ts';
import { notify } from '../shell/notices.ts';
import { changeImage, cutImage, renumberFrames } from './image-edits.ts';
import { boxOfFrame, type Sheet } from './sheets.ts';

/** CSS pixels. */
const ROOM: Pair = [650, 260];
const MAX_OUTLINED = 5000;

interface Props {
  readonly asset: ImageAsset;
  readonly sheet: Sheet;
  readonly chosen: readonly number[];
  readonly onChoose: (frames: number[]) => void;
}

function setCuts({ id }: Sheet, cuts: CutRecord[]): void {
  changeImage('Cut image', id, (image) =>
    Object.assign(image, { cuts, grid: undefined, margin: undefined, spacing: undefined }),
  );
}

async function detect(sheet: Sheet, { file }: ImageAsset): Promise<void> {
  const [{ detectFrames }, { rasterOf }] = await whenReachable(() =>
    Promise.all([import('./detecting.ts'), import('./rasters.ts')]),
  );
  const raster = rasterOf(sheet, currentProject().binaries[file]);
  const found = raster && detectFrames(raster);
  if (!found) notify('info', 'No frames with gaps between them were found. Give the size of a frame.');
  else if ('cuts' in found) setCuts(sheet, found.cuts);
  else
    changeImage('Cut image', sheet.id, (image) =>
      cutImage(Object.assign(image, { margin: undefined, spacing: undefined }), found.grid),
    );
}

/** On a grid, a drag picks frames. Among free cuts, it makes one. */
function CutSheet({ asset, sheet, chosen, onChoose }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drag, setDrag] = useState<[from: Pair, to: Pair]>();
  const { width, height, picture } = sheet;
  const fit = Math.min(ROOM[0] / width, Math.max(ROOM[1] / height, 0.5), 6);
  const zoom = fit > 1 ? Math.floor(fit) : fit;
  useEffect(() => {
    canvas.current?.getContext('2d')?.reset();
    if (picture) canvas.current?.getContext('2d')?.drawImage(picture, 0, 0, width, height);
  }, [picture, width, height]);
  const all = Array.from({ length: sheet.frames }, (_, frame) => frame);
  const outline = (boxes: readonly Box[]): string =>
    boxes.map(([x, y, across, down]) => `M${x} ${y}h${across}v${down}h${-across}z`).join('');
  const dragged =
    drag &&
    ([0, 1, 0, 1].map((axis, n) =>
      n < 2 ? Math.min(drag[0][axis], drag[1][axis]) : Math.abs(drag[0][axis] - drag[1][axis]) + 1,
    ) as Box);
  const pixelAt = ({ clientX, clientY, currentTarget }: PointerEvent): Pair => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [
      clamp(Math.floor((clientX - left) / zoom), 0, width - 1),
      clamp(Math.floor((clientY - top) / zoom), 0, height - 1),
    ];
  };
  const finish = ({ shiftKey }: PointerEvent): void => {
    setDrag(undefined);
    if (!dragged) return;
    const meets = (box: Box): boolean =>
      [0, 1].every(
        (axis) => box[axis] < dragged[axis] + dragged[axis + 2] && dragged[axis] < box[axis] + box[axis + 2],
      );
    const met = all.filter((frame) => meets(boxOfFrame(sheet, frame)));
    const isUncut = !asset.grid && !asset.cuts;
    if (Math.min(dragged[2], dragged[3]) * zoom > 4 && (isUncut || (asset.cuts && met.length === 0))) {
      setCuts(sheet, [...(asset.cuts ?? []), { box: dragged }]);
      onChoose([asset.cuts?.length ?? 0]);
    } else if (met.length > 0) onChoose(shiftKey ? [...chosen, ...met] : met);
  };
  return (
    <div className="cut-sheet" tabIndex={0} role="group" aria-label="The whole image">
      <div
        style={{ width: width * zoom, height: height * zoom }}
        onPointerDown={(event) => (
          event.currentTarget.setPointerCapture(event.pointerId), setDrag([pixelAt(event), pixelAt(event)])
        )}
        onPointerMove={(event) => drag && setDrag([drag[0], pixelAt(event)])}
        onPointerUp={finish}
      >
        <canvas
          ref={canvas}
          width={width}
          height={height}
          style={{ imageRendering: zoom < 1 ? 'auto' : 'pixelated' }}
        />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
          <path className="cuts" d={outline(all.slice(0, MAX_OUTLINED).map((frame) => boxOfFrame(sheet, frame)))} />
          <path
            d={outline([
              ...(sheet.frames > 1 ? chosen.map((frame) => boxOfFrame(sheet, frame)) : []),
              ...(dragged ? [dragged] : []),
            ])}
          />
        </svg>
      </div>
    </div>
  );
}

function CutFields({ asset: { cuts = [] }, sheet, chosen: [frame] }: Props): ReactNode {
  const { box, name, size, at } = cuts[frame];
  const change = ([x, y, across, down]: Box): void =>
    setCuts(
      sheet,
      cuts.with(frame, {
        ...cuts[frame],
        ...(size && { at: [(at?.[0] ?? 0) + x - box[0], (at?.[1] ?? 0) + y - box[1]] }),
        box: [x, y, Math.min(across, sheet.width - x), Math.min(down, sheet.height - y)],
      }),
    );
  const remove = (): unknown =>
    transact('Remove frame', renumberFrames(sheet.id, [...cuts.keys()].toSpliced(frame, 1)));
  return (
    <Row label={`Frame ${frame}${name ? `: ${name}` : ''}`}>
      <NumberField
        label="Cut x"
        patient
        whole
        min={0}
        max={sheet.width - 1}
        value={box[0]}
        onChange={(x) => change([x, box[1], box[2], box[3]])}
      />
      <NumberField
        label="Cut y"
        patient
        whole
        min={0}
        max={sheet.height - 1}
        value={box[1]}
        onChange={(y) => change([box[0], y, box[2], box[3]])}
      />
      <span className="hint">size</span>
      <SizeField label="Cut" value={box.slice(2)} onChange={(next) => change([box[0], box[1], ...next])} />
      <IconButton icon={Trash2} label={`Remove frame ${frame}`} onClick={remove} />
    </Row>
  );
}

export function Cutter(props: Props): ReactNode {
  const { asset, sheet } = props;
  const { width, height, frames, frameWidth, frameHeight, columns } = sheet;
  const cut = (grid: Pair): void => changeImage('Cut image', sheet.id, (image) => cutImage(image, grid));
  const gap = (key: 'margin' | 'spacing', label: string): ReactNode => (
    <PairField
      patient
      whole
      min={0}
      max={Math.max(width, height)}
      label={label}
      value={asset[key] ?? [0, 0]}
      onChange={(next) =>
        changeImage('Cut image', sheet.id, (image) => (image[key] = writtenPair(next) === 0 ? undefined : next))
      }
    />
  );
  const side = Math.min(width, height);
  const squares = asset.grid || asset.cuts ? 0 : Math.max(width, height) / side;
  const last = boxOfFrame(sheet, frames - 1);
  const isUneven =
    asset.grid &&
    [width, height].some(
      (length, axis) =>
        length - last[axis] - last[axis + 2] > Math.max(asset.margin?.[axis] ?? 0, asset.spacing?.[axis] ?? 0),
    );
  return (
    <>
      <div className="ticks cutting">
        <span className="line">
          {asset.cuts ? 'Cut anew at' : 'Frame size'}
          <SizeField
            label="Frame"
            value={asset.grid ?? [frameWidth, frameHeight]}
            max={Math.max(width, height)}
            onChange={cut}
          />
        </span>
        {asset.grid && (
          <span className="line" title="Pixels left of and above the first frame">
            Margin {gap('margin', 'Margin')}
          </span>
        )}
        {asset.grid && (
          <span className="line" title="Pixels between frames">
            Spacing {gap('spacing', 'Spacing')}
          </span>
        )}
        <button type="button" title="Finds frames by the gaps between them" onClick={() => void detect(sheet, asset)}>
          Detect frames
        </button>
        {squares > 1 && Number.isInteger(squares) && (
          <button type="button" onClick={() => cut([side, side])}>
            Cut into {squares} frames of {side}×{side}
          </button>
        )}
      </div>
      <CutSheet {...props} />
      <p className="hint">
        {width}×{height} pixels,{' '}
        {asset.cuts
          ? `cut into ${frames} frames. Drag on an empty part to cut another.`
          : frames === 1
            ? 'one frame. For a sheet of frames or tiles, give the size of one, or drag around one.'
            : `cut into ${frames} frames, ${columns} across. Drag over several to pick them.`}
        {isUneven && ' The frames do not fill the image, so its right or bottom edge is left out.'}
      </p>
      {asset.cuts?.[props.chosen[0]] && <CutFields {...props} />}
    </>
  );
}
