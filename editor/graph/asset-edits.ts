// Puts an image, a sound or a font to use in a graph.
import { shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { newId } from '../../compiler/project/ids.ts';
import { library } from '../../nodes/library.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import type { Point } from './geometry.ts';
import { addNode, inputOf, setInput } from './node-edits.ts';
import { makeRoom } from './placing.ts';

/** A sound that is longer than this is taken for music. */
const MUSIC_SECONDS = 10;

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
