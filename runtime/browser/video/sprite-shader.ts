// The shader that makes sprites of a table of numbers, which it reads from a texture. Four corners cost the page one texel.
import { GlProgram, Shader, UniformGroup } from 'pixi.js';

/**
 * The table's texels in a row. A sprite is one: its x and y in the view, the first texel of its style, and its image's
 * unit. A style is five: x, y, u and v for each corner, and then its colour.
 */
export const TABLE_WIDTH = 1024;
export const STYLE_TEXELS = 5;

// It goes to whole pixels just as PixiJS's own sprites do.
const VERTEX = `#version 300 es
in float aCorner;
uniform mat3 uProjectionMatrix;
uniform vec2 uResolution;
uniform highp sampler2D uTable;
out vec2 vUv;
flat out vec4 vColour;
flat out int vUnit;
vec4 texel(int n) { return texelFetch(uTable, ivec2(n % ${TABLE_WIDTH}, n / ${TABLE_WIDTH}), 0); }
void main() {
  vec4 sprite = texel(int(aCorner) >> 2);
  vec4 corner = texel(int(sprite.z) + (int(aCorner) & 3));
  vec2 place = (uProjectionMatrix * vec3(sprite.xy + corner.xy, 1.)).xy;
  gl_Position = vec4(floor((place * .5 + .5) * uResolution + .5) / uResolution * 2. - 1., 0., 1.);
  vUv = corner.zw;
  vColour = texel(int(sprite.z) + 4);
  vUnit = int(sprite.w);
}`;

/** The images are on the first units, and the table on the next. */
export function spriteShader(images: number): Shader {
  const units = Int32Array.from({ length: images }, (_, unit) => unit);
  const fragment = `#version 300 es
in vec2 vUv;
flat in vec4 vColour;
flat in int vUnit;
uniform sampler2D uImages[${images}];
out vec4 colour;
void main() {
  ${Array.from(units, (unit) => `if (vUnit == ${unit}) colour = vColour * texture(uImages[${unit}], vUv);`).join(' else ')}
}`;
  const samplers = new UniformGroup(
    { uImages: { value: units, type: 'i32', size: images }, uTable: { value: images, type: 'i32' } },
    { isStatic: true },
  );
  return new Shader({
    glProgram: new GlProgram({ vertex: VERTEX, fragment, preferredFragmentPrecision: 'highp' }),
    resources: { samplers },
  });
}
