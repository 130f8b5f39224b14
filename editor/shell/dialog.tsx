// The pieces that popups are made of.
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { closePopup, type ScreenPoint } from './popups.ts';

const LIST = { width: 340, maxHeight: 380 };
const MARGIN = 8;

/** For a list that opens at a point, and must stay on the screen. */
export function placeNear({ x, y }: ScreenPoint): CSSProperties {
  const top = Math.max(MARGIN, Math.min(y, innerHeight - LIST.maxHeight - MARGIN));
  return { ...LIST, left: Math.min(x, innerWidth - LIST.width - MARGIN), top };
}

export function nameOfKeys(keys: string): string {
  const isMac = /Mac|iP/.test(navigator.userAgent);
  return keys.replace('Ctrl', isMac ? 'Cmd' : 'Ctrl').replace('Arrow', '');
}

export function Keys({ keys }: { keys?: string }): ReactNode {
  return keys && <kbd>{nameOfKeys(keys)}</kbd>;
}

/** What is marked `data-first` gets the focus. A `bare` one shows no heading. */
export function Dialog({ label, bare, children }: { label: string; bare?: boolean; children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-first]')?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={bare ? 'popup-dialog bare' : 'popup-dialog'}
      aria-label={label}
      onClose={() => closePopup()}
      onPointerDown={({ target }) => target === dialog.current && closePopup()}
    >
      <div>
        {!bare && <h2>{label}</h2>}
        {children}
      </div>
    </dialog>
  );
}
