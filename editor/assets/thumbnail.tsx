// A small picture of any asset.
import type { ReactNode } from 'react';
import { lookUp } from '../../compiler/project/project.ts';
import { useProject } from '../project/store.ts';
import { FontSample } from './font-sample.tsx';
import { Frame, useSheet } from './frame.tsx';
import { wholeSheet } from './sheets.ts';
import { Waveform } from './waveform.tsx';

const SIZE = 80;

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
