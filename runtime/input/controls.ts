// Controls: keys, mouse buttons and the parts of a gamepad. A key goes by its `KeyboardEvent.code`, which names a place.

/** By `MouseEvent.button`. A touch counts as the first. */
export const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight'] as const;

/** In the order of the standard gamepad's buttons. */
const PAD_BUTTONS = [
  ...['PadA', 'PadB', 'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT', 'PadBack', 'PadStart', 'PadLS', 'PadRS'],
  ...['PadUp', 'PadDown', 'PadLeft', 'PadRight'],
] as const;

/** For each of its axes: the controls for below and above zero. */
const PAD_AXES = [
  ['PadStickLeft', 'PadStickRight'],
  ['PadStickUp', 'PadStickDown'],
  ['PadStick2Left', 'PadStick2Right'],
  ['PadStick2Up', 'PadStick2Down'],
] as const;

/** How far each of a gamepad's controls is pushed, from 0 to 1. Those at rest are left out. */
export function controlsOfPad(pad: {
  readonly buttons: readonly { readonly value: number; readonly pressed: boolean }[];
  readonly axes: readonly number[];
}): Map<string, number> {
  const buttons = PAD_BUTTONS.map(
    (name, n) => [name, pad.buttons[n]?.value || Number(pad.buttons[n]?.pressed)] as const,
  );
  const axes = PAD_AXES.map((names, n) => [names[Number(pad.axes[n] > 0)], Math.abs(pad.axes[n])] as const);
  return new Map([...buttons, ...axes].filter(([, amount]) => amount > 0));
}

export function isOnPad(control: string): boolean {
  return control.startsWith('Pad');
}

const ARROWS: Readonly<Record<string, string>> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };

/** A control as a player reads it: "W", "←", "Left Shift", "Pad A", "Stick ↑". */
export function nameOfControl(control: string): string {
  return control
    .replace(/^(Key|Digit)/, '')
    .replace(/^Mouse(\w+)/, '$1Click')
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$2$1')
    .replace(/^PadStick2/, 'RightStick')
    .replace(/^PadStick/, 'Stick')
    .replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
    .replace(/(?<=^Arrow |^Pad |Stick |^Wheel )(Left|Right|Up|Down)$/, (way) => ARROWS[way])
    .replace(/^Arrow /, '');
}

/** The first key and the first of a pad's controls: "Space / Pad A". */
export function namesOfControls(controls: readonly string[]): string {
  const firsts = [controls.find((control) => !isOnPad(control)), controls.find(isOnPad)];
  return firsts.flatMap((control) => (control ? [nameOfControl(control)] : [])).join(' / ');
}
