// Keeps a player's options, saved variables, controls and saves in the browser, from visit to visit.
import type { Start } from '../game.ts';
import type { StoreMessage } from '../outbox.ts';

export type Remembered = Pick<Start, 'options' | 'variables' | 'controls' | 'slots'>;

export function afterStoring(before: Remembered, message: StoreMessage): Remembered {
  if (message.kind === 'remember') return { ...message.profile, slots: before.slots };
  const others = Object.entries(before.slots ?? {}).filter(([name]) => name !== message.name);
  return {
    ...before,
    slots: Object.fromEntries(message.text === undefined ? others : [...others, [message.name, message.text]]),
  };
}

const PROFILE = 'profile';
const SLOT = 'slot:';

/** Many games can share one origin, as they do on itch.io and on disk, so each key begins with the game's id. */
export class BrowserStorage {
  private readonly prefix: string;

  constructor(game: string) {
    this.prefix = `wirecade:${encodeURIComponent(game)}:`;
  }

  /** Where storage is forbidden or holds nonsense, the player is simply new. */
  read(): Remembered {
    const slots = this.entries().flatMap(([key, text]) =>
      key.startsWith(SLOT) ? [[key.slice(SLOT.length), text] as const] : [],
    );
    let profile: Remembered | null = null;
    try {
      profile = JSON.parse(this.entries().find(([key]) => key === PROFILE)?.[1] ?? '{}') as Remembered | null;
    } catch {
      // The saves may still be good.
    }
    return {
      options: profile?.options,
      variables: profile?.variables,
      controls: profile?.controls,
      slots: Object.fromEntries(slots),
    };
  }

  /** Returns whether it could be kept. */
  write(message: StoreMessage): boolean {
    const [key, text] =
      message.kind === 'slot' ? [SLOT + message.name, message.text] : [PROFILE, JSON.stringify(message.profile)];
    try {
      if (text === undefined) localStorage.removeItem(this.prefix + key);
      else localStorage.setItem(this.prefix + key, text);
      return true;
    } catch {
      return false;
    }
  }

  forget(): void {
    for (const [key] of this.entries()) localStorage.removeItem(this.prefix + key);
  }

  private entries(): [key: string, text: string][] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => [key.slice(this.prefix.length), localStorage.getItem(key) ?? '']);
    } catch {
      return [];
    }
  }
}
