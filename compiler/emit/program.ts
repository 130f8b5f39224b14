// Assembles the program: the body of a function of (game, library, support) that returns a `Program`.
import type { SceneDescription } from '../../runtime/description.ts';
import type { LoweredGraph } from '../lower/form.ts';
import type { Numbering } from '../lower/numbering.ts';
import { emitFunctions } from './flows.ts';
import { type Entries, emitOrigin } from './origins.ts';
import { emitScripts } from './scripts.ts';
import { emitGlide } from './suspensions.ts';
import { emitMemoised } from './values.ts';
import { Writer } from './writer.ts';

export function emitProgram(
  graphs: readonly LoweredGraph[],
  numbering: Numbering,
): Pick<SceneDescription, 'program' | 'records'> {
  const out = new Writer(numbering);
  const entries: Entries = {
    firstSettings: [],
    scopeSettings: [],
    starts: [],
    events: [],
    resumes: [],
    glides: [],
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
    const { index, node, role, place } = step.operation;
    if (node.shape.definition.kind !== 'action') emitOrigin(out, step, entries);
    else if (emitFunctions(out, step)) entries.resumes.push(`${index}: resume${index}`);
    if (role !== 'wait' || !place) continue;
    emitGlide(out, step.operation);
    entries.glides.push(`${index}: glide${index}`);
  }
  out.block(
    'return',
    () => {
      for (const name of ['firstSettings', 'starts'] as const) out.line(`${name}: [${entries[name].join(', ')}],`);
      for (const name of ['events', 'resumes', 'glides'] as const)
        out.line(`${name}: { ${entries[name].join(', ')} },`);
      for (const name of ['sense', 'poll', 'scopeSettings', 'settings', 'lookSettings'] as const)
        out.line(`${name}() { ${entries[name].join(' ')} },`);
    },
    ';',
  );
  const services =
    'const { instances, flows, budget, scripts } = game;\nconst { clamp, formatNumber, ownLayout } = support;\nlet evaluation = 0;';
  const program = [
    '"use strict";',
    ...emitScripts(operations),
    '{',
    services,
    out.bindings.toString(),
    out.toString(),
    '}',
  ].join('\n');
  return { program, records: out.records };
}
