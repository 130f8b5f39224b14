// Finds the screens that a project has, by their scenes' names and menus.
import { byId, GAME, lookUp, type Project, scenesOf } from '../../compiler/project/project.ts';

const STATE = 'state/state';
export const MENU = 'ui/menu';

export function statesOf({ graphs }: Project): [id: string, scene: unknown][] {
  return byId(graphs[GAME].nodes).flatMap(([id, { type, set, copyOf }]) =>
    type === STATE && !copyOf && !set?.machine ? [[id, set?.scene]] : [],
  );
}

/** The one that the game begins in. */
export function firstStateOf(project: Project): string | undefined {
  const states = statesOf(project).map(([id]) => id);
  return states.find((id) => project.graphs[GAME].nodes[id].set?.first) ?? states.at(0);
}

/** The state of a scene of this name that has a Menu. */
export function stateOfScreen(project: Project, name: string): string | undefined {
  const screens = scenesOf(project).filter(
    (scene) => scene.name.replace(/ \d+$/, '') === name && hasMenu(project, scene.id),
  );
  return statesOf(project).find(([, scene]) => screens.some(({ id }) => id === scene))?.[0];
}

export function hasMenu({ graphs }: Project, scene: unknown): boolean {
  return Object.values(lookUp(graphs, scene)?.nodes ?? {}).some(({ type }) => type === MENU);
}
