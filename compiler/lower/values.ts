// Decides which value nodes each action computes, and in what order, while keeping the code's size linear.
import { isAllExpressions } from '../expressions.ts';
import { addTo, postOrder } from '../walk.ts';
import { type Operation, resultsIn } from './form.ts';

/** A shared value that takes more nodes than this to compute is written once, as a function, and not at each use. */
const MAX_INLINE = 64;
/** Conditions within each other in one expression. */
const MAX_FOLDS = 8;

function valuesIn(operation: Operation, which?: (name: string) => boolean): Operation[] {
  return resultsIn(operation, which).flatMap((result) => (result.operation.role === 'value' ? [result.operation] : []));
}

function readsEveryRound({ node }: Operation): (name: string) => boolean {
  return (name) => node.shape.inputs[name].everyRound === true;
}

/** The values that an operation needs once, and those that it needs before each round. */
function needsOf(operation: Operation): [once: Operation[], eachRound: Operation[]] {
  const everyRound = readsEveryRound(operation);
  return [valuesIn(operation, (name) => !everyRound(name)), valuesIn(operation, everyRound)];
}

/** The values that are reached along more than one way. Any other is written only where its one user is. */
function findShared(needs: readonly Operation[][], values: readonly Operation[]): Set<Operation> {
  const homes = new Map<Operation, object>();
  const claim = (value: Operation, home: object): unknown =>
    homes.set(value, (homes.get(value) ?? home) === home ? home : value);
  for (const need of needs) for (const value of need) claim(value, need);
  for (const value of values.toReversed()) for (const input of valuesIn(value)) claim(input, homes.get(value) ?? value);
  return new Set(values.filter((value) => homes.get(value) === value));
}

function inlined(roots: readonly Operation[]): Operation[] {
  return postOrder(roots, (value) => (value.memoised ? [] : valuesIn(value))).order;
}

function dropUnreadOutputs(users: readonly Operation[], values: readonly Operation[]): void {
  const read = new Set(
    [...users, ...values]
      .flatMap((reader) => resultsIn(reader))
      .map(({ operation, port }) => `${operation.index}.${port}`),
  );
  for (const { index, defaults } of values.filter(({ node }) => !node.shape.script))
    for (const port of defaults.keys()) if (!read.has(`${index}.${port}`)) defaults.delete(port);
}

/** Only into a value or a test: both are worked out before the action has changed anything that the condition reads. */
function foldConditions(users: readonly Operation[], values: readonly Operation[]): void {
  const readers = new Map<Operation, Operation[]>();
  for (const reader of [...users, ...values]) for (const value of valuesIn(reader)) addTo(readers, value, reader);
  const depths = new Map<Operation, number>();
  for (const value of values) {
    const { definition, outputs } = value.node.shape;
    const [reader, another] = readers.get(value) ?? [];
    const depth = 1 + valuesIn(value).reduce((most, input) => Math.max(most, depths.get(input) ?? 0), 0);
    const isCondition = typeof definition.compute === 'string' && !value.place && outputs.result?.type === 'boolean';
    const into = reader.node.shape.definition;
    const isReadAtOnce = !another && isAllExpressions(into) && into.update === undefined;
    value.folded = isCondition && isReadAtOnce && !value.memoised && depth <= MAX_FOLDS;
    if (value.folded) depths.set(value, depth);
  }
}

/** Returns the value nodes that are in use. */
export function planValues(users: readonly Operation[]): Operation[] {
  const needs = users.map(needsOf);
  const values = postOrder(needs.flat(2), (value) => valuesIn(value)).order;
  const shared = findShared(needs.flat(), values);
  dropUnreadOutputs(users, values);
  for (const value of values) {
    if (!shared.has(value)) continue;
    const below = inlined([value]);
    if (below.length <= MAX_INLINE) continue;
    // What it shares with its users must be remembered too, or one action would compute that twice.
    for (const other of below) other.memoised ||= shared.has(other);
  }
  for (const value of values) if (value.memoised) value.before = inlined(valuesIn(value));
  foldConditions(users, values);
  users.forEach((user, index) => {
    [user.before, user.eachRound] = needs[index].map(inlined);
  });
  return values;
}
