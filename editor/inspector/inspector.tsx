// The inspector's panel. What it shows comes with the second stage.
import type { ReactNode } from 'react';
import { Loading, later } from '../shell/stages.tsx';

const Inspection = later('Inspection', Loading);

export function Inspector(): ReactNode {
  return (
    <section className="panel" aria-label="Inspector" data-stop>
      <Inspection />
    </section>
  );
}
