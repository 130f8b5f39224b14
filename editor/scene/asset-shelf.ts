// Gives assets and colours the numbers by which the runtime's drawing code knows them.
import { describeAsset } from '../../compiler/emit/settings.ts';
import type { Asset } from '../../compiler/project/asset-schema.ts';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import type { AssetDescription } from '../../runtime/description.ts';
import { NONE } from '../../runtime/index.ts';

const NO_FILE = new Uint8Array();

/** An asset keeps its number, and its description for as long as it is unchanged, so that nothing is painted again for nothing. */
class Shelf {
  readonly assets: AssetDescription[] = [];
  readonly files: Uint8Array[] = [];
  private readonly records: Asset[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(project: Project, id: string | null | undefined): number {
    const record = lookUp(project.settings.assets, id);
    if (!record || !id) return NONE;
    const number = this.numbers.get(id) ?? this.numbers.size;
    const file = lookUp(project.binaries, record.file) ?? NO_FILE;
    this.numbers.set(id, number);
    if (this.records[number] !== record || this.files[number] !== file)
      [this.assets[number], this.files[number], this.records[number]] = [describeAsset(project, id), file, record];
    return number;
  }
}

export const shelf = new Shelf();
