// Arithmetic, angles and chance.
import * as maths from '../../runtime/index.ts';
import { defineNode, type NodeDefinition, type Expression } from '../define-node.ts';
import { generic, typeChoice } from '../engine-ports.ts';
import { number, type Port } from '../ports.ts';

type Words = readonly [id: string, title: string, summary: string, ...keywords: string[]];

interface Described extends Pick<NodeDefinition, 'id' | 'title' | 'summary' | 'keywords'> {
  readonly kind: 'value';
  readonly outputs: { readonly result: Port<'number', number> };
}

function describe([id, title, summary, ...keywords]: Words): Described {
  return { id: `math/${id}`, kind: 'value', title, summary, keywords, outputs: { result: number() } };
}

function unary(
  words: Words,
  glsl: string,
  compute: Expression | ((value: number) => number),
  unit?: string,
): NodeDefinition {
  return defineNode({ ...describe(words), inputs: { value: number(0, { unit }) }, args: ['value'], compute, glsl });
}

function binary(
  words: Words,
  glsl: string,
  compute: Expression | ((a: number, b: number) => number),
  b = 0,
): NodeDefinition {
  return defineNode({ ...describe(words), inputs: { a: number(), b: number(b) }, args: ['a', 'b'], compute, glsl });
}

export const add = binary(['add', 'Add', 'a plus b.', '+', 'plus', 'sum'], '$a + $b', '$a + $b');
export const subtract = binary(['subtract', 'Subtract', 'a minus b.', '-', 'minus'], '$a - $b', '$a - $b');
export const multiply = binary(['multiply', 'Multiply', 'a times b.', '*', 'times', 'scale'], '$a * $b', '$a * $b', 1);
export const divide = binary(['divide', 'Divide', 'a divided by b.', '/', 'over'], '$a / $b', '$a / $b', 1);
export const remainder = binary(
  [
    'remainder',
    'Remainder',
    'What is left of a after taking out whole bs. It has the sign of b, so it wraps.',
    '%',
    'mod',
  ],
  'mod($a, $b)',
  '$a - Math.floor($a / $b) * $b',
  2,
);
export const power = binary(
  ['power', 'Power', 'a to the power of b.', '^', 'exponent'],
  'pow(abs($a), $b) * (mod($b, 2.) == 1. ? sign($a) : 1.)',
  (a, b) => maths.pow(a, b),
  2,
);
export const min = binary(
  ['min', 'Min', 'The smaller of a and b.', 'minimum', 'least'],
  'min($a, $b)',
  'Math.min($a, $b)',
);
export const max = binary(
  ['max', 'Max', 'The larger of a and b.', 'maximum', 'most', 'high score'],
  'max($a, $b)',
  'Math.max($a, $b)',
);

export const negate = unary(['negate', 'Negate', 'The value with its sign turned.', 'reverse'], '-$value', '-$value');
export const absolute = unary(
  ['absolute', 'Absolute', 'The value without its sign.', 'abs'],
  'abs($value)',
  'Math.abs($value)',
);
export const sign = unary(
  ['sign', 'Sign', '-1, 0 or 1, as the value is below, at or above zero.'],
  'sign($value)',
  'Math.sign($value)',
);
export const round = unary(
  ['round', 'Round', 'The nearest whole number.', 'integer'],
  'floor($value + .5)',
  'Math.round($value)',
);
export const floor = unary(
  ['floor', 'Floor', 'The whole number at or below the value.', 'round down'],
  'floor($value)',
  'Math.floor($value)',
);
export const ceiling = unary(
  ['ceiling', 'Ceiling', 'The whole number at or above the value.', 'round up'],
  'ceil($value)',
  'Math.ceil($value)',
);
export const squareRoot = unary(
  ['square-root', 'Square Root', 'The square root.', 'sqrt'],
  'sqrt($value)',
  'Math.sqrt($value)',
);
export const sine = unary(
  ['sine', 'Sine', 'The sine of an angle: a wave from -1 to 1.', 'sin', 'wave'],
  'sin(radians($value))',
  (degrees) => maths.sin(degrees * maths.RADIANS_PER_DEGREE),
  '°',
);
export const cosine = unary(
  ['cosine', 'Cosine', 'The cosine of an angle: a wave from 1 to -1.', 'cos', 'wave'],
  'cos(radians($value))',
  (degrees) => maths.cos(degrees * maths.RADIANS_PER_DEGREE),
  '°',
);

export const fraction = unary(
  ['fraction', 'Fraction', 'What is left of the value above the whole number below it.', 'fract', 'repeat'],
  'fract($value)',
  '$value - Math.floor($value)',
);

export const smoothStep = defineNode({
  ...describe([
    'smooth-step',
    'Smooth Step',
    '0 up to "from", 1 after "to", and a smooth rise between.',
    'threshold',
    'ease',
  ]),
  inputs: { value: number(), from: number(), to: number(1) },
  args: ['value', 'from', 'to'],
  compute(value, from, to) {
    const share = from === to ? Number(value >= to) : maths.clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
  },
  glsl: '$from == $to ? step($to, $value) : smoothstep(0., 1., ($value - $from) / ($to - $from))',
});

export const clamp = defineNode({
  ...describe(['clamp', 'Clamp', 'The value, kept between min and max.', 'limit', 'range']),
  inputs: { value: number(), min: number(), max: number(1) },
  args: ['value', 'min', 'max'],
  compute: '$value < $min ? $min : $value > $max ? $max : $value',
  glsl: 'clamp($value, $min, $max)',
});

export const mix = defineNode({
  ...describe(['mix', 'Mix', 'a when the amount is 0, b when it is 1, and in between otherwise.', 'lerp', 'blend']),
  inputs: { a: number(), b: number(1), amount: number(0.5) },
  args: ['a', 'b', 'amount'],
  compute: '$a + ($b - $a) * $amount',
  glsl: 'mix($a, $b, $amount)',
});

export const remap = defineNode({
  ...describe(['remap', 'Remap', 'The value, carried from one range to the same place in another.', 'map', 'convert']),
  inputs: { value: number(), fromMin: number(), fromMax: number(1), toMin: number(), toMax: number(100) },
  args: ['value', 'fromMin', 'fromMax', 'toMin', 'toMax'],
  compute: (value, fromMin, fromMax, toMin, toMax) =>
    fromMin === fromMax ? toMin : toMin + ((value - fromMin) / (fromMax - fromMin)) * (toMax - toMin),
  glsl: '$fromMin == $fromMax ? $toMin : mix($toMin, $toMax, ($value - $fromMin) / ($fromMax - $fromMin))',
});

export const snap = defineNode({
  ...describe([
    'snap',
    'Snap',
    'The nearest multiple of the step, for a number or a point.',
    'snap to grid',
    'grid',
    'round',
    'align',
  ]),
  inputs: { value: generic<number>(), step: number(16, { min: 0 }), type: typeChoice(['number', 'vector']) },
  outputs: { result: generic<number>() },
  args: ['value', 'step'],
  compute: (value, step) => (step === 0 ? value : Math.round(value / step) * step + 0),
  glsl: '$step == 0. ? $value : floor($value / $step + .5) * $step',
});

export const random = defineNode({
  ...describe([
    'random',
    'Random',
    'A number from min up to max, drawn anew for each action that needs it.',
    'chance',
    'dice',
  ]),
  forDrawing: false,
  inputs: { min: number(), max: number(1) },
  args: ['min', 'max', 'game'],
  compute: (low, high, game) => low + game.random.next() * (high - low),
});
