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

interface DialogProps {
  readonly label: string;
  /** It shows no heading. */
  readonly bare?: boolean;
  /** For one that is not the workspace's popup. */
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

/** What is marked `data-first` gets the focus. */
export function Dialog({ label, bare, onClose = closePopup, children }: DialogProps): ReactNode {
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
      onClose={() => onClose()}
      onPointerDown={({ target }) => target === dialog.current && onClose()}
    >
      <div>
        {!bare && <h2>{label}</h2>}
        {children}
      </div>
    </dialog>
  );
}
