// `wirecade nodes`: the reference of built-in nodes, from their definitions.
import { library } from '../../nodes/library.ts';
import type { Ports } from '../../nodes/ports.ts';
import { type JsonOption, print } from '../output.ts';

function listPorts(ports: Ports): object[] {
  return Object.entries(ports)
    .filter(([, port]) => !port.field && !port.hidden)
    .map(([name, { type, default: value, unit, min, max, options, fixed, summary }]) => ({
      name,
      type,
      default: value,
      unit,
      min,
      max,
      options,
      fixed,
      summary,
    }));
}

export function nodesCommand(options: JsonOption): void {
  const nodes = Array.from(library.values(), ({ id, kind, title, summary, inputs, outputs }) => ({
    id,
    kind,
    title,
    summary,
    inputs: listPorts(inputs),
    outputs: listPorts(outputs),
  }));
  print(
    options,
    nodes,
    nodes.map(({ id, kind, title, summary }) => `${id.padEnd(23)} ${kind.padEnd(7)} ${title}: ${summary}`),
  );
}
