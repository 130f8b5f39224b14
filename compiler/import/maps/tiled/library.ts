// The tilesets and templates that a Tiled map draws on. Each file is read once.
import { FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, TURN_THIRD } from '../../../../runtime/tiles/cell.ts';
import { validate } from '../../../project/json.ts';
import { forAll, type Job, MissingFiles } from '../../job.ts';
import { baseName, findFile, withoutExtension } from '../../sources.ts';
import { documentOf } from './from-xml.ts';
import * as schema from './schema.ts';
import type { TiledObject, TilesetUse } from './schema.ts';
import { importTileset, type StoredTile, type Tileset } from './tilesets.ts';

/** Says which tile a global id means. */
export type Gids = (gid: number) => StoredTile | undefined;

/** The top four bits of a global id. */
export function flipsOfGid(gid: number): number {
  return [FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL, TURN_THIRD].reduce(
    (flips, flip, bit) => ((gid << bit) >> 31 ? flips | flip : flips),
    0,
  );
}

interface Template {
  readonly name: string;
  readonly object: TiledObject;
  readonly gids: Gids;
}

export class Library {
  private readonly tilesets = new Map<string, Tileset>();
  private readonly templates = new Map<string, Template>();

  constructor(private readonly job: Job) {}

  async use(from: string, uses: readonly TilesetUse[]): Promise<{ tilesets: Tileset[]; gids: Gids }> {
    const sorted = uses.toSorted((a, b) => a.firstgid - b.firstgid);
    const tilesets = await forAll(sorted, async (use) =>
      use.source ? this.external(from, use.source) : importTileset(this.job, from, use),
    );
    const gids: Gids = (gid) => {
      const id = gid & 0x0fffffff;
      const on = sorted.findLastIndex(({ firstgid }) => firstgid <= id);
      const tile = tilesets[on]?.tileAt(id - sorted[on].firstgid);
      if (!tile) this.job.warn('These tiles are in no tileset, and are left out', String(id));
      return tile;
    };
    return { tilesets, gids };
  }

  async template(from: string, written: string): Promise<Template> {
    const file = await this.job.companion(from, written);
    const known = this.templates.get(file.path);
    if (known) return known;
    const { tileset, object } = await this.job.about(file.path, () => validate(documentOf(file), schema.template));
    const { gids } = await this.use(file.path, tileset ? [tileset] : []);
    const template = { name: withoutExtension(written), object, gids };
    this.templates.set(file.path, template);
    return template;
  }

  /** A map that was exported as JSON still names its tilesets' XML files, which may have been exported too. */
  private async external(from: string, written: string): Promise<Tileset> {
    const names = [written, ...['tsx', 'tsj', 'json'].map((extension) => written.replace(/\.\w+$/, `.${extension}`))];
    const path = names
      .map((name) => findFile(this.job.sources, from, name))
      .find((found) => found !== undefined && found !== from);
    if (path === undefined) throw new MissingFiles([baseName(written)]);
    const file = await this.job.open(path);
    const tileset =
      this.tilesets.get(path) ?? (await this.job.about(path, () => importTileset(this.job, path, documentOf(file))));
    this.tilesets.set(path, tileset);
    return tileset;
  }
}
