// What opens under a field while a formula is typed in it: completions, and what is wrong so far.
import './formula.css';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Assistant } from '../fields/typed-field.tsx';
import type { Completions } from './completion.ts';

const WIDTH = 360;
const HEIGHT = 240;

interface Advice {
  readonly field: HTMLInputElement;
  readonly completions?: Completions;
  readonly fault?: string;
  readonly place: number;
}

interface Adviser {
  readonly complete: (before: string, asked: boolean) => Completions | undefined;
  readonly faultIn: (text: string) => string | undefined;
}

function Popup({ id, advice, onPick }: { id: string; advice: Advice; onPick: (place: number) => void }): ReactNode {
  const { field, completions, fault, place } = advice;
  const { left, top, bottom } = field.getBoundingClientRect();
  const side = bottom + HEIGHT < innerHeight ? { top: bottom + 3 } : { bottom: innerHeight - top + 3 };
  return createPortal(
    <div
      className="completions"
      style={{ ...side, left: Math.min(left, innerWidth - WIDTH - 8), maxWidth: WIDTH, maxHeight: HEIGHT }}
      onMouseDown={(event) => event.preventDefault()}
    >
      {completions ? (
        <ul id={id} role="listbox" aria-label="Completions" tabIndex={0}>
          {completions.items.map(({ label, about }, index) => (
            <li
              key={label}
              id={`${id}-${index}`}
              ref={
                index === place
                  ? (row) => {
                      row?.scrollIntoView({ block: 'nearest' });
                    }
                  : undefined
              }
              role="option"
              aria-selected={index === place}
              onClick={() => onPick(index)}
            >
              {label} <span className="hint">{about}</span>
            </li>
          ))}
        </ul>
      ) : (
        <p className="failed" role="status">
          {fault}
        </p>
      )}
    </div>,
    document.body,
  );
}

export function useAssistant({ complete, faultIn }: Adviser): Assistant & { readonly popup: ReactNode } {
  const id = useId();
  const [advice, setAdvice] = useState<Advice>();
  const advise = (field: HTMLInputElement, asked = false): void => {
    const before = field.value.slice(0, field.selectionStart ?? undefined);
    const found = complete(before, asked);
    // A word that is whole needs no list, and Enter then ends the typing.
    const completions = !asked && found?.items[0].text === before.slice(found?.start) ? undefined : found;
    setAdvice({ field, completions, fault: faultIn(field.value), place: 0 });
  };
  const pick = (place: number): void => {
    if (!advice?.completions) return;
    const { field, completions } = advice;
    field.setSelectionRange(completions.start, field.selectionStart);
    // Unlike setting the value, this is heard as typing.
    document.execCommand('insertText', false, completions.items[place].text);
  };
  const onKey = (event: KeyboardEvent<HTMLInputElement>): boolean => {
    const count = advice?.completions?.items.length ?? 0;
    const by = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (event.key === ' ' && event.ctrlKey) advise(event.currentTarget, true);
    else if (!advice || count === 0) return false;
    else if (by !== undefined) setAdvice({ ...advice, place: (advice.place + by) % count });
    else if (event.key === 'Enter' || event.key === 'Tab') pick(advice.place);
    else if (event.key === 'Escape') setAdvice({ ...advice, completions: undefined });
    else return false;
    return true;
  };
  return {
    onKey,
    onType: advise,
    onLeave: () => setAdvice(undefined),
    attributes: {
      'aria-autocomplete': 'list',
      ...(advice?.completions && { 'aria-controls': id, 'aria-activedescendant': `${id}-${advice.place}` }),
    },
    popup: advice && (advice.completions ?? advice.fault) && <Popup id={id} advice={advice} onPick={pick} />,
  };
}
