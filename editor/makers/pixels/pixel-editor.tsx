// Draws on an image, a frame at a time or on the whole sheet. Each gesture is one step of the project's undo.
import '../makers.css';
import {
  BoxSelect,
  Circle,
  Columns2,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Grid2x2,
  Layers2,
  type LucideIcon,
  PaintBucket,
  Pencil,
  Pipette,
  RotateCw,
  Slash,
  Square,
  SquareAsterisk,
} from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { type Box, cropped, type Raster, wholeBox } from '../../../compiler/assets/raster.ts';
import { lookUp } from '../../../compiler/project/project.ts';
import { sameBytes } from '../../../compiler/bytes.ts';
import { isPaintedWith } from '../../assets/image-edits.ts';
import { rasterOf } from '../../assets/rasters.ts';
import { boxOfFrame, type Sheet } from '../../assets/sheets.ts';
import { NumberField, SizeField } from '../../fields/typed-field.tsx';
import { currentProject, transact } from '../../project/store.ts';
import { IconButton } from '../../shell/controls.tsx';
import { ARROWS, isInField } from '../../shell/keys.ts';
import { FrameStrip } from './frame-strip.tsx';
import { Palette } from './palette.tsx';
import { PixelCanvas } from './pixel-canvas.tsx';
import { laid, lift, moved, type PixelTool, turned, useKit, type Work } from './pixel-tools.ts';
import { drawingIn, layingOut } from './sheet-edits.ts';

const TOOLS: readonly [key: string, tool: PixelTool, name: string, icon: LucideIcon][] = [
  ['b', 'pencil', 'Pencil', Pencil],
  ['e', 'eraser', 'Eraser', Eraser],
  ['g', 'fill', 'Fill', PaintBucket],
  ['l', 'line', 'Line', Slash],
  ['r', 'rectangle', 'Rectangle', Square],
  ['o', 'ellipse', 'Ellipse', Circle],
  ['m', 'select', 'Select', BoxSelect],
  ['i', 'pick', 'Pick colour', Pipette],
];
const MAX_NIB = 16;
const MAX_FRAME = 2048;

/** What was last copied, from any image, and where it lay. */
let copied: { pixels: Raster; box: Box } | undefined;

const bytesIn = ({ data }: Raster): Uint8Array => new Uint8Array(data.buffer);

function commandsFor(
  work: Work,
  apply: (work: Work) => void,
  step: (by: number) => void,
): Record<string, () => unknown> {
  const { raster, selection = wholeBox(raster) } = work;
  const copy = (): unknown => (copied = { pixels: lift(work).pixels, box: selection });
  const clear = (): void => apply({ raster: lift(work).under });
  const paste = (): void => {
    if (!copied) return;
    apply(
      laid(
        { pixels: copied.pixels, under: raster },
        copied.box[0] < raster.width && copied.box[1] < raster.height ? copied.box : [0, 0],
      ),
    );
    useKit.setState({ tool: 'select' });
  };
  return {
    ...Object.fromEntries(TOOLS.map(([key, tool]) => [key, () => useKit.setState({ tool })])),
    ...Object.fromEntries(
      Array.from(ARROWS, ([key, by]) => [key, () => (work.selection ? apply(moved(work, by)) : step(by[0]))]),
    ),
    ...{
      x: () => apply(turned(work, 'across')),
      y: () => apply(turned(work, 'down')),
      z: () => apply(turned(work, 'clockwise')),
    },
    ...{
      Delete: () => work.selection && clear(),
      Backspace: () => work.selection && clear(),
      Escape: () => apply({ raster }),
    },
    ...{
      'Ctrl+a': () => apply({ raster, selection: wholeBox(raster) }),
      'Ctrl+c': copy,
      'Ctrl+x': () => (copy(), clear()),
      'Ctrl+v': paste,
    },
  };
}

