// Comparing values, and combining the answers.
import { samePlain } from '../../runtime/index.ts';
import { alike, defineNode } from '../define-node.ts';
import { generic, typeChoice, VARIABLE_TYPES } from '../engine-ports.ts';
import { boolean, number } from '../ports.ts';

const question = { kind: 'value', outputs: { result: boolean() }, args: ['a', 'b'] } as const;
const ofNumbers = { ...question, inputs: { a: number(), b: number() } };
const ofBooleans = { ...question, inputs: { a: boolean(), b: boolean() } };

export const less = defineNode({
  ...ofNumbers,
  id: 'logic/less',
  title: 'Less Than',
  summary: 'Whether a is below b.',
  keywords: ['<', 'compare', 'smaller'],
  ...alike('$a < $b'),
});

export const greater = defineNode({
  ...ofNumbers,
  id: 'logic/greater',
  title: 'Greater Than',
  summary: 'Whether a is above b.',
  keywords: ['>', 'compare', 'more', 'larger'],
  ...alike('$a > $b'),
});

export const atLeast = defineNode({
  ...ofNumbers,
  id: 'logic/at-least',
  title: 'At Least',
  summary: 'Whether a is b or more.',
  keywords: ['>=', 'compare', 'reached'],
  ...alike('$a >= $b'),
});

export const atMost = defineNode({
  ...ofNumbers,
  id: 'logic/at-most',
  title: 'At Most',
  summary: 'Whether a is b or less.',
  keywords: ['<=', 'compare'],
  ...alike('$a <= $b'),
});

export const equal = defineNode({
  ...question,
  id: 'logic/equal',
  title: 'Equal',
  summary: 'Whether a and b are the same.',
  keywords: ['=', '==', 'compare', 'is'],
  inputs: { a: generic(), b: generic(), type: typeChoice(VARIABLE_TYPES) },
  boxed: true,
  compute: (a, b) => samePlain(a, b),
  glsl: '$a == $b',
});

export const and = defineNode({
  ...ofBooleans,
  id: 'logic/and',
  title: 'And',
  summary: 'Whether both a and b are true.',
  keywords: ['&&', 'both'],
  ...alike('$a && $b'),
});

export const or = defineNode({
  ...ofBooleans,
  id: 'logic/or',
  title: 'Or',
  summary: 'Whether a or b, or both, are true.',
  keywords: ['||', 'either'],
  ...alike('$a || $b'),
});

export const not = defineNode({
  ...question,
  id: 'logic/not',
  title: 'Not',
  summary: 'True when the value is false, and false when it is true.',
  keywords: ['!', 'invert', 'opposite'],
  inputs: { value: boolean() },
  args: ['value'],
  ...alike('!$value'),
});

export const select = defineNode({
  id: 'logic/select',
  kind: 'value',
  title: 'Select',
  summary: 'One of two values, by a condition.',
  keywords: ['choose', 'pick', 'ternary'],
  inputs: { condition: boolean(), yes: generic(), no: generic(), type: typeChoice(VARIABLE_TYPES) },
  outputs: { result: generic() },
  args: ['condition', 'yes', 'no'],
  ...alike('$condition ? $yes : $no'),
});
