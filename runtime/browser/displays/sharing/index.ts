// Shares a screenshot and a line of text, when a player has just pressed something.
import type { Game } from '../../../host.ts';
import type { Cue } from '../../../outbox.ts';
import type { Display, Stagehands } from '../../video/display.ts';

/** A browser takes a press as leave for some seconds. The game must have asked within this many milliseconds of it. */
const PROMPTLY = 1000;

export class Shown implements Display {
  private asked?: string;
  private pressedAt = -Infinity;

  constructor(private readonly hands: Stagehands) {
    const press = (): number => (this.pressedAt = performance.now());
    for (const type of ['keydown', 'keyup', 'pointerdown', 'pointerup'])
      addEventListener(type, (event) => event.isTrusted && press(), true);
    hands.devices.onPadPress.push(press);
  }

  hear(cue: Cue, { log }: Game): void {
    if (cue.form !== 'share') return;
    if (performance.now() - this.pressedAt > PROMPTLY)
      return log.fault(cue.node, 'works only just after a press. Run it from a Button or an Input.');
    this.pressedAt = -Infinity;
    this.asked = cue.text;
  }

  finish({ description }: Game): void {
    const text = this.asked;
    if (text === undefined) return;
    const name = `${description.title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'game'}.png`;
    this.asked = undefined;
    this.hands.video.canvas.toBlob(
      (blob) => blob && void this.share(new File([blob], name, { type: blob.type }), text),
    );
  }

  private async share(file: File, text: string): Promise<void> {
    const data = { files: [file], text };
    try {
      if (navigator.canShare?.(data)) return await navigator.share(data);
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
    this.hands.save(file.name, file);
    // A page that embeds the game may forbid this, and the picture is what matters.
    await navigator.clipboard?.writeText(text).catch(() => undefined);
  }
}
