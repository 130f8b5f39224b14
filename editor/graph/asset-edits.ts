// Puts an image, a sound, or anything else from the project's tree, to use in a graph.
import { shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { newId } from '../../compiler/project/paths.ts';
import { lookUp, replayName } from '../../compiler/project/project.ts';
import { library } from '../../nodes/library.ts';
import type { Ports } from '../../nodes/ports.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import type { Point } from './geometry.ts';
import { addNode, setInput } from './node-edits.ts';
import { makeRoom } from './placing.ts';

/** A sound that is longer than this is taken for music. */
const MUSIC_SECONDS = 10;

function inputOf(inputs: Ports, kind: string): string | undefined {
  return Object.keys(inputs).find((name) => inputs[name].type === kind);
}

/** The node that stands for each kind of thing, and the input that picks it. */
const NODES: Readonly<Record<string, readonly [type: string, input: string] | undefined>> = {
  object: ['instance/spawn', 'object'],
  scene: ['state/go-to-scene', 'scene'],
  subgraph: ['graph/subgraph', 'subgraph'],
  effect: ['effect/sprite', 'effect'],
  script: ['script/script', 'script'],
  table: ['record/row', 'table'],
  replay: ['game/attract', 'replay'],
};

/** `item` is "KIND ID". It goes to the node that it is dropped on if that takes one, and otherwise gets its own. */
export function dropItem(graphId: string, item: string, node: string | undefined, at: Point): Edit {
  return (project) => {
    const [kind, id] = [item.split(' ')[0], item.slice(item.indexOf(' ') + 1)];
    if (kind === 'asset')
      return lookUp(project.settings.assets, id) ? giveAsset(graphId, id, node, at)(project) : project;
    const [[type, input] = [], value] = [lookUp(NODES, kind), kind === 'replay' ? replayName(id) : id];
    const inputs = (node && shapeOf(project, project.graphs[graphId], node)?.inputs) || {};
    const taker = kind !== 'subgraph' && (inputOf(inputs, kind) ?? (kind === 'object' && inputOf(inputs, 'group')));
    if (node && taker) return setInput(graphId, node, taker, value)(project);
    const fresh = newId();
    const isOfScreen = kind === 'effect' && project.graphs[graphId].kind !== 'object';
    return type && input
      ? inTurn(
          addNode(graphId, fresh, { type: isOfScreen ? 'effect/screen' : type, at, set: { [input]: value } }),
          makeRoom(graphId, fresh),
        )(project)
      : project;
  };
}

/** Gives it to `node` if that takes one, or else to a node that lacks one, or else to a new part at a point. */
export function giveAsset(graphId: string, assetId: string, node?: string, at: Point = [0, 0], input?: string): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const asset = project.settings.assets[assetId];
    const { kind } = asset;
    // The frames of such an atlas are different things, so a Sprite holds one and does not play them all.
    const isStill = asset.kind === 'image' && !asset.animations && asset.cuts?.[1]?.name !== undefined;
    for (const id of [...(node ? [node] : []), ...Object.keys(graph.nodes)]) {
      const shape = shapeOf(project, graph, id);
      const name = shape && ((id === node ? input : undefined) ?? inputOf(shape.inputs, kind));
      if (shape && name && (id === node || (!shape.inputs[name].advanced && valueOf(shape, name) === null)))
        return inTurn(
          setInput(graphId, id, name, assetId),
          ...(isStill && shape.inputs.fps ? [setInput(graphId, id, 'fps', 0)] : []),
        )(project);
    }
    const isLong = asset.kind === 'sound' && asset.duration > MUSIC_SECONDS;
    const part = [...library.values()].find(({ kind: role, inputs, shownBy }) => {
      const name = role === 'part' && !shownBy && inputOf(inputs, kind);
      return name && (inputs[name].streamed ?? false) === isLong;
    });
    if (!part) return project;
    const id = newId();
    return inTurn(
      addNode(graphId, id, { type: part.id, at }),
      giveAsset(graphId, assetId, id),
      makeRoom(graphId, id),
    )(project);
  };
}
