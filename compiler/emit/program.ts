// Assembles one graph's unit of the program: the body of a function that returns its share of a `Program`.
import type { GraphProbes, SceneDescription } from '../../runtime/description.ts';
import type { CheckedNode } from '../check/checked.ts';
import type { LoweredGraph } from '../lower/form.ts';
import type { Numbering } from '../lower/numbering.ts';
import { giftsOf, stampsOfStarts } from './beginnings.ts';
import { indexOf } from './code.ts';
import { emitFunctions } from './flows.ts';
import { type Entries, emitOrigin } from './origins.ts';
import { emitScriptPart } from './scripts.ts';
import { emitGlide } from './suspensions.ts';
import { emitMemoised } from './values.ts';
import { Writer } from './writer.ts';

export interface Emitted {
  readonly code: string;
  /** The kinds of record that its suspended flows keep. */
  readonly records: SceneDescription['records'];
  /** The node that each line is written for. */
  readonly owners: readonly (CheckedNode | undefined)[];
  readonly probes?: GraphProbes;
}

function emitEntries(out: Writer, entries: Entries): void {
  const each = (names: readonly (keyof Entries)[], write: (name: string, own: string[]) => string): void => {
    for (const name of names) if (entries[name].length > 0) out.line(write(name, entries[name]));
  };
  each(['firstSettings', 'starts'], (name, own) => `${name}: [${own.join(', ')}],`);
  each(['events', 'resumes', 'glides', 'parts'], (name, own) => `${name}: { ${own.join(', ')} },`);
  each(
    ['sense', 'poll', 'scopeSettings', 'settings', 'lookSettings', 'localSettings'],
    (name, own) => `${name}() { ${own.join(' ')} },`,
  );
}

export function emitProgram({ operations, steps }: LoweredGraph, numbering: Numbering, probed: boolean): Emitted {
  const out = new Writer(numbering, probed);
  const pacer = operations.find(({ node }) => node.shape.definition.pacesThought);
  const entries: Entries = {
    firstSettings: [],
    scopeSettings: [],
    starts: [],
    events: [],
    resumes: [],
    glides: [],
    parts: [],
    sense: [],
    poll: [],
    settings: [],
    lookSettings: [],
    localSettings: [],
  };
  for (const operation of operations) if (operation.memoised) emitMemoised(out, operation);
  // Events of one kind run graph by graph, and within a graph in the order of their ids.
  for (const step of steps.toSorted((a, b) => a.operation.index - b.operation.index || a.serial - b.serial)) {
    const { index, node, role, place } = step.operation;
    if (node.shape.definition.kind !== 'action') out.about(step.operation, () => emitOrigin(out, step, entries, pacer));
    else if (emitFunctions(out, step)) entries.resumes.push(`[${indexOf(step.operation)}]: resume${index}`);
    if (role === 'part' && node.shape.script) entries.parts.push(emitScriptPart(out, step.operation));
    if (role !== 'wait' || !place) continue;
    emitGlide(out, step.operation);
    entries.glides.push(`[${indexOf(step.operation)}]: glide${index}`);
  }
  const probes = out.spots && {
    spots: Array.from(out.spots.values(), ([, spot]) => spot),
    starts: stampsOfStarts(numbering.project, steps),
    gifts: giftsOf(operations),
  };
  if (Object.values(entries).every(({ length }) => length === 0))
    return { code: 'return {};', records: {}, owners: [], probes };
  out.block('return', () => emitEntries(out, entries), ';');
  const before = [
    '"use strict";',
    `const { instances, flows, budget${probed ? ', gauge' : ''} } = game;`,
    'const { clamp, formatNumber, ownLayout } = support;',
    'let evaluation = 0;',
    out.bindings.toString(),
  ].join('\n');
  const owners = [...before.split('\n').map(() => undefined), ...out.owners];
  return { code: `${before}\n${out.toString()}`, records: out.records, owners, probes };
}
