// Keeps a player's options, saved variables, controls and saves in the browser, from visit to visit.
import type { Start } from '../game.ts';
import type { StoreMessage } from '../outbox.ts';
import type { Profile } from '../saves/profile.ts';

export type Remembered = Pick<Start, 'options' | 'variables' | 'controls' | 'slots'>;

export function afterStoring(before: Remembered, message: StoreMessage): Remembered {
  if (message.kind === 'remember') return { ...message.profile, slots: before.slots };
  const others = Object.entries(before.slots ?? {}).filter(([name]) => name !== message.name);
  return {
    ...before,
    slots: Object.fromEntries(message.text === undefined ? others : [...others, [message.name, message.text]]),
  };
}

/** What is stored, with the changes from `before` to `after`. The rest may have come from another tab. */
function withChanges(stored: Profile, before: Profile, after: Profile): Profile {
  const merged = <T>(...[kept, old, fresh]: (Record<string, T> | undefined)[]): Record<string, T> => {
    const hasChanged = ([key]: [string, T]): boolean => JSON.stringify(old?.[key]) !== JSON.stringify(fresh?.[key]);
    const entries = (part?: Record<string, T>): [string, T][] => Object.entries(part ?? {});
    return Object.fromEntries([
      ...entries(kept).filter((one) => !hasChanged(one)),
      ...entries(fresh).filter(hasChanged),
    ]);
  };
  return {
    options: merged(stored.options, before.options, after.options),
    variables: merged(stored.variables, before.variables, after.variables),
    controls: merged(stored.controls, before.controls, after.controls),
  };
}

export const CANNOT_STORE =
  "This browser's storage is full or forbidden, so saves and options last only until the page is closed.";

const PROFILE = 'profile';
const SLOT = 'slot:';

/** Many games can share one origin, as they do on itch.io and on disk, so each key begins with the game's id. */
export class BrowserStorage {
  private readonly prefix: string;
  /** The profile as this page's game last had it. */
  private known: Profile = {};

  /** `hasRoom` is asked before a text is stored under a key. */
  constructor(
    game: string,
    private readonly hasRoom: (key: string, text: string) => boolean = () => true,
  ) {
    this.prefix = `wirecade:${encodeURIComponent(game)}:`;
  }

  /** Where storage is forbidden or holds nonsense, the player is simply new. */
  read(): Remembered {
    const slots = this.entries().flatMap(([key, text]) =>
      key.startsWith(SLOT) ? [[key.slice(SLOT.length), text] as const] : [],
    );
    this.known = this.stored();
    return { ...this.known, slots: Object.fromEntries(slots) };
  }

  /** Returns whether it could be kept. */
  write(message: StoreMessage): boolean {
    try {
      if (message.kind === 'remember') {
        const profile = withChanges(this.stored(), this.known, message.profile);
        this.put(PROFILE, JSON.stringify(profile));
        this.known = message.profile;
      } else if (message.text === undefined) localStorage.removeItem(this.prefix + SLOT + message.name);
      else this.put(SLOT + message.name, message.text);
      return true;
    } catch {
      return false;
    }
  }

  forget(): void {
    for (const [key] of this.entries()) localStorage.removeItem(this.prefix + key);
    this.known = {};
  }

  private put(name: string, text: string): void {
    if (!this.hasRoom(this.prefix + name, text)) throw new RangeError(CANNOT_STORE);
    localStorage.setItem(this.prefix + name, text);
  }

  private stored(): Profile {
    try {
      const { options, variables, controls } = JSON.parse(
        localStorage.getItem(this.prefix + PROFILE) ?? '{}',
      ) as Profile;
      return { options, variables, controls };
    } catch {
      return {};
    }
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
