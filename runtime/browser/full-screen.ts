// Entering and leaving full screen. Browsers allow it only just after a key, a click or a tap.

/** `refused` is given the reason. */
export function switchFullScreen(how: 'toggle' | 'on' | 'off', refused: (why: string) => void): void {
  const isOn = document.fullscreenElement !== null;
  if (how !== 'toggle' && isOn === (how === 'on')) return;
  if (!document.fullscreenEnabled) return refused('This page does not allow full screen.');
  const switching = isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  switching.catch(() => refused('The browser allows full screen only just after a key, a click or a tap.'));
}
