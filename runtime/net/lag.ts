// Makes a transport as slow and as unsteady as a real network. Like TCP, it keeps the order and loses nothing.
import type { Caller, Line, Transport, Wish } from './transport.ts';

/** Milliseconds each way. Each message takes the delay, and some of the jitter on top. */
export interface Weather {
  readonly delay: number;
  readonly jitter: number;
}

interface Parcel {
  readonly at: number;
  readonly arrive: () => void;
}

interface Cable {
  readonly up: Parcel[];
  readonly down: Parcel[];
  /** Tells both ends that it is broken. */
  snap(): void;
  isDead: boolean;
  isDone: boolean;
}

export class Lag implements Transport {
  weather: Weather = { delay: 0, jitter: 0 };
  private readonly cables = new Set<Cable>();
  private downUntil = -Infinity;

  /** `random` gives a number from 0 to 1. */
  constructor(
    private readonly inner: Transport,
    private readonly now: () => number,
    private readonly random: () => number,
  ) {}

  dial(wish: Wish, edition: string, caller: Caller): Line {
    let line: Line | undefined;
    let isHeard = true;
    const closed: Caller['closed'] = (why) => {
      if (isHeard) caller.closed(why);
      isHeard = false;
      cable.isDone = true;
    };
    const cable: Cable = { up: [], down: [], isDead: false, isDone: false, snap: () => (line?.close(), closed()) };
    const post = (way: Parcel[], arrive: () => void): void => {
      const at = this.now() + this.weather.delay + this.weather.jitter * this.random();
      if (!cable.isDead) way.push({ at, arrive });
    };
    const far: Caller = {
      opened: (code) => post(cable.down, () => isHeard && caller.opened(code)),
      hear: (bytes) => post(cable.down, () => isHeard && caller.hear(bytes)),
      closed: (why) => post(cable.down, () => closed(why)),
    };
    this.cables.add(cable);
    if (this.now() < this.downUntil) far.closed('unreachable');
    else post(cable.up, () => (line = this.inner.dial(wish, edition, far)));
    return {
      send: (bytes) => post(cable.up, () => line?.send(bytes)),
      close() {
        isHeard = false;
        post(cable.up, () => (line?.close(), closed()));
      },
    };
  }

  /** Delivers what is due. */
  pump(): void {
    for (const cable of this.cables) {
      for (const way of [cable.up, cable.down]) while (way.length > 0 && way[0].at <= this.now()) way.shift()?.arrive();
      if (cable.isDone) this.cables.delete(cable);
    }
  }

  /** Breaks every line, and lets none be made for a while. A `silent` break leaves each end to find that out. */
  cut(milliseconds: number, silent = false): void {
    this.downUntil = this.now() + milliseconds;
    for (const cable of this.cables) {
      cable.isDead = true;
      cable.up.length = cable.down.length = 0;
      this.cables.delete(cable);
      if (!silent) cable.snap();
    }
  }
}
