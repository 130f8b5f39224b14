// Emits flows: actions in line where one wire leads to them, and as functions where flows join or resume.
import { isWaitingLoop, type Operation, roundExits, type Step } from '../lower/form.ts';
import { indexOf, literal, member } from './code.ts';
import {
  contextInputs,
  contextOf,
  declareOutputs,
  fillContext,
  storageOfInput,
  storeOutputs,
  takeFromContext,
} from './contexts.ts';
import { localsOf, operand } from './operands.ts';
import { access } from './places.ts';
import { emitHalt, emitPulse, emitTimed, emitTimedIfHeavy, emitWireProbes } from './probes.ts';
import { emitScriptCall } from './scripts.ts';
import { carriedCells, emitGlideStart, type Kept, keptInput, recordOf } from './suspensions.ts';
import { accessOf, callsOf, emitComputed, emitValues } from './values.ts';
import { type Lanes, lanesOf, type Writer } from './writer.ts';

/** Runs the wires of one flow output, in order. */
export function emitExit(out: Writer, { operation: source, exits }: Step, exit: string): void {
  if (exits.has(exit)) emitPulse(out, source, exit);
  for (const { operation, port, step } of exits.get(exit) ?? []) {
    if (!step) {
      emitHalt(out, operation);
      out.write(out.field(operation, `inputs.${port}`, 'number'), ['game.nextCommand()']);
    } else if (step.routine) {
      out.line(`action${step.serial}(row${hasSeveralEntries(step) ? `, ${literal(port)}` : ''});`);
    } else {
      emitAction(out, step);
    }
  }
}

function hasSeveralEntries({ entries }: Step): boolean {
  return new Set(entries).size > 1;
}

/** Goes on by the flow output that `choice` gives, or by `then` if there is no choice. */
function emitChoice(out: Writer, step: Step, choice?: string): void {
  if (choice === undefined) return emitExit(out, step, 'then');
  for (const name of step.exits.keys())
    out.block(`if (${choice} === ${literal(name)})`, () => emitExit(out, step, name));
}

function emitTest(out: Writer, step: Step): void {
  const [condition] = callsOf(out, step.operation, ['test']);
  out.block(`if (${condition})`, () => emitExit(out, step, 'yes'));
  if (step.exits.has('no')) out.block('else', () => emitExit(out, step, 'no'));
}

function emitDirect(out: Writer, step: Step): void {
  const { operation } = step;
  const { update, choose, test, ifMissing } = operation.node.shape.definition;
  if (test) return emitTest(out, step);
  const field = accessOf(out, operation);
  const exit = choose ? out.temporary('exit') : undefined;
  emitTimedIfHeavy(out, operation, () => {
    emitComputed(out, operation, 'const ', field);
    const missed = ifMissing && field?.isMissing ? `${field.isMissing} ? ${JSON.stringify(ifMissing)} : ` : '';
    if (exit) out.line(`const ${exit} = ${missed}${callsOf(out, operation, ['choose'], field)[0]};`);
    if (update) field?.write(() => callsOf(out, operation, ['update'], field));
  });
  storeOutputs(out, operation);
  emitChoice(out, step, exit);
}

function emitExposed(out: Writer, operation: Operation): void {
  for (const [name, place] of operation.exposed) {
    const [made] = localsOf({ operation, port: operation.node.shape.definition.exposes?.instance ?? '' });
    access(out, operation, place, made).write(() => operand(out, operation, name));
  }
}

function emitHandler(out: Writer, step: Step): void {
  const { operation, entries } = step;
  const { script, definition, outputs } = operation.node.shape;
  const exit = out.temporary('exit');
  const port = hasSeveralEntries(step) ? 'port' : literal(entries[0]);
  declareOutputs(out, operation);
  if (script) {
    emitScriptCall(out, operation, port, exit);
  } else {
    const handler = hasSeveralEntries(step)
      ? `library.get(${literal(definition.id)})[port]`
      : out.implementation(operation, entries[0]);
    fillContext(out, operation);
    emitTimed(out, operation, () => out.line(`const ${exit} = ${handler}(${contextOf(out, operation)}) ?? "then";`));
    takeFromContext(out, operation);
    emitExposed(out, operation);
  }
  const canOnlyGoOn = !script && Object.keys(outputs).every((name) => name === 'then' || outputs[name].type !== 'flow');
  emitChoice(out, step, canOnlyGoOn ? undefined : exit);
}

function emitWait(out: Writer, step: Step): void {
  const { operation } = step;
  const seconds = out.temporary('seconds');
  declareOutputs(out, operation);
  fillContext(out, operation);
  out.line(`const ${seconds} = ${out.implementation(operation, 'wait')}(${contextOf(out, operation)});`);
  takeFromContext(out, operation);
  const waiting = out.temporary('waiting');
  const cells = carriedCells(out, step);
  const [onUiClock] = operand(out, operation, 'uiClock');
  out.line(`const ${waiting} = flows.wait(${indexOf(operation)}, ${out.self(operation)}, ${seconds}, ${onUiClock});`);
  if (operation.place) emitGlideStart(out, operation, waiting);
  emitExit(out, step, 'started');
  if (cells.length > 0) out.line(`flows.carry(${waiting}, ${recordOf(out, operation, 'locals', cells)});`);
}

