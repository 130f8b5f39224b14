// The node that each operator of a formula stands for, by the types on either side of it.
import type { PortType } from '../../nodes/ports.ts';
import { isAmong, itemTypeOf, nameOfType } from '../project/values.ts';
import { LISTED_TYPES, VARIABLE_TYPES } from '../../nodes/engine-ports.ts';
import { FormulaError } from './parse.ts';
import { carrierOf, constant, type Pieces, type Term } from './pieces.ts';

const PLAIN: Readonly<Record<string, readonly [node: string, takes: PortType]>> = {
  '+': ['math/add', 'number'],
  '-': ['math/subtract', 'number'],
  '*': ['math/multiply', 'number'],
  '/': ['math/divide', 'number'],
  '%': ['math/remainder', 'number'],
  '^': ['math/power', 'number'],
  '<': ['logic/less', 'number'],
  '>': ['logic/greater', 'number'],
  '<=': ['logic/at-most', 'number'],
  '>=': ['logic/at-least', 'number'],
  and: ['logic/and', 'boolean'],
  or: ['logic/or', 'boolean'],
};

export function joinTexts(pieces: Pieces, terms: readonly Term[]): Term {
  const texts = terms.map((term) => pieces.convert(term, { type: 'text' }, 'text'));
  if (texts.every(({ end }) => !end)) return constant('text', texts.map(({ value }) => value).join(''));
  const join = (some: Term[]): Term =>
    pieces.call('text/join', Object.fromEntries(some.map((one, n) => ['abc'[n], one])));
  let joined = texts.length === 1 && texts[0].type === 'text' ? texts[0] : join(texts.slice(0, 3));
  for (let next = 3; next < texts.length; next += 2) joined = join([joined, ...texts.slice(next, next + 2)]);
  return joined;
}

/** The type that two values are compared or chosen as. */
function commonType(a: Term, b: Term): PortType {
  const types = [a, b].map(({ type }) => (type === 'state' ? 'boolean' : carrierOf(type)));
  const type = (['colour', 'text', 'instance'] as const).find((one) => types.includes(one)) ?? types[0];
  if (!isAmong(VARIABLE_TYPES, type)) throw new FormulaError(`${nameOfType(type)} cannot be compared or chosen`);
  return type;
}

function equal(pieces: Pieces, a: Term, b: Term): Term {
  const isGroup = ({ type }: Term): boolean => type === 'object' || type === 'group';
  for (const [one, other] of [
    [a, b],
    [b, a],
  ]) {
    if (one.type === 'instance' && isGroup(other)) return pieces.call('instance/is', { target: one, group: other });
    if (one.type === 'choice' && other.value !== undefined) pieces.convert(other, one, 'the comparison');
  }
  const type = commonType(a, b);
  if (type === 'text' && (a.type === 'number' || b.type === 'number'))
    throw new FormulaError('a number cannot be compared with text');
  return pieces.call('logic/equal', { a, b: pieces.convert(b, { type }, 'the other side of =') }, { type });
}

function select(pieces: Pieces, [given, yes, no]: readonly Term[]): Term {
  const type = commonType(yes, no);
  const condition = pieces.convert(given, { type: 'boolean' }, 'what is before ?');
  const term = pieces.call(
    'logic/select',
    { condition, yes, no: pieces.convert(no, { type }, 'what is after :') },
    { type },
  );
  const [first, second] = [yes, no].map(({ value, oneOf, options }) =>
    value === undefined ? (oneOf ?? options) : [value],
  );
  return {
    ...term,
    oneOf: first && second && [...first, ...second],
    group: yes.group === no.group ? yes.group : undefined,
  };
}

function item(pieces: Pieces, list: Term, index: Term): Term {
  if (list.type === 'table' && index.type === 'number')
    return pieces.call('record/row', { table: list, index }, {}, 'record');
  if (list.type === 'table') return pieces.call('record/find-row', { table: list, key: index }, {}, 'record');
  const type = itemTypeOf(list.type);
  if (!type) throw new FormulaError(`[ ] needs a list or a table before it, not ${nameOfType(list.type)}`);
  return { ...pieces.call('list/item', { list, index }, { type }), group: list.group };
}

export function makeList(pieces: Pieces, items: readonly Term[]): Term {
  const type = carrierOf(items[0]?.type ?? 'number');
  if (!isAmong(LISTED_TYPES, type)) throw new FormulaError(`a list cannot hold ${nameOfType(type)}`);
  const alike = items.map((one) => pieces.convert(one, { type }, 'each item of the list'));
  const listType = `list:${type}` as PortType;
  if (alike.every(({ end }) => !end))
    return constant(
      listType,
      alike.map(({ value }) => value),
    );
  return alike.reduce(
    (list, next) => pieces.call('list/append', { list, item: next }, { type }),
    constant(listType, []),
  );
}

function withVector(pieces: Pieces, operator: string, a: Term, b: Term): Term | undefined {
  const scale = (vector: Term, by: Term): Term =>
    pieces.call('vector/scale', { vector, by: pieces.convert(by, { type: 'number' }, `${operator} with a vector`) });
  const side = (term: Term): Term => pieces.convert(term, { type: 'vector' }, `${operator} with a vector`);
  if (operator === '+' || operator === '-')
    return pieces.call(operator === '+' ? 'vector/add' : 'vector/subtract', { a: side(a), b: side(b) });
  if (operator === '*') return a.type === 'vector' ? scale(a, b) : scale(b, a);
  if (operator !== '/' || a.type !== 'vector') return undefined;
  const [split, by] = [
    pieces.add('vector/split', { vector: a }),
    pieces.convert(b, { type: 'number' }, '/ with a vector'),
  ];
  const [x, y] = ['x', 'y'].map((axis) => pieces.call('math/divide', { a: pieces.output(split, axis), b: by }));
  return pieces.call('vector/make', { x, y });
}

export function applyOperator(pieces: Pieces, operator: string, args: readonly Term[]): Term {
  const [a, b] = args;
  const as = (term: Term, type: PortType, sign = operator): Term => pieces.convert(term, { type }, `"${sign}"`);
  if (operator === 'join') return joinTexts(pieces, args);
  if (operator === '?') return select(pieces, args);
  if (operator === '[]') return item(pieces, a, b);
  if (operator === '=') return equal(pieces, a, b);
  if (operator === '!=') return pieces.call('logic/not', { value: equal(pieces, a, b) });
  if (operator === 'not') return pieces.call('logic/not', { value: as(a, 'boolean') });
  if (operator === 'negate' && a.type === 'vector') return applyOperator(pieces, '*', [a, constant('number', -1)]);
  if (operator === 'negate') return pieces.call('math/negate', { value: as(a, 'number', '-') });
  if (operator === 'vector') {
    const [x, y] = args.map((one) => as(one, 'number', '(x, y)'));
    return x.end || y.end ? pieces.call('vector/make', { x, y }) : constant('vector', [x.value, y.value]);
  }
  if (operator === '+' && args.some(({ type }) => carrierOf(type) === 'text')) return joinTexts(pieces, args);
  if (operator === '+' && itemTypeOf(a.type))
    return pieces.call('list/combine', { a, b }, { type: itemTypeOf(a.type) });
  const [node, takes] = PLAIN[operator];
  const vector = args.some(({ type }) => type === 'vector') && withVector(pieces, operator, a, b);
  return vector || pieces.call(node, { a: as(a, takes), b: as(b, takes) });
}
