// Writes what the pixel editor has done into an image's file.
import { MAX_IMAGE_SIZE } from '../../../compiler/assets/measure.ts';
import { blankRaster, type Box, copyBox, encodePng, type Raster, wholeBox } from '../../../compiler/assets/raster.ts';
import type { ImageAsset } from '../../../compiler/project/asset-schema.ts';
import type { Pair } from '../../../compiler/project/schema-terms.ts';
import { renumberFrames } from '../../assets/image-edits.ts';
import { rememberRaster } from '../../assets/rasters.ts';
import { boxOfFrame, type Sheet } from '../../assets/sheets.ts';
import { type Edit, inTurn, Refusal } from '../../project/edit.ts';
import { rewrite } from '../asset-files.ts';
import { copyOf } from './drawing.ts';

/** A texture that has been drawn on no longer follows its recipe. */
function writing({ id }: Sheet, raster: Raster, changes?: Partial<ImageAsset>): Edit {
  const bytes = encodePng(raster);
  rememberRaster(bytes, raster);
  return rewrite(id, bytes, { ...changes, recipe: undefined });
}

export function drawingIn(sheet: Sheet, whole: Raster, [x, y]: Box, part: Raster): Edit {
  const raster = copyOf(whole);
  copyBox(part, wholeBox(part), raster, x, y);
  return writing(sheet, raster);
}

/**
 * Lays a grid's frames out anew. `order` gives for each the number that it had, or NONE for a clear one. A single row
 * stays one while it fits. A frame that is given a new size keeps its top left corner.
 */
export function layingOut(
  sheet: Sheet,
  whole: Raster,
  order: readonly number[],
  grid: Pair = [sheet.frameWidth, sheet.frameHeight],
): Edit {
  return (project) => {
    const columns = Math.min(
      sheet.columns === sheet.frames ? order.length : sheet.columns,
      Math.floor(MAX_IMAGE_SIZE / grid[0]),
    );
    const height = Math.ceil(order.length / columns) * grid[1];
    if (!(height <= MAX_IMAGE_SIZE))
      throw new Refusal(`An image may be ${MAX_IMAGE_SIZE} pixels wide or tall at most.`);
    const raster = blankRaster(columns * grid[0], height);
    order.forEach((was, frame) => {
      const [x, y, width, down] = boxOfFrame(sheet, was);
      if (was >= 0)
        copyBox(
          whole,
          [x, y, Math.min(width, grid[0]), Math.min(down, grid[1])],
          raster,
          (frame % columns) * grid[0],
          Math.floor(frame / columns) * grid[1],
        );
    });
    return inTurn(
      renumberFrames(sheet.id, order),
      writing(sheet, raster, { grid, margin: undefined, spacing: undefined }),
    )(project);
  };
}
