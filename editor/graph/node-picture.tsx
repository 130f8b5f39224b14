// The picture under a node's ports: an input's keys, an image's frames, or a sound's wave.
import type { ReactNode } from 'react';
import { controlsFor, waysOf } from '../../compiler/project/inputs.ts';
import { lookUp } from '../../compiler/project/project.ts';
import type { InputAction } from '../../compiler/project/schema.ts';
import type { PortType } from '../../nodes/ports.ts';
import { isOnPad, nameOfControl } from '../../runtime/index.ts';
import { Frame, useSheet } from '../assets/frame.tsx';
import { Waveform } from '../assets/waveform.tsx';
import { useProject } from '../project/store.ts';

const MAX_FRAMES = 4;

/** The first key of each way, then a pad's control for a button, or one word for all of a pad's. */
function namesOf(action: InputAction): string[] {
  const ways = waysOf(action).map(({ written }) => controlsFor(1, written));
  if (ways.length === 1) return ways[0].map(nameOfControl);
  const keys = ways.flatMap((controls) => controls.find((control) => !isOnPad(control)) ?? []);
  return [...keys.map(nameOfControl), ...(ways.flat().some(isOnPad) ? ['pad'] : [])];
}

export function NodePicture({ type, id }: { type: PortType; id: unknown }): ReactNode {
  const project = useProject();
  const sheet = useSheet(project, id);
  const action = type === 'input' ? lookUp(project.settings.inputs, id) : undefined;
  const bytes = lookUp(project.binaries, lookUp(project.settings.assets, id)?.file);
  if (action) return namesOf(action).map((name, index) => <kbd key={index}>{name}</kbd>);
  if (type === 'sound') return bytes && <Waveform bytes={bytes} bars={36} />;
  return (
    sheet &&
    Array.from({ length: Math.min(MAX_FRAMES, sheet.frames) }, (_, frame) => (
      <Frame key={frame} sheet={sheet} frame={frame} size={36} />
    ))
  );
}
