// Checks an online game: its one Online Game node, what its messages carry, and what a player's own scene may do.
import type { PortType } from '../../nodes/ports.ts';
import { once } from '../once.ts';
import { OPTION } from '../project/options.ts';
import { type Graph, lookUp, type Project } from '../project/project.ts';
import { checkLocal } from './check-local.ts';
import { checkSeats } from './check-seats.ts';
import { type CheckedGraph, type CheckedNode, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';
import { findField, findState } from './references.ts';
import { picksOf, takes, valueOf } from './shape.ts';

const STAGING = /^(state\/(next-scene|restart-scene|go-to-scene|restart-game|end-game)$|save\/)/;

const gamesIn = nodesWhere(({ definition }) => definition.goesOnline);
const loadersIn = nodesWhere((shape) => !shape.definition.goesOnline && takes(shape, 'scene'));
const objectsPlacedIn = once(
  (graph: Graph) => new Set(Object.values(graph.kind === 'scene' ? graph.instances : {}).map(({ object }) => object)),
);
const messengersIn = nodesWhere(({ definition }) => definition.crosses);

/** What a node would do to the shared game, or need of it, that a player's own scene cannot. */
function trespassOf(project: Project, { graph, shape }: CheckedNode): string | undefined {
  const { definition, inputs } = shape;
  if (STAGING.test(definition.id) || definition.goesOnline) return 'acts on the whole game';
  const picked = (...types: string[]): [type: PortType, value: unknown][] =>
    Object.entries(inputs).flatMap(([name, { type }]) =>
      types.includes(type) ? [valueOf(shape, name)].flat().map((value): [PortType, unknown] => [type, value]) : [],
    );
  const state = picked('state', 'states')
    .map(([, value]) => findState(project, graph, value))
    .find((found) => found?.owner.kind === 'game');
  if (state) return `goes by the game's state ${state.name}`;
  const writes = definition.update !== undefined || definition.kind === 'part';
  for (const [type, value] of writes ? picked('variable', 'setting', 'property') : []) {
    const field = findField(project, graph, type, value);
    if (typeof field !== 'object' || field.owner.kind !== 'game') continue;
    if (!field.id.startsWith(OPTION) && field.variable?.resets !== 'never') return `changes the game's ${field.name}`;
  }
  return undefined;
}

function checkOwn(project: Project, { graph, nodes }: CheckedGraph, report: Reporter): void {
  for (const node of nodes) {
    const trespass = trespassOf(project, node);
    if (!trespass) continue;
    const message = `${node.label} ${trespass}, but it is in the scene that each player has to themselves. Use a state or a variable of the scene's, or Send To Room.`;
    report.at(graph.file, node.id).add('error', 'not-own', message);
  }
}

function checkMessenger({ id, graph, label, shape }: CheckedNode, report: Reporter): void {
  const ports = [...Object.values(shape.inputs), ...Object.values(shape.outputs)];
  if (!ports.some(({ type, memberOf }) => memberOf && type.endsWith('instance'))) return;
  const message = `${label} has a message that holds an instance, which cannot be sent to a room. Send a number or a text.`;
  report.at(graph.file, id).add('error', 'wrong-type', message);
}

/** The id of the scene that each player has to themselves, if there is one. */
export function ownSceneIn(graphs: readonly CheckedGraph[]): unknown {
  return graphs.flatMap(gamesIn).at(0)?.shape.set.ownScene;
}

function isLoadedElsewhere({ settings }: Project, scene: string, graphs: readonly CheckedGraph[]): boolean {
  const loads = ({ shape }: CheckedNode): boolean => picksOf(shape, 'scene').includes(scene);
  return settings.levels?.includes(scene) || graphs.flatMap(loadersIn).some(loads);
}

export function checkOnline(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  const games = graphs.flatMap(gamesIn);
  const game = games.at(0);
  for (const other of games.slice(1)) {
    const message = `${other.label} is a second Online Game, after ${games[0].label}. Remove one.`;
    report.at(other.graph.file, other.id).add('error', 'duplicate-part', message);
  }
  if (game && Number(valueOf(game.shape, 'least')) > Number(valueOf(game.shape, 'most'))) {
    const message = `${game.label} waits for more players than a room holds. Lower its least players, or raise its most players.`;
    report.at(game.graph.file, game.id).about('least').add('error', 'bad-value', message);
  }
  if (game) checkSeats(project, game, graphs, report);
  const own = lookUp(project.graphs, ownSceneIn(graphs));
  const others = own ? graphs.map(({ graph }) => graph).filter(({ id }) => id !== own.id) : [];
  if (game && own && isLoadedElsewhere(project, own.id, graphs)) {
    const message = `${game.label} gives each player ${own.name} as their own, but the game also loads that scene for all. Make another for it.`;
    report.at(game.graph.file, game.id).about('ownScene').add('error', 'not-own', message);
  }
  for (const checked of graphs) {
    const { id } = checked.graph;
    const isOwn = own !== undefined && (id === own.id || objectsPlacedIn(own).has(id));
    if (isOwn) checkOwn(project, checked, report);
    if (!isOwn || others.some((graph) => objectsPlacedIn(graph).has(id))) checkLocal(checked, report);
    for (const node of messengersIn(checked)) checkMessenger(node, report);
  }
}
