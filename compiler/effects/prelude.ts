// What every effect's shader begins and ends with. `runtime/shown/effects.ts` says what the uniforms hold.

/** The bias keeps an effect that jumps about in the picture from reading its mipmaps. */
export const PRELUDE = `precision highp float;
in vec2 vPixel;
out vec4 finalColor;
uniform sampler2D uSource, uSoft;
uniform vec4 uToSource, uTint;
uniform vec3 uFrame, uScene;
uniform vec2 uTime;
vec4 picture(vec2 at) { return texture(uSource, at * uToSource.xy + uToSource.zw, -16.); }
vec4 within(vec4 given) { return given * min(1., picture(vPixel).a / max(given.a, .0001)); }
vec3 solid(vec4 given) { return given.rgb / max(given.a, .0001); }
float brightness(vec3 given) { return dot(given, vec3(.299, .587, .114)); }
vec2 unit(vec2 given) { return given / max(length(given), .000001); }
float angleOf(vec2 given) { return given == vec2(0.) ? 0. : degrees(atan(given.y, given.x)); }
vec2 turned(vec2 given, float by) { return given * cos(radians(by)) + vec2(-given.y, given.x) * sin(radians(by)); }`;

export function mainOf(statements: readonly string[], result: string): string {
  const lines = [...statements, `finalColor = clamp(${result}, 0., 1.) * uTint;`];
  return `void main() {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
}
