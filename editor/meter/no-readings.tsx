// What a tab of the meter shows until the game has run.
import type { ReactNode } from 'react';
import { usePreview } from '../preview/state.ts';
import { useCompiled } from '../project/compiled.ts';
import { Working } from '../shell/controls.tsx';

export function NoReadings(): ReactNode {
  const isHeld = usePreview(({ held }) => held);
  const isBroken = useCompiled(({ lastGood, behind }) => !lastGood && !behind);
  if (isBroken)
    return <p className="nothing-here">This fills once the game runs. Mend the errors under Problems first.</p>;
  if (isHeld) return <p className="nothing-here">This fills once the game runs. Press Resume in the preview.</p>;
  return (
    <p className="nothing-here">
      <Working label="Waiting for the game" />
    </p>
  );
}
