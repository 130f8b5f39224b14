// Makes builds of the editor's messages, which hold only what has changed.
import { patched } from '../../debug/patch.ts';
import type { SceneDescription } from '../../description.ts';
import { type Build, type Family, libraryOf, unitOf } from '../../host.ts';
import type { Unit } from '../../linking.ts';
import type { Library } from '../../program.ts';
import type { LoadMessage } from './protocol.ts';

export class Builds {
  private description?: SceneDescription;
  private files = new Map<number, Uint8Array>();
  private library: Library = new Map();
  private readonly units = new Map<string, Unit>();

  /** `link` makes a family of its chunk. */
  constructor(private readonly link: (chunk: string) => Family) {}

  /** A graph that an edit left alone keeps its code, and with that all that the engine has learnt about running it. */
  readonly unitOf = (text: string): Unit => {
    const unit = this.units.get(text) ?? unitOf(text);
    this.units.set(text, unit);
    return unit;
  };

  async take({ description: patch, families, assets }: LoadMessage): Promise<Build> {
    const kept = new Set(this.description?.program);
    for (const text of this.units.keys()) if (!kept.has(text)) this.units.delete(text);
    const description = (this.description = patched(this.description, patch) as SceneDescription);
    const files = assets.map(({ key, bytes }) => bytes ?? this.files.get(key) ?? new Uint8Array());
    this.files = new Map(assets.map(({ key }, index) => [key, files[index]]));
    const chunks = Object.values(families);
    if (chunks.length > 0) this.library = new Map([...this.library, ...(await libraryOf(chunks.map(this.link)))]);
    return { description, files, library: this.library };
  }
}
