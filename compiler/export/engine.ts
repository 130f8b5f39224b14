// Joins the chunks of the engine that an export needs.
import type { SceneDescription } from '../../runtime/description.ts';
import { type SizeRow, sizeRow } from '../../runtime/meter/figures.ts';
import { termsOf } from '../../runtime/net/terms.ts';
import { type Chunks, link } from './chunks.ts';
import { licenceText, type Notice } from './licences.ts';

interface Engine {
  /** Statements that define `core`, `families`, `player` and `displays`, and for an online game `network`. */
  readonly code: string;
  readonly notices: readonly Notice[];
  readonly size: SizeRow;
}

export function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

export async function engineFor(description: SceneDescription, chunks: Chunks): Promise<Engine> {
  const { drawsVectors, families: names, displays: shown } = description;
  const kind = drawsVectors ? 'vectors' : 'sprites';
  const [player, families, displays] = await Promise.all([
    chunks.player(kind),
    chunks.families(names),
    chunks.displays(shown),
  ]);
  const network = termsOf(description) && (await chunks.network());
  const notices = chunks.notices(kind, names, network !== undefined);
  return {
    code: `${link(chunks, families)}\nconst player = ${player}(core);
const displays = [${displays.map((display) => `${display}(core, player).Shown`).join(',\n')}];${network ? `\nconst network = ${network}(core, player);` : ''}`,
    notices,
    size: sizeRow('engine', [
      sizeRow('kernel', [], bytesIn(chunks.core)),
      sizeRow(drawsVectors ? 'renderer, with shapes' : 'renderer', [], bytesIn(player)),
      ...names.map((name, n) => sizeRow(`${name} nodes`, [], bytesIn(families[n]))),
      ...shown.map((name, n) => sizeRow(`drawing of ${name}`, [], bytesIn(displays[n]))),
      ...(network ? [sizeRow('network', [], bytesIn(network))] : []),
      sizeRow('licence notices', [], bytesIn(licenceText(notices))),
    ]),
  };
}
