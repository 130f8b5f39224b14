// The picture under a node's ports: an input's keys, an image's frames, or a sound's wave.
import type { ReactNode } from 'react';
import { lookUp } from '../../compiler/project/project.ts';
import type { PortType } from '../../nodes/ports.ts';
import { Frame, useSheet } from '../assets/frame.tsx';
import { Waveform } from '../assets/waveform.tsx';
import { useProject } from '../project/store.ts';
import { keyName, keysOf } from '../settings/key-names.ts';

const MAX_FRAMES = 4;

export function NodePicture({ type, id }: { type: PortType; id: unknown }): ReactNode {
  const project = useProject();
  const sheet = useSheet(project, id);
  const action = type === 'input' ? lookUp(project.settings.inputs, id) : undefined;
  const bytes = lookUp(project.binaries, lookUp(project.settings.assets, id)?.file);
  if (action) return keysOf(action).map((code, index) => <kbd key={`${code} ${index}`}>{keyName(code)}</kbd>);
  if (type === 'sound') return bytes && <Waveform bytes={bytes} bars={36} />;
  return (
    sheet &&
    Array.from({ length: Math.min(MAX_FRAMES, sheet.frames) }, (_, frame) => (
      <Frame key={frame} sheet={sheet} frame={frame} size={36} />
    ))
  );
}
