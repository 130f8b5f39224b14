// A line of text in one of the project's fonts.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FontAsset } from '../../compiler/project/asset-schema.ts';
import { decodeImage } from '../../runtime/browser/decode-image.ts';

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
