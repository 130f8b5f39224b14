// Whether a project is an online game.
import { library } from '../../nodes/library.ts';
import { MAX_PLAYERS, MAX_SEATS } from '../../runtime/index.ts';
import { once } from '../once.ts';
import type { Graph, Project } from './project.ts';

const goesOnline = once((nodes: Graph['nodes']) =>
  Object.values(nodes).some(({ type }) => library.get(type)?.goesOnline),
);
const anyGoesOnline = once((graphs: Project['graphs']) => Object.values(graphs).some(({ nodes }) => goesOnline(nodes)));

/** It has an Online Game node, even a disabled one. */
export function isOnline({ graphs }: Pick<Project, 'graphs'>): boolean {
  return anyGoesOnline(graphs);
}

/** The highest number that a player can have. */
export function seatsOf(project: Pick<Project, 'graphs'>): number {
  return isOnline(project) ? MAX_SEATS : MAX_PLAYERS;
}
