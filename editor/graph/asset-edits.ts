// Puts an image or a sound to use in a graph.
import { shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { newId } from '../../compiler/project/paths.ts';
import { library } from '../../nodes/library.ts';
import type { Ports } from '../../nodes/ports.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { addNode, type Point, setInput } from './node-edits.ts';
import { makeRoom } from './placing.ts';

/** A sound that is longer than this is taken for music. */
const MUSIC_SECONDS = 10;

function inputOf(inputs: Ports, kind: string): string | undefined {
  return Object.keys(inputs).find((name) => inputs[name].type === kind);
}

/** Gives it to `node` if that takes one, or else to a node that lacks one, or else to a new part at a point. */
export function giveAsset(graphId: string, assetId: string, node?: string, at: Point = [0, 0]): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const { kind } = project.settings.assets[assetId];
    for (const id of [...(node ? [node] : []), ...Object.keys(graph.nodes)]) {
      const shape = shapeOf(project, graph, id);
      const name = shape && inputOf(shape.inputs, kind);
      if (shape && name && (id === node || valueOf(shape, name) === null))
        return setInput(graphId, id, name, assetId)(project);
    }
    const asset = project.settings.assets[assetId];
    const isLong = asset.kind === 'sound' && asset.duration > MUSIC_SECONDS;
    const part = [...library.values()].find(({ kind: role, inputs }) => {
      const name = role === 'part' && inputOf(inputs, kind);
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
