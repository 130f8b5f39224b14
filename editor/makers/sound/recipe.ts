// The settings of a sound effect, under jsfxr's names, and the groups in which they are shown.
import * as z from 'zod';
import { validate } from '../../../compiler/project/json.ts';

/** By `wave_type`. */
export const WAVES = ['Square', 'Sawtooth', 'Sine', 'Noise'] as const;

interface Setting {
  readonly group: string;
  readonly label: string;
  /** It goes from -1 to 1, and not from 0. */
  readonly signed?: boolean;
  readonly usual?: number;
  /** The waves on which it has an effect, if not all. */
  readonly waves?: readonly number[];
}

const settings = {
  sound_vol: { group: 'Loudness', label: 'Volume', usual: 0.25 },
  p_env_attack: { group: 'Loudness', label: 'Attack' },
  p_env_sustain: { group: 'Loudness', label: 'Sustain', usual: 0.3 },
  p_env_punch: { group: 'Loudness', label: 'Punch' },
  p_env_decay: { group: 'Loudness', label: 'Decay', usual: 0.4 },
  p_base_freq: { group: 'Pitch', label: 'Start', usual: 0.3 },
  p_freq_ramp: { group: 'Pitch', label: 'Slide', signed: true },
  p_freq_dramp: { group: 'Pitch', label: 'Bend', signed: true },
  p_freq_limit: { group: 'Pitch', label: 'Stop below' },
  p_repeat_speed: { group: 'Pitch', label: 'Repeat' },
  p_lpf_freq: { group: 'Filters', label: 'Low pass', usual: 1 },
  p_lpf_ramp: { group: 'Filters', label: 'Low sweep', signed: true },
  p_lpf_resonance: { group: 'Filters', label: 'Resonance' },
  p_hpf_freq: { group: 'Filters', label: 'High pass' },
  p_hpf_ramp: { group: 'Filters', label: 'High sweep', signed: true },
  p_arp_mod: { group: 'Second note', label: 'Step', signed: true },
  p_arp_speed: { group: 'Second note', label: 'Speed' },
  p_vib_strength: { group: 'Vibrato', label: 'Depth' },
  p_vib_speed: { group: 'Vibrato', label: 'Speed' },
  p_duty: { group: 'Duty', label: 'Thinness', waves: [0, 1] },
  p_duty_ramp: { group: 'Duty', label: 'Sweep', signed: true, waves: [0, 1] },
  p_pha_offset: { group: 'Flanger', label: 'Offset', signed: true },
  p_pha_ramp: { group: 'Flanger', label: 'Sweep', signed: true },
} satisfies Record<string, Setting>;

export type SoundKey = keyof typeof settings;
export type SoundRecipe = Record<SoundKey | 'wave_type', number>;

export const SETTINGS = Object.entries(settings) as readonly (readonly [SoundKey, Setting])[];

const schema = z.object({
  wave_type: z
    .int()
    .min(0)
    .max(WAVES.length - 1),
  ...Object.fromEntries(
    SETTINGS.map(([key, { signed, usual = 0 }]) => [
      key,
      z
        .number()
        .min(signed ? -1 : 0)
        .max(1)
        .default(usual),
    ]),
  ),
});

/** Beyond its ranges, jsfxr may run for minutes or throw. Throws an `InputError` that names the setting. */
export function readSound(recipe: unknown): SoundRecipe {
  return validate(recipe, schema) as SoundRecipe;
}
