// Assembles the program: the body of a function of (game, library, support) that returns a `Program`.
import type { LoweredGraph } from '../lower/form.ts';
import { emitFunctions } from './flows.ts';
import { type Entries, emitOrigin } from './origins.ts';
import { emitScripts } from './scripts.ts';
import { emitMemoised } from './values.ts';
import { Writer } from './writer.ts';

export function emitProgram(graphs: readonly LoweredGraph[]): string {
  const out = new Writer();
  const entries: Entries = {
    firstSettings: [],
    scopeSettings: [],
    starts: [],
    events: [],
    resumes: [],
    sense: [],
    poll: [],
    settings: [],
    lookSettings: [],
  };
  const operations = graphs.flatMap((graph) => graph.operations);
  // Events of one kind run graph by graph, and within a graph in the order of their ids.
  const steps = graphs
    .flatMap((graph) => graph.steps)
    .sort((a, b) => a.operation.index - b.operation.index || a.serial - b.serial);
  for (const operation of operations) if (operation.memoised) emitMemoised(out, operation);
  for (const step of steps) {
    const { index, node } = step.operation;
    if (node.shape.definition.kind !== 'action') emitOrigin(out, step, entries);
    else if (emitFunctions(out, step)) entries.resumes.push(`${index}: resume${index}`);
  }
  out.block(
    'return',
    () => {
      for (const name of ['firstSettings', 'starts'] as const) out.line(`${name}: [${entries[name].join(', ')}],`);
      for (const name of ['events', 'resumes'] as const) out.line(`${name}: { ${entries[name].join(', ')} },`);
      for (const name of ['sense', 'poll', 'scopeSettings', 'settings', 'lookSettings'] as const)
        out.line(`${name}() { ${entries[name].join(' ')} },`);
    },
    ';',
  );
  const services =
    'const { instances, flows, budget, scripts } = game;\nconst { formatNumber, ownLayout } = support;\nlet evaluation = 0;';
  return [
    '"use strict";',
    ...emitScripts(operations),
    '{',
    services,
    out.bindings.toString(),
    out.toString(),
    '}',
  ].join('\n');
}
