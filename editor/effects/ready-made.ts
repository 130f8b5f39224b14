// The effects that come with Wirecade. Adding one copies its graph into the project, where it can be changed.
import type { Variable } from '../../compiler/project/schema.ts';
import type { Plan } from '../graph/plans.ts';

interface ReadyMade extends Plan {
  /** By id, which is also the name. */
  readonly parameters: Readonly<Record<string, Omit<Variable, 'name'>>>;
}

const number = (value: number, min: number, max: number): Omit<Variable, 'name'> => ({
  type: 'number',
  value,
  min,
  max,
});
const colour = (value: string): Omit<Variable, 'name'> => ({ type: 'colour', value });
const get = (variable: string): [string, { variable: string }] => ['variable/get', { variable }];
const formula = (text: string): { formula: string } => ({ formula: text });
const TEXTURE = ['shader/texture'] as const;
const OUTPUT = ['shader/output'] as const;

export const BLANK: ReadyMade = {
  parameters: {},
  nodes: { texture: TEXTURE, output: ['shader/output', { keepsShape: true }] },
  wires: ['texture.colour output.colour'],
};

export const READY_MADE: Readonly<Record<string, ReadyMade>> = {
  Outline: {
    parameters: { colour: colour('#ffffff'), width: number(1, 0, 8) },
    nodes: {
      texture: TEXTURE,
      width: get('width'),
      colour: get('colour'),
      grown: ['shader/nearby'],
      rim: ['shader/fade'],
      both: ['shader/blend'],
      output: ['shader/output', { margin: 8 }],
    },
    wires: [
      'width.value grown.radius',
      'colour.value rim.colour',
      'grown.opacity rim.by',
      'texture.colour both.front',
      'rim.result both.back',
      'both.result output.colour',
    ],
  },
  Cartoon: {
    parameters: { bands: number(4, 1, 16), ink: colour('#1a1426'), lines: number(1, 0, 4) },
    nodes: {
      texture: TEXTURE,
      vivid: ['shader/adjust', { saturation: 1.2 }],
      banded: ['shader/bands', { bands: formula('bands#bands') }],
      edges: ['shader/edges', { width: formula('lines#lines') }],
      sharp: ['math/smooth-step', { from: 0.1, to: 0.18 }],
      ink: ['shader/fade', { colour: formula('ink#ink') }],
      inked: ['colour/mix'],
      output: OUTPUT,
    },
    wires: [
      'texture.colour vivid.colour',
      'vivid.result banded.colour',
      'edges.strength sharp.value',
      'texture.opacity ink.by',
      'banded.result inked.a',
      'ink.result inked.b',
      'sharp.result inked.amount',
      'inked.result output.colour',
    ],
  },
  Dissolve: {
    parameters: { amount: number(0.45, 0, 1), edge: colour('#ffb03a'), grain: number(6, 1, 200) },
    nodes: {
      texture: TEXTURE,
      noise: ['shader/noise', { size: formula('grain#grain') }],
      left: ['math/subtract', { b: formula('amount#amount * 1.1 - 0.1') }],
      isWhole: ['math/smooth-step', { from: 0.06, to: 0.1 }],
      isThere: ['math/smooth-step', { to: 0 }],
      ember: ['shader/fade', { colour: formula('edge#edge') }],
      burnt: ['colour/mix'],
      holed: ['shader/fade'],
      output: OUTPUT,
    },
    wires: [
      'noise.value left.a',
      'left.result isWhole.value',
      'left.result isThere.value',
      'texture.opacity ember.by',
      'ember.result burnt.a',
      'texture.colour burnt.b',
      'isWhole.result burnt.amount',
      'burnt.result holed.colour',
      'isThere.result holed.by',
      'holed.result output.colour',
    ],
  },
  Water: {
    parameters: { ripple: number(1.5, 0, 8), speed: number(1, 0, 10), tint: colour('#b4dcff') },
    nodes: {
      across: ['math/sine', { value: formula('scene.y * 20 + time * speed#speed * 160') }],
      down: ['math/sine', { value: formula('scene.x * 12 + time * speed#speed * 110') }],
      wave: ['vector/make'],
      shift: ['vector/scale', { by: formula('ripple#ripple') }],
      texture: TEXTURE,
      tinted: ['shader/blend', { how: 'multiply', front: formula('tint#tint') }],
      noise: ['shader/noise', { size: 10, shift: formula('scene - pixel + (time * speed#speed * 6, 0)') }],
      glint: ['math/remap', { toMin: 0.85, toMax: 1.25 }],
      lit: ['shader/adjust'],
      output: ['shader/output', { margin: 8 }],
    },
    wires: [
      'across.result wave.x',
      'down.result wave.y',
      'wave.result shift.vector',
      'shift.result texture.shift',
      'texture.colour tinted.back',
      'noise.value glint.value',
      'tinted.result lit.colour',
      'glint.result lit.brightness',
      'lit.result output.colour',
    ],
  },
  Blur: {
    parameters: { radius: number(3, 0, 16) },
    nodes: { radius: get('radius'), blurred: ['shader/blurred'], output: ['shader/output', { margin: 20 }] },
    wires: ['radius.value blurred.radius', 'blurred.colour output.colour'],
  },
  Glow: {
    parameters: {
      radius: number(7, 0, 16),
      strength: number(1, 0, 8),
      threshold: number(0.6, 0, 1),
      tint: colour('#ffffff'),
    },
    nodes: {
      texture: TEXTURE,
      halo: ['shader/blurred', { radius: formula('radius#radius'), above: formula('threshold#threshold') }],
      tinted: ['shader/blend', { how: 'multiply', front: formula('tint#tint') }],
      bright: ['shader/fade', { by: formula('strength#strength') }],
      both: ['shader/blend', { how: 'screen' }],
      output: ['shader/output', { margin: 20 }],
    },
    wires: [
      'halo.colour tinted.back',
      'tinted.result bright.colour',
      'bright.result both.front',
      'texture.colour both.back',
      'both.result output.colour',
    ],
  },
  Pixelate: {
    parameters: { block: number(4, 1, 64) },
    nodes: {
      corner: [
        'math/snap',
        { type: 'vector', value: formula('pixel - (0.5, 0.5) * block#block'), step: formula('block#block') },
      ],
      toMiddle: ['vector/add', { b: formula('(0.499, 0.499) * block#block - pixel') }],
      texture: TEXTURE,
      output: OUTPUT,
    },
    wires: ['corner.result toMiddle.a', 'toMiddle.result texture.shift', 'texture.colour output.colour'],
  },
  CRT: {
    parameters: { bulge: number(0.12, 0, 1), scanlines: number(0.35, 0, 1), vignette: number(0.6, 0, 2) },
    nodes: {
      away: ['vector/subtract', { a: formula('uv'), b: [0.5, 0.5] }],
      square: ['vector/dot'],
      swell: ['math/mix', { a: 1, b: formula('1 + bulge#bulge') }],
      bent: ['vector/scale'],
      place: ['vector/add', { b: [0.5, 0.5] }],
      texture: TEXTURE,
      lanes: ['vector/split'],
      light: [
        'graph/formula',
        {
          formula: formula(
            '(max(abs(x), abs(y)) < 0.5 ? 1.2 : 0) * (1 - vignette#vignette * d) * (1 - scanlines#scanlines * abs(sin(pixel.y * 90)))',
          ),
        },
      ],
      lit: ['shader/adjust', { saturation: 1.1 }],
      output: OUTPUT,
    },
    wires: [
      'away.result square.a',
      'away.result square.b',
      'square.dot swell.amount',
      'away.result bent.vector',
      'swell.result bent.by',
      'bent.result place.a',
      'place.result texture.uv',
      'bent.result lanes.vector',
      'lanes.x light.x',
      'lanes.y light.y',
      'square.dot light.d',
      'texture.colour lit.colour',
      'light.result lit.brightness',
      'lit.result output.colour',
    ],
  },
};
