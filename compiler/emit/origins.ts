// Emits the functions that the runtime calls: those that begin flows, and those that compute parts' settings.
import { NONE } from '../../runtime/index.ts';
import { type Operation, type Step, stepsAfter } from '../lower/form.ts';
import { literal, member } from './code.ts';
import { declareOutputs, resultsOf, storageOfInput, storeOutputs } from './contexts.ts';
import { emitExit } from './flows.ts';
import { conditionsOf, conditionsOfPolled, localsOf, operand, outputsObject } from './operands.ts';
import { callsOf, emitValues } from './values.ts';
import { read, type Writer } from './writer.ts';

/** What goes into the `Program` that the generated code returns, as source text. */
export type Entries = Record<
  'starts' | 'events' | 'resumes' | 'sense' | 'poll' | 'firstSettings' | 'scopeSettings' | 'settings' | 'lookSettings',
  string[]
>;

function emitFlow(out: Writer, step: Step, exit: string): void {
  const { index, states, node } = step.operation;
  if (stepsAfter(step, exit).some(({ waits }) => waits)) {
    const running = states.reduceRight(
      (otherwise, state) => `${out.inState(state)} ? ${state} : ${otherwise}`,
      literal(NONE),
    );
    out.line(`flows.begin(${node.shape.outputs[exit].owned ? index : running}, row);`);
  }
  emitExit(out, step, exit);
}

function emitUnless(out: Writer, conditions: readonly string[], leave: string): void {
  if (conditions.length > 0) out.line(`if (!(${conditions.join(' && ')})) ${leave};`);
}

/** One function for each wired flow output of On Start, a queued event or a part. */
function emitRaised(out: Writer, step: Step, entries: Entries): void {
  const { operation, exits } = step;
  const { role, index, table, node } = operation;
  const flows = Array.from(exits.keys(), (exit, place) => {
    const name = `event${index}_${place}`;
    out.block(`function ${name}(row, other)`, () => {
      if (role !== 'part') {
        emitValues(out, operation.before);
        emitUnless(out, conditionsOf(out, operation, operand(out, operation, 'enabled')[0]), 'return');
        declareOutputs(out, operation);
        const other = resultsOf(operation).find(({ port }) => node.shape.outputs[port].type === 'instance');
        if (other) out.line(`${localsOf(other)[0]} = other;`);
        storeOutputs(out, operation);
      }
      emitFlow(out, step, exit);
    });
    if (role === 'start') entries.starts.push(`[${table}, ${name}]`);
    return `${literal(exit)}: ${name}`;
  });
  if (role !== 'start' && flows.length > 0) entries.events.push(`${index}: { ${flows.join(', ')} }`);
}

/** Copies wired inputs into their columns, for a new instance. Returns the statement that does so for all. */
function emitSettings(out: Writer, operation: Operation, entries: Entries): string {
  out.block(`function settings${operation.index}(first, end)`, () =>
    out.block('for (let row = first; row < end; row++)', () => {
      emitValues(out, operation.before);
      for (const name of operation.inputs.keys()) {
        if (operation.node.sources.has(name))
          out.write(
            out.field(operation, `inputs.${name}`, storageOfInput(operation, name)),
            operand(out, operation, name),
          );
      }
      if (operation.role !== 'part' || operation.states.length === 0) return;
      const [enabled] = read(out.field(operation, 'inputs.enabled', 'boolean'));
      out.write(out.field(operation, 'part.active', 'boolean'), [conditionsOf(out, operation, enabled).join(' && ')]);
    }),
  );
  entries.firstSettings.push(`[${operation.table}, (row) => settings${operation.index}(row, row + 1)]`);
  return `settings${operation.index}(0, ${out.table(operation.table)}.started);`;
}

function emitPolled(out: Writer, step: Step, entries: Entries): void {
  const { operation, exits } = step;
  entries.sense.unshift(`${callsOf(out, operation, ['sense'])[0]};`);
  if (operation.node.sources.size > 0) entries.sense.push(emitSettings(out, operation, entries));
  if (exits.size === 0) return;
  const fired = (exit: string): string => member(outputsObject(out, operation), exit);
  out.block(`function poll${operation.index}()`, () => {
    emitUnless(out, [Array.from(exits.keys(), fired).join(' || ')], 'return');
    out.eachLivingRow(operation, step.mayDestroy, () => {
      emitUnless(out, conditionsOfPolled(out, operation), 'continue');
      for (const exit of exits.keys()) {
        if (exits.size === 1) emitFlow(out, step, exit);
        else out.block(`if (${fired(exit)})`, () => emitFlow(out, step, exit));
      }
    });
  });
  entries.poll.push(`poll${operation.index}();`);
}

export function emitOrigin(out: Writer, step: Step, entries: Entries): void {
  const { operation } = step;
  if (operation.role === 'polled') return emitPolled(out, step, entries);
  emitRaised(out, step, entries);
  if (operation.role !== 'part' || operation.node.sources.size + operation.states.length === 0) return;
  const { scope, loops = {} } = operation.node.shape.definition;
  const acts = Object.keys(loops).some((phase) => phase !== 'looks');
  entries[scope ? 'scopeSettings' : acts ? 'settings' : 'lookSettings'].push(emitSettings(out, operation, entries));
}
