// A placed instance's scale, as the overrides that it comes to. The running game knows only those.
import type { Port } from '../../nodes/ports.ts';
import { type Field, settingsIn } from '../check/references.ts';
import { type Graph, lookUp, type Project } from '../project/project.ts';
import type { Instance } from '../project/scene-schema.ts';
import type { Pair } from '../project/schema-terms.ts';
import { fits } from '../project/values.ts';

function scaled({ type, scales }: Port, value: unknown, [x, y]: Pair): unknown {
  if (type === 'number') return (value as number) * (scales === 'turn' ? Math.sign(x * y) : Math.abs(y));
  const [across, down] = scales === 'size' ? [Math.abs(x), Math.abs(y)] : [x, y];
  const stretch = (point: Pair): Pair => [point[0] * across + 0, point[1] * down + 0];
  return type === 'vector' ? stretch(value as Pair) : (value as Pair[]).map(stretch);
}

/** Gives the overrides of any instance of the project's objects, with its scale multiplied in. */
export function scalerFor(project: Project): (instance: Instance) => Readonly<Record<string, unknown>> {
  const known = new Map<Graph, Field[]>();
  return ({ object: id, scale, set = {} }) => {
    const object = lookUp(project.graphs, id);
    if (!scale || !object) return set;
    const fields = known.get(object) ?? settingsIn(project, object).filter(({ port }) => port.scales);
    known.set(object, fields);
    const all = { ...set };
    for (const { id: key, port } of fields) {
      const value = fits(port, set[key]) ? set[key] : port.default;
      const result = scaled(port, value, scale);
      if (String(result) !== String(value)) all[key] = result;
    }
    return all;
  };
}
