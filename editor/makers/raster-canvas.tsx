// Shows pixels, enlarged without blurring.
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Raster } from '../../compiler/assets/raster.ts';

/** `width` and `height` are CSS pixels. */
export function RasterCanvas({
  raster,
  width,
  height,
  className = '',
}: {
  raster: Raster;
  width: number;
  height: number;
  className?: string;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => canvas.current?.getContext('2d')?.putImageData(new ImageData(raster.data, raster.width), 0, 0),
    [raster],
  );
  return (
    <canvas
      ref={canvas}
      className={`raster ${className}`}
      width={raster.width}
      height={raster.height}
      style={{ width, height }}
    />
  );
}
