// What changed in the settings, by the page of the editor that shows it.
import { nameOfControl } from '../../runtime/index.ts';
import { alike, mapValues } from '../plain-data.ts';
import type { Asset } from '../project/asset-schema.ts';
import { optionsOf } from '../project/options.ts';
import { lookUp, type Project } from '../project/project.ts';
import type { RecordKind } from '../project/schema.ts';
import { abridged, became, fieldChanges, namedChanges } from './phrases.ts';
import type { Both, Difference } from './difference.ts';

const PAGES = ['inputs', 'variables', 'options', 'tags', 'messages', 'assets', 'scripts', 'levels', 'icon'];

function withKeysNamed(inputs: Project['settings']['inputs']): Record<string, { name?: string }> {
  const named = (value: unknown): unknown =>
    Array.isArray(value) ? value.map((control) => nameOfControl(String(control))).join(', ') : value;
  return mapValues(inputs, (input) => mapValues(input, named));
}

export function ofSettings(both: Both): Difference[] {
  const [a, b] = both.map(({ settings }) => settings);
  const bare = true;
  const picked = (label: 'levels' | 'icon'): string[] => {
    const [from, to] = both.map(
      ({ settings, graphs }) =>
        [settings[label] ?? []]
          .flat()
          .map((id) => (lookUp(graphs, id) ?? lookUp(settings.assets, id))?.name ?? 'something missing')
          .join(', ') || 'none',
    );
    return alike(a[label], b[label]) ? [] : [became(label, from, to)];
  };
  const ofMessage = (old: RecordKind, now: RecordKind, prefix: string): string[] =>
    namedChanges(old.fields, now.fields, `${prefix}field`);
  const ofAsset = (old: Asset, now: Asset, prefix: string): string[] =>
    fieldChanges(old, now, old.name === now.name ? [] : ['name', 'file'], prefix);
  return Object.entries({
    Assets: namedChanges(a.assets, b.assets, 'asset', { bare, inner: ofAsset }),
    Inputs: namedChanges(withKeysNamed(a.inputs), withKeysNamed(b.inputs), 'input', { bare }),
    Variables: namedChanges(a.variables, b.variables, 'variable', { bare }),
    Options: namedChanges(optionsOf(both[0]), optionsOf(both[1]), 'option', { bare }),
    Tags: namedChanges(a.tags, b.tags, 'tag', { bare }),
    Messages: namedChanges(a.messages, b.messages, 'message', { bare, inner: ofMessage }),
    Settings: [...fieldChanges(a, b, PAGES), ...picked('levels'), ...picked('icon')],
  }).map(([subject, changes]) => ({ subject, changes: abridged(changes) }));
}