/** The inputs that a loop reads once, with the variables that hold them while it runs. */
function heldInputs(operation: Operation): Map<string, Lanes> {
  const once = contextInputs(operation).filter((name) => !operation.node.shape.inputs[name].everyRound);
  return new Map(
    once.map((name, place) => [name, lanesOf(storageOfInput(operation, name), `held${operation.index}_${place}`)]),
  );
}

/** What a waiting loop needs to go on: the parameters of its function, after the row. */
function keptByLoop(out: Writer, operation: Operation): Kept[] {
  const round = { key: 'round', type: 'number', initial: 0, value: `round${operation.index}` };
  return [round, ...[...heldInputs(operation)].flatMap(([name, locals]) => keptInput(out, operation, name, locals))];
}

/** Runs rounds from `round` on, with the held inputs in scope. */
function emitRounds(out: Writer, step: Step): void {
  const { operation } = step;
  const { index } = operation;
  const held = heldInputs(operation);
  const [round, waiting] = [`round${index}`, out.temporary('waiting')];
  const context = contextOf(out, operation);
  const emitLoopBody = (): void => {
    emitValues(out, operation.eachRound);
    emitWireProbes(out, operation, true);
    fillContext(out, operation, (name) => held.get(name) ?? operand(out, operation, name));
    out.line(`${context}.round = ${round}++;`);
    const more = out.temporary('more');
    out.line(`const ${more} = ${out.implementation(operation, 'repeat')}(${context});`);
    takeFromContext(out, operation);
    out.line(`if (!${more}) break;`);
    const emitRound = (): void => {
      if (operation.node.shape.outputs.each) return emitExit(out, step, 'each');
      for (const exit of roundExits(step))
        out.block(`if (${more} === ${literal(exit)})`, () => emitExit(out, step, exit));
    };
    if (!isWaitingLoop(step)) return emitRound();
    out.line(`const ${waiting} = flows.beginRound(${indexOf(operation)}, ${out.self(operation)});`);
    emitRound();
    out.block(`if (flows.endRound(${waiting}))`, () => {
      const kept = [...carriedCells(out, step), ...keptByLoop(out, operation)];
      out.line(`flows.hold(${waiting}, ${recordOf(out, operation, 'locals', kept)});`);
      out.line(`budget.leave(${indexOf(operation)});`);
      out.line('return;');
    });
  };
  declareOutputs(out, operation);
  out.block(`if (budget.enter(${indexOf(operation)}))`, () => {
    emitTimed(out, operation, () => out.block('for (; budget.left > 0; budget.left--)', emitLoopBody));
    out.block(`if (budget.leave(${indexOf(operation)}))`, () => emitExit(out, step, 'done'));
  });
}

function emitLoop(out: Writer, step: Step): void {
  const { operation } = step;
  const held = [...heldInputs(operation)].flatMap(([name, locals]) =>
    operand(out, operation, name).map((value, lane) => [locals[lane], value]),
  );
  if (isWaitingLoop(step))
    return out.line(`rounds${step.serial}(${['row', '0', ...held.map(([, value]) => value)].join(', ')});`);
  for (const [local, value] of held) out.line(`const ${local} = ${value};`);
  out.line(`let round${operation.index} = 0;`);
  emitRounds(out, step);
}

function emitAction(out: Writer, step: Step): void {
  const { role, before } = step.operation;
  const emit = role === 'direct' ? emitDirect : role === 'loop' ? emitLoop : role === 'wait' ? emitWait : emitHandler;
  out.guarded(step.operation, () => {
    emitValues(out, before);
    emitWireProbes(out, step.operation);
    emitHalt(out, step.operation);
    emit(out, step);
  });
}

/** The functions that a step needs besides what is written in line. Returns whether flows resume at it. */
export function emitFunctions(out: Writer, step: Step): boolean {
  const { operation, serial, routine } = step;
  if (routine)
    out.block(`function action${serial}(row${hasSeveralEntries(step) ? ', port' : ''})`, () => emitAction(out, step));
  const loops = isWaitingLoop(step);
  if (!loops && operation.role !== 'wait') return false;

  const cells = carriedCells(out, step);
  const kept = loops ? keptByLoop(out, operation) : [];
  if (loops) {
    const parameters = ['row', ...kept.map(({ value }) => value)].join(', ');
    out.block(`function rounds${serial}(${parameters})`, () => out.guarded(operation, () => emitRounds(out, step)));
  }
  out.block(`function resume${operation.index}(row, locals)`, () => {
    cells.forEach(({ key, value: cell }, place) => {
      out.line(`const live${place} = ${cell};`);
      out.line(`${cell} = ${member('locals', key)};`);
    });
    emitTimed(out, operation, () => {
      if (loops) out.line(`rounds${serial}(${['row', ...kept.map(({ key }) => member('locals', key))].join(', ')});`);
      else emitExit(out, step, 'done');
    });
    cells.forEach(({ value: cell }, place) => out.line(`${cell} = live${place};`));
  });
  return true;
}
