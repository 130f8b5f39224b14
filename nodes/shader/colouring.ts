// What only an effect can do with colours, since only there do they have an opacity.
import { defineNode } from '../define-node.ts';
import { fixed } from '../engine-ports.ts';
import { choice, colour, number } from '../ports.ts';

const COLOURING = { kind: 'value', graphs: ['effect'], outputs: { result: colour() } } as const;

export const fade = defineNode({
  ...COLOURING,
  id: 'shader/fade',
  title: 'Fade Colour',
  summary: 'A colour with its opacity multiplied. Above 1 it grows brighter.',
  keywords: ['alpha', 'opacity', 'transparent', 'mask', 'color', 'multiply'],
  inputs: { colour: colour(), by: number(0.5, { min: 0 }) },
  glsl: '$colour * $by',
});

export const blend = defineNode({
  ...COLOURING,
  id: 'shader/blend',
  title: 'Blend Colours',
  summary: 'One colour laid on another.',
  keywords: ['over', 'add', 'multiply', 'screen', 'composite', 'layer', 'color', 'tint'],
  subtitle: 'how',
  inputs: { how: fixed(choice(['over', 'add', 'multiply', 'screen'])), front: colour(), back: colour('#000000') },
  glsl: 'blended($how, $front, $back)',
  glslNeeds: [
    `vec4 blended(int how, vec4 front, vec4 back) {
  if (how == 0) return front + back * (1. - front.a);
  if (how == 1) return front + back;
  if (how == 2) return vec4(back.rgb * (front.rgb + 1. - front.a), back.a);
  return front + back - front * back;
}`,
  ],
});

export const adjust = defineNode({
  ...COLOURING,
  id: 'shader/adjust',
  title: 'Adjust Colour',
  summary: "Turns a colour's hue, and multiplies its saturation and its brightness.",
  keywords: ['hsv', 'hue', 'greyscale', 'grayscale', 'desaturate', 'darken', 'color', 'grade'],
  inputs: {
    colour: colour(),
    hue: number(0, { unit: '°' }),
    saturation: number(1, { min: 0 }),
    brightness: number(1, { min: 0 }),
  },
  glsl: 'adjusted($colour, radians($hue), $saturation, $brightness)',
  // Hue is a turn about the line of the greys.
  glslNeeds: [
    `vec4 adjusted(vec4 given, float turn, float saturation, float gain) {
  vec3 axis = vec3(.57735);
  vec3 turned = mix(axis * dot(axis, given.rgb), given.rgb, cos(turn)) + cross(axis, given.rgb) * sin(turn);
  return vec4(clamp(mix(vec3(brightness(turned)), turned, saturation) * gain, 0., given.a), given.a);
}`,
  ],
});

export const bands = defineNode({
  ...COLOURING,
  id: 'shader/bands',
  title: 'Colour Bands',
  summary: 'A colour with its brightness taken to the nearest of a few steps.',
  keywords: ['posterise', 'posterize', 'cel', 'toon', 'quantise', 'color'],
  inputs: { colour: colour(), bands: number(4, { min: 1 }) },
  glsl: 'banded($colour, max($bands, 1.))',
  glslNeeds: [
    `vec4 banded(vec4 given, float bands) {
  vec3 own = solid(given);
  float level = max(own.r, max(own.g, own.b));
  return vec4(given.rgb * floor(level * bands + .5) / bands / max(level, .001), given.a);
}`,
  ],
});
