// What the designer has made of the guided game so far. Things are found by what they are, so any names will do.
import {
  byId,
  GAME,
  type Graph,
  lookUp,
  objectsOf,
  type Project,
  type Scene,
  splitEnd,
} from '../../compiler/project/project.ts';
import type { NodeRecord } from '../../compiler/project/schema.ts';
import { stateOfScreen } from '../screens/finding.ts';

/** The ids of the object and the scene that the blank project began with. */
interface Cast {
  readonly player: string;
  readonly level: string;
}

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

/** Nothing, once the player or the level has been removed. */
export function madeIn(project: Project, cast: Cast): Made | undefined {
  const [player, level] = [lookUp(project.graphs, cast.player), lookUp(project.graphs, cast.level)];
  if (!player || level?.kind !== 'scene') return undefined;
  const others = objectsOf(project).filter((object) => object !== player);
  const coin =
    others.find((object) => nodeIn(object, 'play/collectible')) ??
    others.find(({ name }) => /coin/i.test(name)) ??
    others.at(0);
  return { project, player, level, coin, won: stateOfScreen(project, 'Won') };
}
