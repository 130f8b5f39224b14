// Draws recipes from jsfxr's presets, and makes WAV files of them.
import { type Algorithm, jsfxr } from 'jsfxr';
import { RIFFWAVE } from 'jsfxr/riffwave';
import { clamp } from '../../../runtime/maths.ts';
import { readSound, SETTINGS, type SoundKey, type SoundRecipe } from './recipe.ts';

const SAMPLE_RATE = 44_100;
const BITS = 16;
/** A pitch that starts below its limit gives no samples, and a browser refuses a file that has none. */
const MIN_SAMPLES = SAMPLE_RATE / 100;
const AUDIBLE = 0.02;
const MAX_TRIES = 20;

export const PRESETS = {
  coin: 'pickupCoin',
  jump: 'jump',
  laser: 'laserShoot',
  explosion: 'explosion',
  'power-up': 'powerUp',
  hit: 'hitHurt',
  blip: 'blipSelect',
  random: 'random',
} as const satisfies Record<string, Algorithm>;

export type Preset = keyof typeof PRESETS;

/** Jsfxr draws these below 0 too, and then squares them. */
const SQUARED: readonly SoundKey[] = ['p_env_attack', 'p_env_decay', 'p_base_freq', 'p_vib_speed', 'p_lpf_resonance'];

interface Rendered {
  readonly bytes: Uint8Array;
  /** Seconds. */
  readonly duration: number;
  readonly isAudible: boolean;
}

export function renderSound(recipe: SoundRecipe): Rendered {
  const effect = new jsfxr.SoundEffect({ ...recipe, sample_rate: SAMPLE_RATE, sample_size: BITS });
  const { buffer, normalized } = effect.getRawBuffer();
  const samples = Math.max(MIN_SAMPLES, normalized.length);
  while (buffer.length < (samples * BITS) / 8) buffer.push(0);
  const wave = new RIFFWAVE();
  Object.assign(wave.header, { sampleRate: SAMPLE_RATE, bitsPerSample: BITS });
  wave.Make(buffer);
  return {
    bytes: new Uint8Array(wave.wav),
    duration: samples / SAMPLE_RATE,
    isAudible: normalized.length > MIN_SAMPLES && normalized.some((sample) => Math.abs(sample) > AUDIBLE),
  };
}

function drawOnce(algorithm: Algorithm, from: Partial<SoundRecipe>): SoundRecipe {
  const params = Object.assign(new jsfxr.Params(), from);
  params[algorithm]();
  const tidy = SETTINGS.map(([key, { signed }]) => {
    const drawn = params[key] ?? 0;
    const value = SQUARED.includes(key) ? Math.abs(drawn) : drawn;
    return [key, Number(clamp(value, signed ? -1 : 0, 1).toFixed(3)) + 0];
  });
  return readSound({ wave_type: params.wave_type, ...Object.fromEntries(tidy) });
}

/** Some draws are silent, which would look like a button that does nothing. */
function draw(algorithm: Algorithm, from: Partial<SoundRecipe>): SoundRecipe {
  for (let tries = 1; ; tries++) {
    const recipe = drawOnce(algorithm, from);
    if (tries === MAX_TRIES || renderSound(recipe).isAudible) return recipe;
  }
}

/** Another sound of that kind each time. */
export function presetSound(preset: Preset): SoundRecipe {
  return draw(PRESETS[preset], { sound_vol: readSound({ wave_type: 0 }).sound_vol });
}

export function mutateSound(recipe: SoundRecipe): SoundRecipe {
  return renderSound(recipe).isAudible ? draw('mutate', recipe) : drawOnce('mutate', recipe);
}
