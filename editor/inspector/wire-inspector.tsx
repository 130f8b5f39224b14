// Where one wire goes, and its turn among those of its port.
import type { ReactNode } from 'react';
import { isOrdered } from '../../compiler/check/connection.ts';
import { nameOfNode } from '../../compiler/check/shape.ts';
import { type Graph, type Project, splitEnd } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { portAt, shiftWire, siblingsOf } from '../graph/wire-edits.ts';
import { transact } from '../project/store.ts';

export function WireInspector({ project, graph, wire }: { project: Project; graph: Graph; wire: Wire }): ReactNode {
  const type = portAt(project, graph, wire.from, 'outputs')?.type;
  const [does, act] = type === 'flow' ? ['runs as', 'Run'] : ['is laid out as', 'Lay out'];
  const siblings = isOrdered(type) ? siblingsOf(graph, wire) : [];
  const place = siblings.indexOf(wire);
  const [from, to] = [wire.from, wire.to].map(
    (end) => `${nameOfNode(project, graph, splitEnd(end)[0])} (${splitEnd(end)[1]})`,
  );
  return (
    <>
      <p className="hint">
        From {from} to {to}.
        {siblings.length > 1 && ` It ${does} number ${place + 1} of the ${siblings.length} from that port.`}
      </p>
      {siblings.length > 1 && (
        <div className="line">
          {([-1, 1] as const).map((by) => (
            <button
              key={by}
              type="button"
              disabled={!siblings[place + by]}
              onClick={() => transact('Reorder wires', shiftWire(graph.id, wire, by))}
            >
              {act} {by < 0 ? 'earlier' : 'later'}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
