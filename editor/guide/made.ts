// What the designer has made of the guided game so far. Things are found by what they are, so any names will do.
import {
  byId,
  GAME,
  type Graph,
  lookUp,
  objectsOf,
  type Project,
  type Scene,
  scenesOf,
  splitEnd,
} from '../../compiler/project/project.ts';
import type { NodeRecord } from '../../compiler/project/schema.ts';
import { hasMenu, stateOfScreen } from '../screens/finding.ts';

export interface Made {
  readonly project: Project;
  readonly player: Graph;
  readonly level: Scene;
  readonly coin?: Graph;
  /** The id of the state that shows the Won screen. */
  readonly won?: string;
}

/** Of several, one that is wired counts first. */
export function nodeIn(
  graph: Graph | undefined,
  type: string,
  fits: (set: NonNullable<NodeRecord['set']>) => boolean = () => true,
): string | undefined {
  const ids = byId(graph?.nodes ?? {}).flatMap(([id, node]) =>
    node.type === type && fits(node.set ?? {}) ? [id] : [],
  );
  const isWired = (id: string): boolean =>
    graph?.wires.some(({ from, to }) => [from, to].some((end) => splitEnd(end)[0] === id)) ?? false;
  return ids.find(isWired) ?? ids.at(0);
}

export function settingOf(graph: Graph | undefined, type: string, name: string): unknown {
  return lookUp(graph?.nodes, nodeIn(graph, type))?.set?.[name];
}

/** The Input node of the player's that reads an input of this kind. */
export function inputIn({ project, player }: Made, kind: 'direction' | 'button'): string | undefined {
  return nodeIn(player, 'input/action', ({ action }) => lookUp(project.settings.inputs, action)?.kind === kind);
}

export function coinsPlaced({ level, coin }: Made): number {
  return Object.values(level.instances).filter(({ object }) => object === coin?.id).length;
}

/** The name of the variable that the coins add to. */
export function scoreName({ project, coin }: Made): string | undefined {
  const reference = settingOf(coin, 'play/collectible', 'addsTo');
  const id = typeof reference === 'string' ? reference.replace(`${GAME}.`, '') : undefined;
  return lookUp(project.settings.variables, id)?.name;
}

/** Nothing, if there is no object or no scene to play in. */
export function madeIn(project: Project): Made | undefined {
  const objects = objectsOf(project);
  const [level] = scenesOf(project)
    .filter(({ id }) => !hasMenu(project, id))
    .sort((a, b) => Object.keys(b.instances).length - Object.keys(a.instances).length);
  const player =
    objects.find((object) => nodeIn(object, 'movement/platformer')) ??
    objects.find(({ name }) => name === 'Player') ??
    objects.find((object) => !nodeIn(object, 'play/collectible'));
  if (!player || !level) return undefined;
  const others = objects.filter((object) => object !== player);
  const coin =
    others.find((object) => nodeIn(object, 'play/collectible')) ??
    others.find(({ name }) => /coin/i.test(name)) ??
    others.at(0);
  return { project, player, level, coin, won: stateOfScreen(project, 'Won') };
}
