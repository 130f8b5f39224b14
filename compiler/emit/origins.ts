// Emits the functions that the runtime calls: those that begin flows, and those that compute parts' settings.
import { NONE } from '../../runtime/index.ts';
import { type Operation, type Step, stepsAfter } from '../lower/form.ts';
import { seatsOf } from '../project/online.ts';
import { labelOfPort } from '../project/values.ts';
import { indexOf, literal, member } from './code.ts';
import { declareOutputs, resultsOf, storageOfInput, storeOutputs } from './contexts.ts';
import { emitExit } from './flows.ts';
import { columnsOf, conditionsOf, conditionsOfPolled, localsOf, operand, outputsObject, playerOf } from './operands.ts';
import { writeFinite } from './places.ts';
import { emitHalt, emitTimed, emitWireProbes } from './probes.ts';
import { callsOf, emitValues } from './values.ts';
import { read, type Writer } from './writer.ts';

/** What goes into the `Program` that the generated code returns, as source text. */
export type Entries = Record<
  | 'starts'
  | 'events'
  | 'resumes'
  | 'glides'
  | 'parts'
  | 'sense'
  | 'poll'
  | 'firstSettings'
  | 'scopeSettings'
  | 'settings'
  | 'lookSettings'
  | 'localSettings',
  string[]
>;

/** The expressions for what an event carries. */
const OF_EVENT = {
  other: ['other'],
  normal: ['game.events.impact.normalX', 'game.events.impact.normalY'],
  side: ['game.events.impact.side'],
  amount: ['game.events.impact.amount'],
  at: ['game.events.impact.x', 'game.events.impact.y'],
};

function emitFlow(out: Writer, step: Step, exit: string): void {
  const { states, node } = step.operation;
  if (stepsAfter(step, exit).some(({ waits }) => waits)) {
    const running = states.reduceRight(
      (otherwise, state) => `${out.inState(state)} ? ${state} : ${otherwise}`,
      // With none running, it has fired from under a pushed state.
      (node.shape.definition.lastsThroughPause ? states : []).reduceRight(
        (otherwise, state) => `${out.inState(state, true)} ? ${state} : ${otherwise}`,
        literal(NONE),
      ),
    );
    out.line(`flows.begin(${node.shape.outputs[exit].owned ? indexOf(step.operation) : running}, row);`);
  }
  emitHalt(out, step.operation);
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
    out.block(`function ${name}(row, other, data)`, () => {
      if (role === 'part') {
        for (const result of resultsOf(operation)) {
          const { ofEvent } = node.shape.outputs[result.port];
          if (ofEvent) out.write(columnsOf(out, result), OF_EVENT[ofEvent]);
        }
        return emitTimed(out, operation, () => emitFlow(out, step, exit));
      }
      out.guarded(operation, () => {
        emitValues(out, operation.before);
        emitWireProbes(out, operation);
        emitUnless(out, conditionsOf(out, operation, operand(out, operation, 'enabled')[0]), 'return');
        declareOutputs(out, operation);
        for (const result of resultsOf(operation)) {
          const { ofEvent, fields } = node.shape.outputs[result.port];
          const values = fields ? ['data'] : ofEvent ? OF_EVENT[ofEvent] : [];
          values.forEach((value, lane) => out.line(`${localsOf(result)[lane]} = ${value};`));
        }
        storeOutputs(out, operation);
        emitTimed(out, operation, () => emitFlow(out, step, exit));
      });
    });
    if (role === 'start') entries.starts.push(`[${table}, ${name}]`);
    return `${literal(exit)}: ${name}`;
  });
  if (role !== 'start' && flows.length > 0) entries.events.push(`[${indexOf(operation)}]: { ${flows.join(', ')} }`);
}

function emitSetting(out: Writer, operation: Operation, name: string): void {
  const port = operation.node.shape.inputs[name];
  const columns = out.field(operation, `inputs.${name}`, storageOfInput(operation, name));
  const value = operand(out, operation, name);
  if (port.type === 'number' || port.type === 'vector')
    writeFinite(out, operation, labelOfPort(name, port), columns, value);
  else out.write(columns, value);
}

