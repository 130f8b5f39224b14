// The part of jsfxr that the sound maker uses. The package has no types.
declare module 'jsfxr' {
  export type Algorithm =
    'pickupCoin' | 'jump' | 'laserShoot' | 'explosion' | 'powerUp' | 'hitHurt' | 'blipSelect' | 'random' | 'mutate';

  type Params = Record<`p_${string}` | 'wave_type' | 'sound_vol', number> & Record<Algorithm, () => void>;

  export const jsfxr: {
    Params: new () => Params;
    SoundEffect: new (
      params: Readonly<Record<string, number>>,
    ) => { getRawBuffer(): { buffer: number[]; normalized: number[] } };
  };
}

declare module 'jsfxr/riffwave' {
  export class RIFFWAVE {
    header: { sampleRate: number; bitsPerSample: number };
    wav: number[];
    Make(bytes: number[]): void;
  }
}
