// Describes what the project's settings say: its inputs, and its assets that are in use.
import type { AssetDescription, InputActionDescription } from '../../runtime/description.ts';
import { describeImage, describeMissingImage } from '../assets/frames.ts';
import { measureImage, soundFormat } from '../assets/measure.ts';
import { controlsFor, DEAD_ZONE, waysOf } from '../project/inputs.ts';
import { byId, lookUp, type Project } from '../project/project.ts';
import type { Settings } from '../project/schema.ts';

export function describeActions({ inputs, players = 1 }: Settings): InputActionDescription[] {
  return byId(inputs).map(([id, action]) => ({
    id,
    name: action.name,
    kind: action.kind,
    ways: waysOf(action).map(({ written, ...way }) => ({
      ...way,
      controls: Array.from({ length: players }, (_, player) => controlsFor(player + 1, written)),
    })),
    deadZone: action.deadZone ?? DEAD_ZONE,
    touch: action.touch,
  }));
}

export function describeAsset({ settings, binaries }: Project, id: string): AssetDescription {
  const asset = settings.assets[id];
  const bytes = lookUp(binaries, asset.file) ?? new Uint8Array();
  if (asset.kind === 'sound')
    return { kind: 'sound', id, name: asset.name, mime: soundFormat(bytes)?.mime ?? '', duration: asset.duration };
  const facts = measureImage(bytes);
  return facts ? describeImage(id, asset, facts) : describeMissingImage(id, asset);
}
