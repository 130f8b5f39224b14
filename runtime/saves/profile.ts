// What is remembered about a player from visit to visit: options, saved variables and controls.
import type { VariableDescription } from '../description.ts';
import type { Game } from '../game.ts';
import type { Plain } from '../world/plain-data.ts';
import type { Column, DataColumn } from '../world/table.ts';
import { isRecord } from './codec.ts';
import { keepToLimits } from './limits.ts';

/** Each part holds only what differs from the project's defaults, so that a new default reaches old players. */
export interface Profile {
  /** By id or, in a file written by hand, by name. */
  options?: Record<string, Plain>;
  variables?: Record<string, Plain>;
  controls?: Record<string, string[]>;
}

const PARTS = { option: 'options', saved: 'variables' } as const;

export class PlayerProfile {
  private readonly variables: (VariableDescription & { readonly lasts: keyof typeof PARTS })[];
  private readonly watched: (Column | DataColumn)[];
  /** The watched values as the host last heard of them. */
  private told: Plain[] = [];

  /** `aside` may have come from a browser's storage, so whatever does not suit the game is passed over. */
  constructor(
    private readonly game: Game,
    private aside: Profile,
  ) {
    const { description, instances, input } = game;
    this.variables = description.game.variables.flatMap(({ lasts, ...variable }) =>
      lasts === 'option' || lasts === 'saved' ? [{ ...variable, lasts }] : [],
    );
    this.watched = [...this.variables.flatMap(({ key }) => instances.game.lanes(key)), input.bindings.chosen];
    const controls = Object.entries(isRecord(aside.controls) ? aside.controls : {});
    input.bindings.chosen.data[0] = Object.fromEntries(
      controls.filter(([, list]) => Array.isArray(list) && list.every((control) => typeof control === 'string')),
    );
  }

  read(): Profile {
    const { instances, codec, input } = this.game;
    const profile: Profile = {};
    for (const { id, key, type, lasts } of this.variables) {
      const lanes = instances.game.lanes(key);
      if (lanes.every(({ data, initial }) => JSON.stringify(data[0]) === JSON.stringify(initial))) continue;
      profile[PARTS[lasts]] = { ...profile[PARTS[lasts]], [id]: codec.write(type, instances.game.read(key, 0)) };
    }
    const [controls] = input.bindings.chosen.data;
    return Object.keys(controls).length > 0 ? { ...profile, controls } : profile;
  }

  /** Call before the game's instance is replaced, and `restore` after. */
  setAside(): void {
    this.tell();
    this.aside = this.read();
  }

  restore(): void {
    const { instances, codec } = this.game;
    for (const { id, name, key, type, lasts } of this.variables) {
      const part = this.aside[PARTS[lasts]];
      const written = [id, name].flatMap((one) => (isRecord(part) && Object.hasOwn(part, one) ? [part[one]] : []));
      const value = written.length > 0 ? codec.read(type, written[0]) : undefined;
      if (value === undefined) instances.game.reset(key, 0);
      else instances.game.write(key, 0, value);
    }
    keepToLimits(instances.game);
    this.told = this.watched.map(({ data }) => data[0]);
  }

  /** Takes over the profile of another game of the same player's. */
  adopt(profile: Profile): void {
    this.aside = profile;
    this.game.input.bindings.chosen.data[0] = profile.controls ?? {};
    this.restore();
    this.told = [];
  }

  resetOptions(): void {
    for (const { key, lasts } of this.variables) if (lasts === 'option') this.game.instances.game.reset(key, 0);
  }

  /** Sends the profile to the host if it has changed. */
  tell(): void {
    const { watched, told } = this;
    let changed = false;
    for (let n = 0; n < watched.length; n++) {
      if (Object.is(watched[n].data[0], told[n])) continue;
      told[n] = watched[n].data[0];
      changed = true;
    }
    if (changed) this.game.outbox.send({ kind: 'remember', profile: this.read() });
  }
}
