// Imports an Aseprite file as a sheet of its frames, with its tags as animations.
import { sheetOfFrames } from '../../assets/packing.ts';
import { encodePng } from '../../assets/raster.ts';
import { checkSize } from '../images/checking.ts';
import { checkRoomFor, framesIn } from '../images/plain-images.ts';
import type { Facts, Job, SourceFile } from '../job.ts';
import { storeTimeline } from '../sheets/atlas.ts';
import { withoutExtension } from '../sources.ts';
import { readAseprite } from './aseprite-file.ts';
import { Flattener } from './flattening.ts';

export function importAseprite(job: Job, { path, bytes }: SourceFile): Facts {
  const file = readAseprite(job, bytes);
  const { size, frames, layers, tags, slices } = file;
  checkSize(...size);
  checkRoomFor(frames.length, size);
  const flattener = new Flattener(job, file);
  const { raster, ...cutting } = sheetOfFrames(frames.map((frame) => flattener.draw(frame)));
  const draft = { kind: 'image' as const, name: withoutExtension(path), source: job.sourceAt(path), ...cutting };
  const durations = frames.map(({ duration }) => duration);
  const [id, told] = storeTimeline(job, draft, encodePng(raster), { durations, tags, slices });
  const cels = frames.flatMap((frame) => frame.cels);
  return {
    width: size[0],
    height: size[1],
    colorDepth: file.depth,
    frames: framesIn(job, id),
    ...told,
    layers: layers.length,
    hiddenLayers: layers.filter(({ isVisible }) => !isVisible).length,
    linkedCels: cels.filter(({ link }) => link !== undefined).length,
    tilemapCels: cels.filter(({ content }) => content?.tiles).length,
  };
}
