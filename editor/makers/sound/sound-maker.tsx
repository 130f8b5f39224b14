// Makes a sound effect from a preset, and tunes it. Each change is heard at once.
import type { ReactNode } from 'react';
import type { SoundAsset } from '../../../compiler/project/asset-schema.ts';
import { SoundView } from '../../assets/sound-view.tsx';
import { transact } from '../../project/store.ts';
import { Select } from '../../shell/controls.tsx';
import { rewrite } from '../asset-files.ts';
import { Slider } from '../slider.tsx';
import { readSound, SETTINGS, type SoundRecipe, WAVES } from './recipe.ts';
import { mutateSound, type Preset, presetSound, PRESETS, renderSound } from './synth.ts';

const GROUPS = [...new Set(SETTINGS.map(([, { group }]) => group))];

export function SoundMaker({ id, asset, bytes }: { id: string; asset: SoundAsset; bytes: Uint8Array }): ReactNode {
  const recipe = readSound(asset.recipe);
  const make = (next: SoundRecipe, key?: string): void => {
    const { bytes: made, duration } = renderSound(next);
    transact('Edit sound', rewrite(id, made, { recipe: next, duration }), key);
  };
  return (
    <>
      <SoundView bytes={bytes} duration={asset.duration} playsAnew />
      <div className="ticks spaced presets" role="group" aria-label="Presets">
        {(Object.keys(PRESETS) as Preset[]).map((preset) => (
          <button key={preset} type="button" title="Each click gives another" onClick={() => make(presetSound(preset))}>
            {preset[0].toUpperCase() + preset.slice(1)}
          </button>
        ))}
        <button type="button" title="Changes this sound a little" onClick={() => make(mutateSound(recipe))}>
          Vary
        </button>
      </div>
      <div className="slider-groups">
        <fieldset>
          <legend>Wave</legend>
          <Select
            label="Wave"
            value={String(recipe.wave_type)}
            options={WAVES.map((wave, n) => [String(n), wave])}
            onChange={(wave) => make({ ...recipe, wave_type: Number(wave) })}
          />
        </fieldset>
        {GROUPS.map((name) => (
          <fieldset key={name}>
            <legend>{name}</legend>
            {SETTINGS.filter(([, { group }]) => group === name).map(([key, { label, signed, waves }]) => (
              <Slider
                key={key}
                label={label}
                name={`${name}: ${label}`}
                min={signed ? -1 : 0}
                step={0.005}
                disabled={waves?.includes(recipe.wave_type) === false}
                value={recipe[key]}
                onChange={(value) => make({ ...recipe, [key]: value }, `${id} ${key}`)}
              />
            ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}
