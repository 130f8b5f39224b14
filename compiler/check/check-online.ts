// Checks an online game: its one Online Game node, what its messages carry, and what a player's own scene may do.
import type { PortType } from '../../nodes/ports.ts';
import { OPTION } from '../project/options.ts';
import { lookUp, type Project } from '../project/project.ts';
import { checkLocal } from './check-local.ts';
import { type CheckedGraph, type CheckedNode, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';
import { findField, findState } from './references.ts';
import { valueOf } from './shape.ts';

const STAGING = /^(state\/(next-scene|restart-scene|go-to-scene|restart-game|end-game)$|save\/)/;

const gamesIn = nodesWhere(({ definition }) => definition.goesOnline);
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

function checkOwnScene(project: Project, { graph, nodes }: CheckedGraph, report: Reporter): void {
  for (const node of nodes) {
    const trespass = trespassOf(project, node);
    if (!trespass) continue;
    const message = `${node.label} ${trespass}, but each player has this scene to themselves. Use a state or a variable of the scene's, or Send To Room.`;
    report.at(graph.file, node.id).add('error', 'not-own', message);
  }
}

function checkMessenger({ id, graph, label, shape }: CheckedNode, report: Reporter): void {
  const ports = [...Object.values(shape.inputs), ...Object.values(shape.outputs)];
  if (!ports.some(({ type, memberOf }) => memberOf && type.endsWith('instance'))) return;
  const message = `${label} has a message that holds an instance, which cannot be sent to a room. Send a number or a text.`;
  report.at(graph.file, id).add('error', 'wrong-type', message);
}

export function checkOnline(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  const games = graphs.flatMap(gamesIn);
  const game = games.at(0);
  for (const other of games.slice(1)) {
    const message = `${other.label} is a second Online Game, after ${games[0].label}. Remove one.`;
    report.at(other.graph.file, other.id).add('error', 'duplicate-part', message);
  }
  if (game && Number(valueOf(game.shape, 'least')) > Number(valueOf(game.shape, 'most'))) {
    const message = `${game.label} waits for more players than a room holds. Lower its least, or raise its most.`;
    report.at(game.graph.file, game.id).about('least').add('error', 'bad-value', message);
  }
  const own = game && lookUp(project.graphs, game.shape.set.ownScene);
  for (const checked of graphs) {
    if (checked.graph.id === own?.id) checkOwnScene(project, checked, report);
    else checkLocal(checked, report);
    for (const node of messengersIn(checked)) checkMessenger(node, report);
  }
}
