// Decides which outputs of actions and events need a column, and which of them a suspended flow must carry.
import { hasState } from '../check/shape.ts';
import { addTo, postOrder } from '../walk.ts';
import { isWaitingLoop, type Operation, type Result, resultsIn, type Step, stepsAfter } from './form.ts';

const PASSING: readonly Operation['role'][] = ['queued', 'direct', 'loop', 'wait', 'handler'];

/** The outputs of actions and queued events that these operations read. */
function passingResults(readers: readonly Operation[]): Result[] {
  return readers.flatMap((reader) => resultsIn(reader)).filter(({ operation }) => PASSING.includes(operation.role));
}

function isInside(step: Step, operation: Operation): boolean {
  for (let outer = step.parent; outer; outer = outer.parent) if (outer.operation === operation) return true;
  return false;
}

/** Its outputs last from one call to the next, wherever it is drawn. */
export function keepsOutputs({ node }: Operation): boolean {
  return hasState(node.shape) || node.drawings.length > 1;
}

function planColumns(steps: readonly Step[], operations: readonly Operation[]): void {
  for (const operation of operations) {
    const isCalled = operation.role === 'handler' || (operation.role === 'part' && operation.node.shape.script);
    if (isCalled && keepsOutputs(operation)) for (const port of operation.defaults.keys()) operation.stored.add(port);
    if (!operation.memoised) continue;
    const inline = operation.before.filter(({ memoised }) => !memoised);
    for (const result of passingResults([operation, ...inline])) result.operation.stored.add(result.port);
  }
  for (const step of steps) {
    const { before, eachRound } = step.operation;
    const inline = [...before, ...eachRound].filter(({ memoised }) => !memoised);
    for (const { operation, port } of passingResults([step.operation, ...inline])) {
      if (!isInside(step, operation)) operation.stored.add(port);
    }
  }
}

function stepsAtOnceAfter(step: Step): Step[] {
  return isWaitingLoop(step) ? [] : stepsAfter(step, step.operation.role === 'wait' ? 'started' : undefined);
}

/** What has run when a flow is suspended at a step: the way there, and the branches that left that way earlier. */
function stepsBefore(step: Step, sources: ReadonlyMap<Step, Step[]>): Step[] {
  const way = new Set(postOrder([step], (from) => sources.get(from) ?? []).order);
  const branches = [...way].flatMap((from) =>
    [...from.exits.keys()].flatMap((exit) => {
      const wired = stepsAfter(from, exit);
      return wired.slice(0, wired.findLastIndex((next) => way.has(next)) + 1).filter((next) => !way.has(next));
    }),
  );
  return [...way, ...postOrder([step, ...branches], stepsAtOnceAfter).order];
}

/** Another run of the same flow may overwrite a column during a wait, so the flow takes its own values along. */
function planCarried(steps: readonly Step[]): void {
  const sources = new Map<Step, Step[]>();
  for (const step of steps) for (const next of stepsAfter(step)) addTo(sources, next, step);
  for (const step of steps) {
    const isWait = step.operation.role === 'wait';
    if (!isWait && !isWaitingLoop(step)) continue;
    const offered = new Set(
      stepsBefore(step, sources).flatMap(({ operation }) => (operation.stored.size > 0 ? [operation] : [])),
    );
    if (offered.size === 0) continue;
    const later = postOrder(isWait ? stepsAfter(step, 'done') : [step], (from) => stepsAfter(from)).order;
    // What may run again after the wait is read as it is then.
    for (const { operation } of later) offered.delete(operation);
    const readers = postOrder(
      later.map(({ operation }) => operation),
      (reader) => resultsIn(reader).flatMap(({ operation }) => (operation.role === 'value' ? [operation] : [])),
    ).order;
    const needed = passingResults(readers).filter(
      ({ operation, port }) => offered.has(operation) && operation.stored.has(port),
    );
    step.carried = [...new Map(needed.map((result) => [`${result.operation.index}.${result.port}`, result])).values()];
  }
}

export function planOutputs(steps: readonly Step[], operations: readonly Operation[]): void {
  planColumns(steps, operations);
  planCarried(steps);
}
