// The Noise node.
import { defineNode } from '../define-node.ts';
import { number, vector } from '../ports.ts';

export const noise = defineNode({
  id: 'shader/noise',
  kind: 'value',
  graphs: ['effect'],
  title: 'Noise',
  summary: 'A number from 0 to 1 that changes smoothly, and as if by chance, from place to place.',
  keywords: ['perlin', 'clouds', 'random', 'grain', 'fbm', 'static'],
  inputs: {
    size: number(16, { unit: 'px', min: 0, summary: 'Of its blotches.' }),
    shift: vector(0, 0, { unit: 'px', summary: 'With (time * 20, 0) it drifts.' }),
    detail: number(0.5, { min: 0, max: 1, summary: 'How much finer noise is added.' }),
    uv: { ...vector(0, 0, { advanced: true }), self: 'uv', label: 'UV' },
  },
  outputs: { value: number() },
  glsl: 'layeredNoise(($uv * uFrame.xy + $shift) / max($size, .001), $detail)',
  glslNeeds: [
    `float scattered(vec2 cell) {
  vec2 spun = fract(mod(cell, 1021.) * vec2(.3183, .3679) + .113) * 37.;
  return fract(spun.x * spun.y * (spun.x + spun.y + 3.7));
}
float smoothNoise(vec2 at) {
  vec2 cell = floor(at), within = smoothstep(0., 1., fract(at));
  return mix(
    mix(scattered(cell), scattered(cell + vec2(1., 0.)), within.x),
    mix(scattered(cell + vec2(0., 1.)), scattered(cell + 1.), within.x), within.y);
}
float layeredNoise(vec2 at, float detail) {
  float sum = smoothNoise(at) + smoothNoise(at * 2.03 + 17.) * detail + smoothNoise(at * 4.01 + 43.) * detail * detail;
  return sum / (1. + detail + detail * detail);
}`,
  ],
});
