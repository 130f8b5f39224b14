// The buses that sounds go through. Each is as loud as its option says, and all go through the master volume.
import type { Game } from '../../host.ts';
import { clamp } from '../../index.ts';

/** Of one sound or piece of music, where 1 is as it was recorded. */
export const MAX_VOLUME = 2;
const MASTER = 'variable.option:volume';
/** Seconds. A jump in loudness would click. */
const GLIDE = 0.005;

/** Moves a parameter to a value quickly, but not at once. */
export function glide(parameter: AudioParam, value: number, context: BaseAudioContext): void {
  parameter.setTargetAtTime(value, context.currentTime, GLIDE);
}

export class Buses {
  /** Keeps many sounds at once from clipping. */
  private readonly limiter: AudioNode;
  private readonly buses = new Map<string, { readonly node: GainNode; volume: number }>();
  private volumeOf: (key: string) => number = () => 1;

  constructor(private readonly context: BaseAudioContext) {
    this.limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
    this.limiter.connect(context.destination);
  }

  /** Call each frame, with the game whose options are the player's. */
  follow({ instances }: Game): void {
    this.volumeOf = (key) => clamp(Number(instances.game.read(key, 0) ?? 1), 0, 1) || 0;
    for (const [key, bus] of this.buses) {
      if (bus.volume === this.volumeOf(key)) continue;
      bus.volume = this.volumeOf(key);
      glide(bus.node.gain, bus.volume, this.context);
    }
  }

  /** By the key of the bus's option. */
  inputOf(key: string): AudioNode {
    let bus = this.buses.get(key);
    if (!bus) {
      const volume = this.volumeOf(key);
      bus = { node: new GainNode(this.context, { gain: volume }), volume };
      bus.node.connect(key === MASTER ? this.limiter : this.inputOf(MASTER));
      this.buses.set(key, bus);
    }
    return bus.node;
  }
}
