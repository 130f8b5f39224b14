// Describes what the project's settings say: its inputs, its limits, its translations, and its assets that are in use.
import type { AssetDescription, InputActionDescription, SceneDescription } from '../../runtime/description.ts';
import { describeImage, describeMissingImage } from '../assets/frames.ts';
import { formatFor, measureImage } from '../assets/measure.ts';
import { budgetsOf } from '../project/budgets.ts';
import { controlsFor, DEAD_ZONE, waysOf } from '../project/inputs.ts';
import { languagesOf } from '../project/options.ts';
import { inOrder } from '../project/records.ts';
import { byId, lookUp, type Project } from '../project/project.ts';
import { DEFAULT_AI_STEPS, DEFAULT_VOICES, type Settings } from '../project/schema.ts';

function describeActions({ inputs, players = 1 }: Settings): InputActionDescription[] {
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

type OfSettings =
  | 'id'
  | 'title'
  | 'width'
  | 'height'
  | 'tickRate'
  | 'players'
  | 'voices'
  | 'aiSteps'
  | 'log'
  | 'budgets'
  | 'showsMeter'
  | 'actions';

export function describeSettings(settings: Settings): Pick<SceneDescription, OfSettings> {
  const { id, title, resolution, tickRate, players, voices, aiSteps, log } = settings;
  return {
    id: id ?? title,
    title,
    width: resolution[0],
    height: resolution[1],
    tickRate,
    players: players ?? 1,
    voices: voices ?? DEFAULT_VOICES,
    aiSteps: aiSteps ?? DEFAULT_AI_STEPS,
    log: { level: log?.level ?? 'debug', muted: log?.muted ?? [], overlay: log?.overlay ?? false },
    budgets: budgetsOf(settings),
    showsMeter: settings.showsMeter ?? false,
    actions: describeActions(settings),
  };
}

export function describeAsset({ settings, binaries }: Project, id: string): AssetDescription {
  const asset = settings.assets[id];
  const bytes = lookUp(binaries, asset.file) ?? new Uint8Array();
  const common = { id, name: asset.name, mime: formatFor(asset, bytes)?.mime ?? '' };
  if (asset.kind === 'sound') return { kind: 'sound', ...common, duration: asset.duration };
  if (asset.kind === 'font') return { kind: 'font', ...common, bitmap: asset.bitmap };
  const facts = measureImage(bytes);
  return facts ? describeImage(id, asset, facts) : describeMissingImage(id, asset);
}

export function describeTranslations(project: Project): SceneDescription['translations'] {
  const columns = languagesOf(project);
  const rows = inOrder(lookUp(project.tables, project.settings.translations)?.rows ?? {}).map(([, { set }]) =>
    columns.map(([id]) => [lookUp(set, id)].find((text) => typeof text === 'string') ?? ''),
  );
  return columns.length > 0
    ? { languages: columns.map(([, name]) => name), rows: rows.filter(([text]) => text !== '') }
    : undefined;
}
