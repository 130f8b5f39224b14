// Puts each build into a message that holds only what one frame does not have yet.
import type { Build } from '../../compiler/compile.ts';
import type { Chunks } from '../../compiler/export/chunks.ts';
import type { LoadMessage } from '../../runtime/browser/preview/protocol.ts';
import { difference } from '../../runtime/debug/patch.ts';

export class Loads {
  private description?: Build['description'];
  private keys = new Map<Uint8Array, number>();
  private lastKey = 0;
  private readonly fetched = new Set<string>();
  private unsent: LoadMessage['families'] = {};

  constructor(private readonly chunks: Chunks) {}

  hasAllFor({ description }: Build): boolean {
    return description.families.every((name) => this.fetched.has(name));
  }

  async fetchFor({ description }: Build): Promise<void> {
    const names = description.families.filter((name) => !this.fetched.has(name));
    const texts = await this.chunks.families(names);
    for (const [place, name] of names.entries()) {
      this.fetched.add(name);
      this.unsent[name] = texts[place];
    }
  }

  /** The build's families must have been fetched, and the message must be sent. */
  next(build: Build): LoadMessage {
    const { keys, unsent: families } = this;
    const description = difference(this.description, build.description);
    const assets = build.assets.map((bytes) => ({
      key: keys.get(bytes) ?? ++this.lastKey,
      bytes: keys.has(bytes) ? undefined : bytes,
    }));
    this.keys = new Map(build.assets.map((bytes, index) => [bytes, assets[index].key]));
    this.description = build.description;
    this.unsent = {};
    return { kind: 'load', description, families, assets };
  }
}