/** Copies wired inputs into their columns, for a new instance. Returns the statement that does so for all. */
function emitSettings(out: Writer, operation: Operation, entries: Entries): string {
  const emitRow = (): void => {
    out.guarded(operation, () => {
      emitValues(out, operation.before);
      emitWireProbes(out, operation);
      for (const name of operation.inputs.keys())
        if (operation.node.sources.has(name)) emitSetting(out, operation, name);
    });
    if (operation.role !== 'part' || operation.states.length === 0) return;
    const [enabled] = read(out.field(operation, 'inputs.enabled', 'boolean'));
    out.write(out.field(operation, 'part.active', 'boolean'), [conditionsOf(out, operation, enabled).join(' && ')]);
  };
  out.block(`function settings${operation.index}(first, end)`, () =>
    emitTimed(out, operation, () => out.block('for (let row = first; row < end; row++)', emitRow)),
  );
  entries.firstSettings.push(`[${operation.table}, (row) => settings${operation.index}(row, row + 1)]`);
  const table = out.table(operation.table);
  if (operation.node.local) entries.localSettings.push(`settings${operation.index}(0, ${table}.started);`);
  return `settings${operation.index}(${table}.first, ${table}.started);`;
}

function emitPolled(out: Writer, step: Step, entries: Entries, pacer?: Operation): void {
  const { operation, exits } = step;
  const only = playerOf(out, operation);
  const players = only === undefined ? Array.from({ length: seatsOf(out.numbering.project) }, (_, n) => n + 1) : [only];
  const senses = players.map((player) => {
    const given = new Map([
      ['outputs', [outputsObject(out, operation, player)]],
      ['forPlayer', [literal(player)]],
    ]);
    return `${callsOf(out, operation, ['sense'], undefined, given)[0]};`;
  });
  for (const sense of senses) entries.sense.unshift(sense);
  const paced = operation.node.shape.definition.isThought && pacer?.node.shape.definition.pacesThought;
  const stride = pacer && paced && read(out.field(pacer, `outputs.${paced}`, 'number'))[0];
  // Its outputs tell of the time that the instance thinks for.
  const emitStride = (ticks: string): void => out.line(`game.clock.stride = ${ticks}; ${senses.join(' ')}`);
  if (operation.node.sources.size > 0) entries.sense.push(emitSettings(out, operation, entries));
  if (exits.size === 0) return;
  const fired = (exit: string, player?: number): string => member(outputsObject(out, operation, player), exit);
  out.block(`function poll${operation.index}()`, () => {
    emitUnless(
      out,
      [players.flatMap((player) => Array.from(exits.keys(), (exit) => fired(exit, player))).join(' || ')],
      'return',
    );
    const emitRow = (): void => {
      emitUnless(out, [...(stride ? [`${stride} > 0`] : []), ...conditionsOfPolled(out, operation)], 'continue');
      if (stride) emitStride(stride);
      for (const exit of exits.keys()) {
        if (exits.size === 1 && players.length === 1) emitFlow(out, step, exit);
        else out.block(`if (${fired(exit)})`, () => emitFlow(out, step, exit));
      }
    };
    emitTimed(out, operation, () => out.eachLivingRow(operation, step.mayDestroy, emitRow));
    if (stride) emitStride('1');
  });
  entries.poll.push(`poll${operation.index}();`);
}

/** `pacer` is the graph's part that has its distant instances think less often, if it has one. */
export function emitOrigin(out: Writer, step: Step, entries: Entries, pacer?: Operation): void {
  const { operation } = step;
  if (operation.role === 'polled') return emitPolled(out, step, entries, pacer);
  emitRaised(out, step, entries);
  if (operation.role !== 'part' || operation.node.sources.size + operation.states.length === 0) return;
  const { scope, loops = {}, acts: says } = operation.node.shape.definition;
  const acts = says ?? Object.keys(loops).some((phase) => phase !== 'looks');
  entries[scope || loops.think ? 'scopeSettings' : acts ? 'settings' : 'lookSettings'].push(
    emitSettings(out, operation, entries),
  );
}