function Workbench({ sheet, whole, bytes }: { sheet: Sheet; whole: Raster; bytes: Uint8Array }): ReactNode {
  const kit = useKit();
  const panel = useRef<HTMLDivElement>(null);
  // It opens from a menu or a tab, and the next key is meant for a tool.
  useEffect(() => panel.current?.querySelector<HTMLElement>('[role=application]')?.focus(), []);
  const [[wanted, setFrame], [isWhole, setWhole]] = [
    useState(0),
    useState(sheet.cuts !== undefined && sheet.animations.length === 0),
  ];
  // Undo ends a selection that has been moved, since its pixels are no longer there.
  const [kept, setKept] = useState<{ bytes?: Uint8Array; place: string; work: Work }>();
  const frame = Math.min(wanted, sheet.frames - 1);
  const box = isWhole ? wholeBox(whole) : boxOfFrame(sheet, frame);
  const last = kept?.place === String(box) ? kept.work : undefined;
  const work =
    last && kept?.bytes === bytes
      ? last
      : { raster: isWhole ? whole : cropped(whole, box), selection: last?.lifted ? undefined : last?.selection };
  const isTiles =
    isPaintedWith(currentProject(), sheet.id) ||
    (!sheet.cuts && sheet.columns < sheet.frames && sheet.animations.length === 0);
  const skins = [frame - 1, frame + 1].map((other) =>
    kit.showsOnion && !isWhole && !isTiles && other >= 0 && other < sheet.frames
      ? cropped(whole, boxOfFrame(sheet, other))
      : undefined,
  );
  const apply = (next: Work): void => {
    if (!sameBytes(bytesIn(next.raster), bytesIn(work.raster)))
      transact('Draw', drawingIn(sheet, whole, box, next.raster));
    const { settings, binaries } = currentProject();
    setKept({ bytes: binaries[settings.assets[sheet.id].file], place: String(box), work: next });
  };
  const choose = (next: number): void => {
    setFrame(next);
    setWhole(false);
  };
  const commands = commandsFor(work, apply, (by) => choose((frame + by + sheet.frames) % sheet.frames));
  const onKeyDown = (event: KeyboardEvent): void => {
    const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = isInField(event.target)
      ? undefined
      : lookUp(commands, event.ctrlKey || event.metaKey ? `Ctrl+${name}` : name);
    if (command) event.preventDefault();
    command?.();
  };
  const toggle = (key: 'isFilled' | 'mirrors' | 'showsOnion', label: string, icon: LucideIcon): ReactNode => (
    <IconButton icon={icon} label={label} pressed={kit[key]} onClick={() => useKit.setState({ [key]: !kit[key] })} />
  );
  const resize = (size: [number, number]): unknown =>
    transact(
      'Resize frames',
      layingOut(
        sheet,
        whole,
        Array.from({ length: sheet.frames }, (_, n) => n),
        size,
      ),
    );
  const isEven = isWhole && !sheet.cuts && !sheet.margin && !sheet.spacing;
  return (
    <div ref={panel} className="panel pixel-editor" onKeyDown={onKeyDown}>
      <div className="toolbar" role="toolbar" aria-label="Drawing tools">
        {TOOLS.map(([key, tool, name, icon]) => (
          <IconButton
            key={key}
            icon={icon}
            label={`${name} (${key.toUpperCase()})`}
            pressed={kit.tool === tool}
            onClick={commands[key]}
          />
        ))}
        <span className="parting" />
        <span className="line" title="Pixels across the pencil, the eraser and lines">
          <span className="hint">Nib</span>
          <NumberField
            label="Nib"
            whole
            min={1}
            max={MAX_NIB}
            value={kit.size}
            onChange={(size) => useKit.setState({ size })}
          />
        </span>
        {toggle('isFilled', 'Filled shapes', SquareAsterisk)}
        {toggle('mirrors', 'Mirror what is drawn', Columns2)}
        <span className="parting" />
        <IconButton icon={FlipVertical2} label="Flip across (X)" onClick={commands.x} />
        <IconButton icon={FlipHorizontal2} label="Flip down (Y)" onClick={commands.y} />
        <IconButton icon={RotateCw} label="Rotate (Z)" onClick={commands.z} />
        <span className="parting" />
        {toggle('showsOnion', 'Onion skin', Layers2)}
        <IconButton
          icon={Grid2x2}
          label="Whole sheet"
          pressed={isWhole}
          disabled={sheet.frames === 1}
          onClick={() => setWhole(!isWhole)}
        />
        <span className="grow" />
        {!sheet.cuts && (
          <span className="line" title="The size of every frame. What lies beyond a smaller one is cut off.">
            <span className="hint">Size</span>
            <SizeField label="Canvas" max={MAX_FRAME} value={[sheet.frameWidth, sheet.frameHeight]} onChange={resize} />
          </span>
        )}
      </div>
      <div className="panel-body">
        <PixelCanvas
          key={String(box.slice(2))}
          work={work}
          skins={skins}
          cell={isEven ? [sheet.frameWidth, sheet.frameHeight] : undefined}
          onDone={apply}
        />
        <Palette raster={whole} />
      </div>
      <FrameStrip sheet={sheet} whole={whole} frame={frame} onChoose={choose} />
    </div>
  );
}

export function PixelEditor({ sheet, bytes }: { sheet: Sheet; bytes: Uint8Array }): ReactNode {
  const whole = rasterOf(sheet, bytes);
  return whole ? (
    <Workbench sheet={sheet} whole={whole} bytes={bytes} />
  ) : (
    <p className="nothing-here">
      The pixels of {sheet.name} have not been read. If this stays, the browser cannot decode its file: choose “Replace
      from a file…” in its menu.
    </p>
  );
}
