// A scene or a state of the game would bring the whole game along, so each travels as an empty one of the same name.
import { blankScene } from '../../compiler/project/blank.ts';
import { GAME, type Graph, type Project, type Scene, scenesOf } from '../../compiler/project/project.ts';
import type { NodeRecord } from '../../compiler/project/schema.ts';
import { addNode } from '../graph/node-edits.ts';
import { makeRoom } from '../graph/placing.ts';
import { type Edit, editGraph, inTurn } from '../project/edit.ts';
import { newId } from '../../compiler/project/paths.ts';

const STATE = 'state/state';

/** Any other node has no name, and is listed so that its id is not taken. */
export interface NamedNode {
  readonly kind: 'state' | 'node';
  readonly name: string;
  readonly machine?: unknown;
}

export function isState(record: NodeRecord | undefined): boolean {
  return record?.type === STATE && record.copyOf === undefined;
}

export function namedNodesOf({ nodes }: Graph): Record<string, NamedNode> {
  const named = Object.entries(nodes).map(([id, record]): [string, NamedNode] => {
    const { name, machine } = record.set ?? {};
    return isState(record)
      ? [id, { kind: 'state', name: typeof name === 'string' ? name : 'State', machine }]
      : [id, { kind: 'node', name: '' }];
  });
  return Object.fromEntries(named);
}

function bareState({ name, machine }: NamedNode): NodeRecord {
  return { type: STATE, at: [40, 40], set: { name, ...(machine !== undefined && { machine }) } };
}

/** It keeps its variables, which pasted nodes may read. */
function emptied({ id, name, file, size, variables }: Scene): Scene {
  return { ...blankScene(name, file, size), id, variables };
}

/** The project with empty scenes, and with only these states in the game's graph. */
export function withStandIns(project: Project, states: ReadonlySet<string>): Project {
  const game = project.graphs[GAME];
  const named = namedNodesOf(game);
  const nodes = Object.fromEntries(Array.from(states, (id) => [id, bareState(named[id])]));
  const bare: Graph = { kind: 'game', id: GAME, name: game.name, file: game.file, variables: {}, nodes, wires: [] };
  const scenes = Object.fromEntries(scenesOf(project).map((scene) => [scene.id, emptied(scene)]));
  return { ...project, graphs: { ...project.graphs, ...scenes, [GAME]: bare } };
}

function addState(id: string, record: NodeRecord): Edit {
  return inTurn(addNode(GAME, id, record), makeRoom(GAME, id));
}

/** Says outright where a machine of `before` begins, which a new state or scene would otherwise put in doubt. */
function keepBeginning(before: Project, machine: unknown): Edit {
  const peers = Object.entries(namedNodesOf(before.graphs[GAME])).filter(
    ([, node]) => node.kind === 'state' && (node.machine ?? '') === machine,
  );
  if (peers.length === 1)
    return editGraph(GAME, ({ nodes }) => {
      (nodes[peers[0][0]].set ??= {}).first = true;
    });
  if (peers.length > 0 || machine !== '') return inTurn();
  const scene = before.settings.levels?.[0] ?? scenesOf(before).at(0)?.id;
  return addState(newId(), { type: STATE, at: [40, 40], set: { name: 'Start', first: true, ...(scene && { scene }) } });
}

/** Adds states to the game, which goes on beginning as it did in `before`. */
export function addStandIns(before: Project, states: readonly [string, NamedNode][], addsScenes: boolean): Edit {
  const machines = new Set([...states.map(([, { machine }]) => machine ?? ''), ...(addsScenes ? [''] : [])]);
  return inTurn(
    ...Array.from(machines, (machine) => keepBeginning(before, machine)),
    ...states.map(([id, state]) => addState(id, bareState(state))),
  );
}
