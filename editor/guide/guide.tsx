// The guide to a first game: a strip under the top bar with the present step, and a pointer at its control.
import './guide.css';
import { GraduationCap, PartyPopper, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useExported } from '../export/exported.ts';
import { openHelp } from '../help/opening.ts';
import { homeAddress } from '../home/addresses.ts';
import { play } from '../preview/link.ts';
import { usePreview } from '../preview/state.ts';
import { useProject } from '../project/store.ts';
import { IconButton } from '../shell/controls.tsx';
import { notify } from '../shell/notices.ts';
import { openTabs, sameView, useViews } from '../shell/views.ts';
import { opening } from './cues.ts';
import { madeIn } from './made.ts';
import { Pointer } from './pointer.tsx';
import { pass, resumeGuide, showGuide, useGuide } from './progress.ts';
import { EXPORT_STEP, type Step, stepsFor } from './steps.ts';

function close(): void {
  showGuide(false);
  notify('info', 'The menu under the project’s name brings the guide back.');
}

/** Passes the step when the preview, or an export, does what it asks. */
function useNoticing({ title, isPlayed }: Step): void {
  useEffect(() => {
    if (title === EXPORT_STEP) return useExported.subscribe(() => pass(title));
    return isPlayed && usePreview.subscribe(({ moment }) => moment && isPlayed(moment) && pass(title));
  }, [title, isPlayed]);
}

function Present({ step, place, all }: { step: Step; place: number; all: number }): ReactNode {
  const project = useProject();
  const { shown } = openTabs(project, useViews());
  const { title, text, view, cues, isOptional, playsAfresh } = step;
  useNoticing(step);
  useEffect(() => {
    if (playsAfresh) play({ kind: 'restart' });
  }, [playsAfresh]);
  return (
    <>
      <GraduationCap size={22} aria-hidden />
      <div className="guide-place">
        <span className="hint">
          Step {place + 1} of {all}
        </span>
        <progress aria-label="Steps done" value={place} max={all} />
      </div>
      <p className="grow" aria-live="polite">
        <strong>{title}</strong> {text}
      </p>
      {isOptional && (
        <button type="button" onClick={() => pass(title)}>
          Skip
        </button>
      )}
      <Pointer cues={!view || sameView(view, shown) ? cues : opening(view, shown, project.graphs[view.id])} />
    </>
  );
}

function Finished(): ReactNode {
  return (
    <>
      <PartyPopper size={22} aria-hidden />
      <p className="grow" aria-live="polite">
        <strong>You have made a game</strong> It is among your downloads. Next, paint a larger level with Tiles, add an
        enemy from the recipes, or take one of <a href={homeAddress()}>the examples</a> apart.
      </p>
      <button type="button" onClick={() => openHelp('recipes')}>
        Show the recipes
      </button>
    </>
  );
}

function Strip(): ReactNode {
  const passed = useGuide((progress) => progress.passed);
  const project = useProject();
  const steps = useMemo(() => {
    const made = madeIn(project);
    return made && stepsFor(made);
  }, [project]);
  if (passed.includes(EXPORT_STEP)) return <Finished />;
  if (!steps) return <p className="grow">The guide needs a player in a scene. Add them, or undo their removal.</p>;
  const place = steps.findIndex(({ isDone, title }) => !isDone && !passed.includes(title));
  return <Present step={steps[place]} place={place} all={steps.length} />;
}

export function Guide(): ReactNode {
  const isShown = useGuide((progress) => progress.isShown);
  useEffect(resumeGuide, []);
  return (
    isShown && (
      <aside className="guide" aria-label="Guide">
        <Strip />
        <IconButton icon={X} label="Close the guide" onClick={close} />
      </aside>
    )
  );
}
