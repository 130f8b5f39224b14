// Reads the gamepads, and gives each to a player. A pad keeps its player for as long as it is connected.
import { controlsOfPad } from '../../host.ts';

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // A page that embeds the game may forbid gamepads.
    return [];
  }
}

export class Pads {
  /** For each player in turn: the index of their pad. */
  private seats: (number | undefined)[] = [];

  /** For each player: how far each control is pushed. Pads beyond the last player's are the first player's. */
  read(players: number): Map<string, number>[] {
    const pads = connected();
    const controls = Array.from({ length: players }, () => new Map<string, number>());
    this.seats = this.seats.map((index) => pads.find((pad) => pad.index === index)?.index);
    for (const pad of pads) {
      if (!this.seats.includes(pad.index)) this.seats[[...this.seats, undefined].indexOf(undefined)] = pad.index;
      const own = controls[this.seats.indexOf(pad.index)] ?? controls[0];
      for (const [control, amount] of controlsOfPad(pad)) own.set(control, Math.max(amount, own.get(control) ?? 0));
    }
    return controls;
  }
}
