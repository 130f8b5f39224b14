// A small picture of any asset, and a line of text in a font.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FontAsset } from '../../compiler/project/asset-schema.ts';
import { lookUp } from '../../compiler/project/project.ts';
import { decodeImage } from '../../runtime/browser/decode-image.ts';
import { useProject } from '../project/store.ts';
import { Frame, useSheet } from './frame.tsx';
import { wholeSheet } from './sheets.ts';
import { Waveform } from './waveform.tsx';

const SIZE = 80;

type Bitmap = NonNullable<FontAsset['bitmap']>;

function BitmapText({
  bitmap,
  bytes,
  text,
  size,
}: {
  bitmap: Bitmap;
  bytes: Uint8Array;
  text: string;
  size: number;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const glyphs = Array.from(text).flatMap((letter) =>
    bitmap.glyphs.filter(([code]) => code === letter.codePointAt(0)).slice(-1),
  );
  const width = Math.max(
    1,
    glyphs.reduce((sum, glyph) => sum + glyph[7], 0),
  );
  useEffect(() => {
    const write = (image: HTMLImageElement): void => {
      const context = canvas.current?.getContext('2d');
      let pen = 0;
      context?.reset();
      for (const [, x, y, across, down, left, top, advance] of glyphs) {
        context?.drawImage(image, x, y, across, down, pen + left, top, across, down);
        pen += advance;
      }
    };
    decodeImage(bytes, '').then(write, () => undefined);
  });
  return (
    <canvas
      ref={canvas}
      className="bitmap-text"
      width={width}
      height={bitmap.lineHeight}
      style={{ width: (width * size) / bitmap.size }}
    />
  );
}

let families = 0;

export function FontSample({
  asset,
  bytes,
  text,
  size,
}: {
  asset: FontAsset;
  bytes: Uint8Array;
  text: string;
  size: number;
}): ReactNode {
  const [family, setFamily] = useState<string>();
  const { bitmap } = asset;
  useEffect(() => {
    if (bitmap) return undefined;
    const face = new FontFace(`sample${families++}`, bytes.slice());
    document.fonts.add(face);
    face.load().then(
      () => setFamily(face.family),
      () => setFamily(undefined),
    );
    return () => void document.fonts.delete(face);
  }, [bitmap, bytes]);
  return bitmap ? (
    <BitmapText {...{ bitmap, bytes, text, size }} />
  ) : (
    <span style={{ fontFamily: family, fontSize: size }}>{text}</span>
  );
}

export function Thumbnail({ id }: { id: string }): ReactNode {
  const project = useProject();
  const [asset, sheet] = [lookUp(project.settings.assets, id), useSheet(project, id)];
  const bytes = lookUp(project.binaries, asset?.file);
  // One frame says more of a character, and the whole sheet of tiles or of an atlas.
  const isWhole =
    sheet &&
    sheet.frames > 4 &&
    sheet.width < 4 * sheet.height &&
    (sheet.cuts ? sheet.animations.length === 0 : sheet.columns < sheet.frames && sheet.frames > 24);
  return (
    <span className="thumbnail" aria-hidden>
      {sheet && <Frame sheet={isWhole ? wholeSheet(sheet) : sheet} frame={0} size={SIZE} />}
      {bytes && asset?.kind === 'sound' && <Waveform bytes={bytes} bars={24} />}
      {bytes && asset?.kind === 'font' && <FontSample asset={asset} bytes={bytes} text="Aa" size={32} />}
      {!bytes && <span className="failed">missing</span>}
    </span>
  );
}
