// Putting text together.
import { defineNode } from '../define-node.ts';
import { text } from '../ports.ts';

/** Characters. Text that doubles every tick would otherwise exhaust the memory within a second. */
const MAX_TEXT_LENGTH = 100_000;
const LETTERS_PER_STEP = 256;

export const join = defineNode({
  id: 'text/join',
  kind: 'value',
  title: 'Join Text',
  summary: 'a, then b, then c. Numbers can be wired in too.',
  keywords: ['concatenate', 'string', 'format', 'score'],
  inputs: { a: text(), b: text(), c: text() },
  outputs: { result: text() },
  args: ['a', 'b', 'c', 'game'],
  compute(a, b, c, { budget }) {
    const joined = a + b + c;
    budget.charge(joined.length, LETTERS_PER_STEP);
    return joined.slice(0, MAX_TEXT_LENGTH);
  },
});
