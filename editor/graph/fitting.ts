// Sets up what the node search makes so that it suits where it goes: a bullet that harms, and a bar that shows Health.
import { shapeFor } from '../../compiler/check/shape.ts';
import { openedOf } from '../../compiler/flatten/open.ts';
import { newId } from '../../compiler/project/ids.ts';
import type { Graph, Project } from '../../compiler/project/project.ts';
import type { Port } from '../../nodes/ports.ts';
import { type Edit, editGraph, inTurn, setOrClear } from '../project/edit.ts';
import { figureOf } from '../scene/figures.ts';
import { addObject } from '../tree/tree-edits.ts';
import { addNode } from './node-edits.ts';
import type { Offer } from './offers.ts';
import { makeRoom } from './placing.ts';

const BULLET_SCALE = [0.5, 0.5];
/** In pixels. `lift` is from the top of the instance to the bar's middle. */
const BAR = { height: 4, leastWidth: 16, lift: 5 };

function makeBullet(id: string): Edit {
  const damage = newId();
  const shrink = editGraph(id, ({ nodes }) => {
    for (const node of Object.values(nodes)) if (node.type === 'look/sprite') setOrClear(node, 'scale', BULLET_SCALE);
  });
  return inTurn(
    shrink,
    addNode(id, damage, { type: 'play/damage', at: [240, 60], set: { usedUp: true } }),
    makeRoom(id, damage),
  );
}

/** It has the part that this needs of it. */
export function addObjectFor(id: string, name: string, input: string, { needs }: Port): Edit {
  return inTurn(
    addObject(id, name),
    ...(needs ? [addNode(id, newId(), { type: needs, at: [240, 60] })] : []),
    ...(input === 'bullet' ? [makeBullet(id)] : []),
  );
}

/** For a node that comes with no wire. */
export function fitted(project: Project, graph: Graph, offer: Offer): Offer {
  const { definition, set } = offer.shape;
  if (definition.id !== 'ui/bar' || graph.kind !== 'object') return offer;
  if (!Object.values(openedOf(project, graph).nodes).some(({ type }) => type === 'play/health')) return offer;
  const { size, centre } = figureOf(project, graph);
  const own = {
    value: { formula: 'Health.fraction' },
    offset: [centre[0], centre[1] - size[1] / 2 - BAR.lift].map(Math.round),
    size: [Math.max(BAR.leastWidth, Math.round(size[0])), BAR.height],
  };
  return { ...offer, shape: shapeFor(project, graph, definition, { ...own, ...set }) };
}
