// Where a replay's file names the project's things. It may do so by id or, if it was written by hand, by name.
import { type Node, parseTree } from 'jsonc-parser';
import { statesIn } from '../../compiler/check/references.ts';
import { OPTION, optionsOf } from '../../compiler/project/options.ts';
import { GAME, objectsOf, type Project, scenesOf } from '../../compiler/project/project.ts';

type Named = readonly (readonly [id: string, name: string])[];

function named(records: Readonly<Record<string, { name: string }>>): Named {
  return Object.entries(records).map(([id, { name }]) => [id, name]);
}

/** By the key under which a replay lists them. */
export function replayNames(project: Project): Readonly<Record<string, Named | undefined>> {
  const { settings } = project;
  const pairs = (things: readonly { id: string; name: string }[]): Named => things.map(({ id, name }) => [id, name]);
  return {
    actions: named(settings.inputs),
    variables: named(settings.variables),
    options: named(optionsOf(project)),
    objects: pairs(objectsOf(project)),
    scene: pairs(scenesOf(project)),
    state: pairs(statesIn(project, project.graphs[GAME])),
  };
}

interface ReplayMention {
  readonly key: string;
  /** As the project knows it, and as `replayNames` does. */
  readonly id: string;
  readonly listedAs: string;
  /** The JSON string in the text. */
  readonly node: Node;
}

export function mentionsOfReplay(project: Project, text: string): ReplayMention[] {
  const names = replayNames(project);
  const root = parseTree(text);
  const lists = (root?.children ?? []).filter(({ children }) => children?.[1]?.type === 'array');
  const entries = [root, ...lists.flatMap(({ children }) => children?.[1].children ?? [])];
  return entries
    .flatMap((entry) => (entry?.type === 'object' ? (entry.children ?? []) : []))
    .flatMap(({ children: [{ value: key }, value] = [] }) => {
      const known = Object.hasOwn(names, key as string) ? names[key as string] : undefined;
      const strings = value?.type === 'object' ? (value.children ?? []).map(({ children }) => children?.[0]) : [value];
      return strings.flatMap((node) => {
        const [id] =
          known?.find(([one]) => one === node?.value) ?? known?.find(([, name]) => name === node?.value) ?? [];
        return node && id !== undefined
          ? [{ key: key as string, id: key === 'options' ? OPTION + id : id, listedAs: id, node }]
          : [];
      });
    });
}
