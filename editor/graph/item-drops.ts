// What something from the project's tree becomes when it is dropped on a graph.
import { shapeOf } from '../../compiler/check/shape.ts';
import { newId } from '../../compiler/project/ids.ts';
import { lookUp, replayName } from '../../compiler/project/project.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { giveAsset } from './asset-edits.ts';
import type { Point } from './geometry.ts';
import { addNode, inputOf, setInput } from './node-edits.ts';
import { makeRoom } from './placing.ts';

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
