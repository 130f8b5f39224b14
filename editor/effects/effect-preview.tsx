// The live picture of the effect that is open.
import './effects.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Graph, Project } from '../../compiler/project/project.ts';
import { choicesFor } from '../fields/choices.ts';
import { Select, Working } from '../shell/controls.tsx';
import { whenReachable } from '../shell/fetching.ts';
import { useAwaited } from '../shell/use-awaited.ts';
import type { EffectStage } from './effect-stage.ts';

const FRAME_MS = 40;

/** There is one, since a browser gives a page only a few renderers. */
let staging: Promise<EffectStage> | undefined;

async function fetchStage(): Promise<EffectStage> {
  staging ??= whenReachable(() => import('./effect-stage.ts')).then((loaded) => loaded.EffectStage.create());
  try {
    return await staging;
  } catch (error) {
    staging = undefined;
    throw error;
  }
}

function hasMargin({ nodes }: Graph): boolean {
  return Object.values(nodes).some(({ type, set }) => type === 'shader/output' && Boolean(set?.margin));
}

export function EffectPreview({ project, graph }: { project: Project; graph: Graph }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const { value: stage, failure } = useAwaited(fetchStage);
  const [sample, setSample] = useState<string>(hasMargin(graph) ? 'sprite' : 'scene');
  const [fault, setFault] = useState('');
  useEffect(() => {
    if (!stage) return undefined;
    const draw = (): unknown =>
      document.hidden || setFault(stage.draw(project, graph, sample, performance.now() / 1000));
    holder.current?.replaceChildren(stage.canvas);
    draw();
    const timer = setInterval(draw, FRAME_MS);
    return () => clearInterval(timer);
  }, [stage, project, graph, sample]);
  const images = choicesFor(project, graph, { type: 'image' }).map(({ value, name }): [string, string] => [
    value,
    `on ${name}`,
  ]);
  return (
    <section className="effect-preview" aria-label="Preview of the effect">
      <div ref={holder} />
      {!stage && !failure && <Working label="Loading the preview" />}
      {failure && <p className="failed">The effect cannot be drawn here: {failure}</p>}
      <Select
        label="Sample"
        value={sample}
        options={[['sprite', 'on a sprite'], ['scene', 'on a scene'], ...images]}
        onChange={setSample}
      />
      {fault && <p className="hint">{fault}</p>}
    </section>
  );
}
