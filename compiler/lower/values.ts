// Decides which value nodes each action computes, and in what order, while keeping the code's size linear.
import { postOrder } from '../walk.ts';
import { type Operation, resultsIn } from './form.ts';

/** A shared value that takes more nodes than this to compute is written once, as a function, and not at each use. */
const MAX_INLINE = 64;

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
  users.forEach((user, index) => {
    [user.before, user.eachRound] = needs[index].map(inlined);
  });
  return values;
}
