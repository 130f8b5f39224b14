// Assembles the program: the body of a function of (game, library, support) that returns a `Program`.
import { PROGRAM_NAME, type ScriptFile } from '../../nodes/script/scripts.ts';
import type { SceneDescription } from '../../runtime/description.ts';
import type { CheckedNode } from '../check/checked.ts';
import type { LoweredGraph } from '../lower/form.ts';
import type { Numbering } from '../lower/numbering.ts';
import { emitFunctions } from './flows.ts';
import { emitModules, type Linked } from './modules.ts';
import { type Entries, emitOrigin } from './origins.ts';
import { emitScriptPart } from './scripts.ts';
import { emitGlide } from './suspensions.ts';
import { emitMemoised } from './values.ts';
import { Writer } from './writer.ts';

/** What each line of the program was written for. It is for the editor, and no part of the game. */
export interface Outline {
  readonly nodes: readonly (CheckedNode | undefined)[];
  readonly scripts: readonly ScriptFile[];
}

export function emitProgram(
  graphs: readonly LoweredGraph[],
  numbering: Numbering,
  linked: Linked,
): Pick<SceneDescription, 'program' | 'records'> & { outline: Outline } {
  const out = new Writer(numbering);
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
  };
  const operations = graphs.flatMap((graph) => graph.operations);
  // Events of one kind run graph by graph, and within a graph in the order of their ids.
  const steps = graphs
    .flatMap((graph) => graph.steps)
    .sort((a, b) => a.operation.index - b.operation.index || a.serial - b.serial);
  for (const operation of operations) if (operation.memoised) emitMemoised(out, operation);
  for (const step of steps) {
    const { index, node, role, place } = step.operation;
    if (node.shape.definition.kind !== 'action') out.about(step.operation, () => emitOrigin(out, step, entries));
    else if (emitFunctions(out, step)) entries.resumes.push(`${index}: resume${index}`);
    if (role === 'part' && node.shape.script) entries.parts.push(emitScriptPart(out, step.operation));
    if (role !== 'wait' || !place) continue;
    emitGlide(out, step.operation);
    entries.glides.push(`${index}: glide${index}`);
  }
  out.block(
    'return',
    () => {
      for (const name of ['firstSettings', 'starts'] as const) out.line(`${name}: [${entries[name].join(', ')}],`);
      for (const name of ['events', 'resumes', 'glides', 'parts'] as const)
        out.line(`${name}: { ${entries[name].join(', ')} },`);
      for (const name of ['sense', 'poll', 'scopeSettings', 'settings', 'lookSettings'] as const)
        out.line(`${name}() { ${entries[name].join(' ')} },`);
    },
    ';',
  );
  const { lines, placed } = emitModules(linked);
  const before = [
    ...lines,
    'const { instances, flows, budget } = game;',
    'const { clamp, formatNumber, ownLayout } = support;',
    'let evaluation = 0;',
    out.bindings.toString(),
  ].join('\n');
  const nodes = [...before.split('\n').map(() => undefined), ...out.owners];
  const program = `${before}\n${out.toString()}\n//# sourceURL=${PROGRAM_NAME}`;
  return { program, records: out.records, outline: { nodes, scripts: placed } };
}
