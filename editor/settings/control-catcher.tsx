// Waits for a key, a mouse button, the wheel or anything on a gamepad, and says which it was.
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { controlsOfPad, MOUSE_BUTTONS } from '../../runtime/input/controls.ts';

const PRESSED = 0.6;

function pressedOnPads(): string[] {
  const controls = navigator.getGamepads().flatMap((pad) => (pad ? [...controlsOfPad(pad)] : []));
  return controls.flatMap(([control, amount]) => (amount > PRESSED ? [control] : []));
}

/** `onDone` is given nothing if the designer went elsewhere. */
export function ControlCatcher({ onDone }: { onDone: (control?: string) => void }): ReactNode {
  const done = useEffectEvent(onDone);
  useEffect(() => {
    // Some pads rest with an axis at its end.
    let before = pressedOnPads();
    let frame = requestAnimationFrame(function poll() {
      const now = pressedOnPads();
      const fresh = now.find((control) => !before.includes(control));
      before = now;
      if (fresh) done(fresh);
      else frame = requestAnimationFrame(poll);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <input
      autoFocus
      readOnly
      className="field catcher"
      aria-label="Press a key"
      placeholder="Press a key or a pad, or click here…"
      onBlur={() => onDone()}
      onKeyDown={(event) => {
        event.preventDefault();
        // Games leave that key to the system.
        if (event.key !== 'Meta') onDone(event.code || undefined);
      }}
      onPointerDown={(event) => event.preventDefault()}
      onPointerUp={({ button }) => onDone(MOUSE_BUTTONS[button])}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={({ deltaY }) => onDone(deltaY < 0 ? 'WheelUp' : 'WheelDown')}
    />
  );
}
