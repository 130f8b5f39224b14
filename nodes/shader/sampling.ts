// Where an effect is drawing, what it finds there and nearby, and what it shows.
import { defineNode } from '../define-node.ts';
import { asset, fixed } from '../engine-ports.ts';
import { boolean, colour, number, vector } from '../ports.ts';

const IN_EFFECT = { kind: 'value', graphs: ['effect'] } as const;
const uv = { ...vector(0, 0, { summary: 'From (0, 0) at the top left to (1, 1).' }), self: 'uv', label: 'UV' } as const;

export const output = defineNode({
  ...IN_EFFECT,
  id: 'shader/output',
  title: 'Effect Output',
  summary: 'The colour that the effect shows at each place.',
  keywords: ['result', 'fragment', 'final'],
  single: true,
  endsEffect: true,
  inputs: {
    colour: colour(),
    keepsShape: fixed(
      boolean(false, {
        summary: 'It shows only as far as the texture covers, so that a sprite does not become a box.',
      }),
    ),
    margin: fixed(
      number(0, { unit: 'px', min: 0, max: 128, summary: 'How far it may draw outside a sprite, as an outline does.' }),
    ),
  },
});

export const place = defineNode({
  ...IN_EFFECT,
  id: 'shader/uv',
  title: 'UV',
  summary: 'The place that is being drawn. Formulas know these by their names.',
  keywords: ['coordinates', 'position', 'pixel', 'place', 'size'],
  outputs: {
    uv: { ...vector(0, 0, { summary: 'From (0, 0) at the top left to (1, 1).' }), label: 'UV' },
    pixel: vector(0, 0, { unit: 'px', summary: 'From the top left.' }),
    size: vector(0, 0, { unit: 'px', summary: 'Of the sprite, or of the screen.' }),
    scene: vector(0, 0, { unit: 'px', summary: 'In the scene, so that a pattern stays put when the camera moves.' }),
  },
  glsl: { uv: 'vPixel / uFrame.xy', pixel: 'vPixel', size: 'uFrame.xy', scene: 'vPixel * uScene.z + uScene.xy' },
});

export const texture = defineNode({
  ...IN_EFFECT,
  id: 'shader/texture',
  title: 'Texture',
  summary: 'The colour that the sprite, the layer or the screen has at a place.',
  keywords: ['sample', 'picture', 'source', 'input', 'distort'],
  inputs: { uv, shift: vector(0, 0, { unit: 'px', summary: 'Added to the place.' }) },
  outputs: { colour: colour(), opacity: number() },
  glsl: { colour: 'picture($uv * uFrame.xy + $shift)', opacity: 'picture($uv * uFrame.xy + $shift).a' },
});

export const image = defineNode({
  ...IN_EFFECT,
  id: 'shader/image',
  title: 'Image Texture',
  summary: "The colour of one of the project's images at a place. It repeats.",
  keywords: ['sample', 'mask', 'pattern', 'lookup', 'palette', 'overlay'],
  subtitle: 'image',
  inputs: { image: fixed(asset('image')), uv },
  outputs: { colour: colour(), opacity: number() },
  glsl: { colour: 'texture($image, fract($uv), -16.)', opacity: 'texture($image, fract($uv), -16.).a' },
});

export const blurred = defineNode({
  ...IN_EFFECT,
  id: 'shader/blurred',
  title: 'Blurred Texture',
  summary: 'The mean of the colours around a place.',
  keywords: ['blur', 'soften', 'bloom', 'glow', 'gaussian'],
  inputs: {
    radius: number(4, { unit: 'px', min: 0 }),
    above: number(0, { min: 0, max: 1, summary: 'Only what is brighter than this counts.' }),
    uv: { ...uv, advanced: true },
  },
  outputs: { colour: colour() },
  glsl: 'blurred($uv * uFrame.xy, $radius, $above)',
  // The taps lie on a spiral, and mipmaps fill the gaps between them.
  glslNeeds: [
    `vec4 blurred(vec2 at, float radius, float above) {
  vec4 sum = vec4(0.);
  float weights = 0.;
  float level = log2(max(radius * uFrame.z * .3, 1.));
  for (int n = 0; n < 20; n++) {
    float away = sqrt((float(n) + .5) / 20.), weight = exp(-2.5 * away * away);
    vec2 tap = at + vec2(cos(float(n) * 2.39996), sin(float(n) * 2.39996)) * away * radius;
    vec4 found = texture(uSoft, tap * uToSource.xy + uToSource.zw, level);
    vec3 own = solid(found);
    sum += found * weight * (above > 0. ? smoothstep(above - .2, above + .2, max(own.r, max(own.g, own.b))) : 1.);
    weights += weight;
  }
  return sum / weights;
}`,
  ],
});

export const nearby = defineNode({
  ...IN_EFFECT,
  id: 'shader/nearby',
  title: 'Nearby Opacity',
  summary: 'The most that the texture covers within a distance of here. It is the shape, grown by that much.',
  keywords: ['outline', 'dilate', 'grow', 'stroke', 'alpha'],
  inputs: { radius: number(1, { unit: 'px', min: 0 }) },
  outputs: { opacity: number() },
  glsl: 'nearby($radius)',
  glslNeeds: [
    `float nearby(float radius) {
  float most = picture(vPixel).a;
  for (int n = 0; n < 16; n++) {
    vec2 way = vec2(cos(float(n) * .3927), sin(float(n) * .3927)) * radius;
    most = max(most, max(picture(vPixel + way).a, picture(vPixel + way * .5).a));
  }
  return most;
}`,
  ],
});

export const edges = defineNode({
  ...IN_EFFECT,
  id: 'shader/edges',
  title: 'Edges',
  summary: 'How much darker or more opaque the texture is here than just beside, from 0 to 1.',
  keywords: ['edge detection', 'ink', 'lines', 'contour', 'toon'],
  inputs: { width: number(1, { unit: 'px', min: 0 }) },
  outputs: { strength: number() },
  glsl: 'edges($width)',
  glslNeeds: [
    `float edges(float width) {
  vec4 here = picture(vPixel);
  float most = 0.;
  for (int n = 0; n < 4; n++) {
    vec4 there = picture(vPixel + vec2(cos(float(n) * 1.5708), sin(float(n) * 1.5708)) * width);
    most = max(most, max(here.a - there.a, brightness(there.rgb) - brightness(here.rgb)));
  }
  return most;
}`,
  ],
});
