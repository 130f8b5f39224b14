// About the size that an export would have, worked out when the designer rests.
import { create } from 'zustand';
import { estimateExport } from '../../compiler/export/cargo.ts';
import type { SizeRow } from '../../runtime/meter/figures.ts';
import { useCompiled } from '../project/compiled.ts';
import { compilePlain } from '../project/compiling.ts';
import { fetchChunks } from '../storage/installed.ts';

const REST_MS = 1500;

export const useExportSize = create<{ size?: readonly SizeRow[] }>(() => ({}));

export function followExportSize(): void {
  let timer = 0;
  const measure = async (): Promise<void> => {
    const { lastGood, goodProject } = useCompiled.getState();
    const build = goodProject && compilePlain(goodProject).build;
    // With no size, the meter shows none. The preview says why a chunk cannot be had.
    const size =
      build &&
      (await fetchChunks()
        .then((chunks) => estimateExport(build, chunks))
        .catch(() => undefined));
    if (useCompiled.getState().lastGood === lastGood) useExportSize.setState({ size });
  };
  useCompiled.subscribe(({ lastGood }, before) => {
    if (lastGood === before.lastGood) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => void measure(), REST_MS);
  });
}
