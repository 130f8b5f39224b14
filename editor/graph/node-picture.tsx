// The picture under a node's ports: an input's keys, an image's frames, a sound's wave, an easing's curve, or particles.
import type { ReactNode } from 'react';
import { controlsFor, waysOf } from '../../compiler/project/inputs.ts';
import { lookUp } from '../../compiler/project/project.ts';
import type { InputAction } from '../../compiler/project/schema.ts';
import { EASINGS } from '../../nodes/time/easings.ts';
import { isOnPad, nameOfControl } from '../../runtime/index.ts';
import { Frame, useSheet } from '../assets/frame.tsx';
import { Waveform } from '../assets/waveform.tsx';
import { ParticlePreview } from '../effects/particle-preview.tsx';
import { useProject } from '../project/store.ts';
import type { NodeLook } from './looks.ts';

const MAX_FRAMES = 4;
const CURVE_POINTS = 60;

/** The first key of each way, then a pad's control for a button, or one word for all of a pad's. */
function namesOf(action: InputAction, player: number): string[] {
  const ways = waysOf(action).map(({ written }) => controlsFor(player, written));
  if (ways.length === 1) return ways[0].map(nameOfControl);
  const keys = ways.flatMap((controls) => controls.find((control) => !isOnPad(control)) ?? []);
  return [...keys.map(nameOfControl), ...(ways.flat().some(isOnPad) ? ['pad'] : [])];
}

function Curve({ name }: { name: string }): ReactNode {
  const ease = lookUp(EASINGS, name);
  const points = Array.from(
    { length: CURVE_POINTS + 1 },
    (_, n) => `${(n / CURVE_POINTS) * 100},${31 - (ease?.(n / CURVE_POINTS) ?? 0) * 22}`,
  );
  return (
    <svg
      className="easing-curve"
      viewBox="0 0 100 40"
      preserveAspectRatio="none"
      role="img"
      aria-label={`The curve of ${name}`}
    >
      <path d="M0 9H100M0 31H100" />
      <polyline points={points.join(' ')} />
    </svg>
  );
}

export function NodePicture({ type, value: id, player = 1 }: NonNullable<NodeLook['picture']>): ReactNode {
  const project = useProject();
  const sheet = useSheet(project, id);
  const action = type === 'input' ? lookUp(project.settings.inputs, id) : undefined;
  const bytes = lookUp(project.binaries, lookUp(project.settings.assets, id)?.file);
  if (type === 'particles') return <ParticlePreview settings={id as string} />;
  if (type === 'easing') return <Curve name={id as string} />;
  if (action) return namesOf(action, player).map((name, index) => <kbd key={index}>{name}</kbd>);
  if (type === 'sound') return bytes && <Waveform bytes={bytes} bars={36} />;
  return (
    sheet &&
    Array.from({ length: Math.min(MAX_FRAMES, sheet.frames) }, (_, frame) => (
      <Frame key={frame} sheet={sheet} frame={frame} size={36} />
    ))
  );
}
