// Rings the control that a cue is about, and says beside it what to do. It takes no clicks.
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { clamp } from '../../runtime/maths.ts';
import { activeCanvas } from '../graph/canvas.ts';
import { type Box, contains, type Point } from '../graph/geometry.ts';
import { nodesIn } from '../graph/sight.ts';
import { currentProject } from '../project/store.ts';
import type { Cue, Target } from './cues.ts';

/** Controls move as the graph is panned and panels are sized, with no event to tell of it. */
const LOOK_EVERY_MS = 100;
const SPOT = 28;
const RING_GAP = 4;
/** `letter` is half a letter's width. A control that is higher than `roomy` has its tip inside. */
const TIP = { gap: 12, height: 30, letter: 3.6, roomy: 140 };

interface Found {
  readonly at: Box;
  readonly to?: Box;
  readonly say: string;
  /** A dialog lies over all that was shown before it. */
  readonly isInDialog: boolean;
  readonly isInMenu: boolean;
}

function boxOn(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

function locateSpot([x, y]: Point): Box | undefined {
  const canvas = activeCanvas.current;
  const [project, spot] = [currentProject(), { x: x - SPOT / 2, y: y - SPOT / 2, width: SPOT, height: SPOT }];
  if (!canvas || !contains(canvas.sight(), spot) || nodesIn(project, project.graphs[canvas.graphId], spot).length > 0)
    return undefined;
  const [sight, screen] = [canvas.sight(), boxOn(canvas.element)];
  const zoom = screen.width / sight.width;
  return { ...spot, x: screen.x + (x - sight.x) * zoom - SPOT / 2, y: screen.y + (y - sight.y) * zoom - SPOT / 2 };
}

/** Each control is scrolled into sight once, so that the designer can still scroll away from it. */
const scrolledTo = new WeakSet<Element>();

function locate(target: Target): Box | undefined {
  const dialog = document.querySelector('dialog[open]');
  if (Array.isArray(target)) return dialog ? undefined : locateSpot(target);
  const element =
    typeof target === 'string'
      ? document.querySelector(target)
      : [...document.querySelectorAll(target.among ?? 'button, [role=menuitem]')].find(
          (one) => one.textContent.trim() === target.words,
        );
  if (!element || (dialog && !dialog.contains(element))) return undefined;
  const canvas = element.closest('.react-flow');
  if (canvas && element.closest('.react-flow__node'))
    return contains(boxOn(canvas), boxOn(element)) ? boxOn(element) : undefined;
  if (!scrolledTo.has(element)) element.scrollIntoView({ block: 'nearest' });
  scrolledTo.add(element);
  return boxOn(element);
}

function firstFound(cues: readonly Cue[]): Found | undefined {
  for (const cue of cues) {
    const [at, to] = [locate(cue.at), cue.to === undefined ? undefined : locate(cue.to)];
    const [isInDialog, isInMenu] = ['dialog[open]', '[role=menu]'].map(
      (popup) => document.querySelector(popup) !== null,
    );
    if (at && (to || !cue.to)) return { at, to, say: cue.say, isInDialog, isInMenu };
  }
  return undefined;
}

function middleOf({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

function Ring({ box: { x, y, width, height }, name }: { box: Box; name: string }): ReactNode {
  const style = { left: x - RING_GAP, top: y - RING_GAP, width: width + 2 * RING_GAP, height: height + 2 * RING_GAP };
  return (
    <div
      className="guide-ring"
      data-ring={name}
      data-round={Math.max(width, height) <= SPOT || undefined}
      style={style}
    />
  );
}

/** Where it hides neither its control's neighbours in a menu, nor a list that drops down, nor the node that a drag is from. */
function placeOfTip({ at, to, say, isInMenu }: Found): { left: number; top: number } {
  const half = TIP.letter * say.length + TIP.gap;
  const [x, y] = middleOf(at);
  if (isInMenu) return { left: at.x + at.width + TIP.gap + half, top: y - TIP.height / 2 };
  const [left, above] = [clamp(x, half, innerWidth - half), at.y - TIP.gap - TIP.height];
  if (at.height > TIP.roomy) return { left, top: at.y + 3 * TIP.gap };
  return { left, top: above > 0 && !to ? above : at.y + at.height + TIP.gap };
}

export function Pointer({ cues }: { cues: readonly Cue[] }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const [found, setFound] = useState<Found>();
  useLayoutEffect(() => {
    const look = (): void => {
      const next = firstFound(cues);
      setFound((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [cues]);
  useEffect(() => {
    layer.current?.togglePopover(false);
    layer.current?.togglePopover(true);
  }, [found?.isInDialog]);
  return (
    <div ref={layer} className="guide-pointer" popover="manual">
      {found?.to && (
        <svg aria-hidden>
          <path d={`M${middleOf(found.at).join()}L${middleOf(found.to).join()}`} />
        </svg>
      )}
      {found && <Ring box={found.at} name="at" />}
      {found?.to && <Ring box={found.to} name="to" />}
      {found && (
        <p className="guide-tip" role="status" style={placeOfTip(found)}>
          {found.say}
        </p>
      )}
    </div>
  );
}
