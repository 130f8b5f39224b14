// Adds lights up in a texture, and multiplies the picture by that. It holds half of each value, so a light can double a colour.
//
// A light's shadows are first added up in the texture's alpha. The light is then drawn where that leaves room, and wipes it.
import type { RenderTexture, WebGLRenderer } from 'pixi.js';
import { Matrix } from '../../kit.ts';
import { type Blending, putColour, Quads } from '../quads.ts';
import { EDGE } from './edges.ts';

export interface Lamp {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly colour: number;
  readonly strength: number;
  /** In radians. A whole turn shines all round. */
  readonly heading: number;
  readonly cone: number;
  readonly softness: number;
  readonly edges: readonly number[];
  /** From its layer to the view. */
  readonly transform: Matrix;
}

/** v0 is the place within the radius, turned so that the light points along x, and the cosines between which the cone fades. */
const LIGHT = `in vec4 v0;
in vec4 v1;
out vec4 finalColor;
void main() {
  float away = length(v0.xy), near = max(1. - away * away, 0.);
  finalColor = vec4(v1.rgb * near * near * smoothstep(v0.z, v0.w, v0.x / max(away, .0001)), 0.);
}`;

/**
 * v0 is the edge, and v1 the light, half its width and how deep it soaks in. Seen from here, each end of the edge hides
 * the lamp up to some place across it. What lies between those is the shadow, so edges that meet add up exactly.
 */
const SHADOW = `in vec2 vPixel;
in vec4 v0;
in vec4 v1;
out vec4 finalColor;
uniform float uRadius;
float across(vec2 end, vec2 way, float away) {
  vec2 to = end - vPixel;
  return clamp((way.x * to.y - way.y * to.x) / max(dot(way, to), .0001) * away / v1.z, -1., 1.);
}
void main() {
  float away = distance(v1.xy, vPixel);
  vec2 way = (v1.xy - vPixel) / away, along = normalize(v0.zw - v0.xy), normal = vec2(along.y, -along.x);
  float depth = dot(normal, v0.xy - vPixel) * sign(dot(normal, v1.xy - v0.xy));
  float hidden = smoothstep(-1., 1., across(v0.xy, way, away)) - smoothstep(-1., 1., across(v0.zw, way, away));
  float soaked = smoothstep(0., v1.w + .001, depth / max(abs(dot(normal, way)), .01));
  finalColor = vec4(0., 0., 0., abs(hidden) * soaked * step(away, uRadius));
}`;

const OVERLAY = `in vec2 vPixel;
out vec4 finalColor;
uniform sampler2D uSource;
uniform vec2 uSize;
void main() { finalColor = vec4(texture(uSource, vPixel / uSize).rgb, 1.); }`;

const WHERE_UNSHADED: Blending = ['ONE_MINUS_DST_ALPHA', 'ONE', 'ZERO', 'ZERO'];
const TWICE_MULTIPLIED: Blending = ['DST_COLOR', 'SRC_COLOR', 'ZERO', 'ONE'];
const LEAST_SOFTNESS = 0.3;
/** The share of a cone's width over which it fades. */
const CONE_FADE = 0.35;

export class LightMap {
  private readonly lights = new Quads(2, LIGHT);
  private readonly shadows = new Quads(2, SHADOW, { uRadius: { value: 0, type: 'f32' } });
  private readonly overlay = new Quads(0, OVERLAY, { uSize: { value: [1, 1], type: 'vec2<f32>' } }, ['uSource']);

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Call while the map is being drawn into. Those that cast no shadow wait for `flush`. */
  add(lamp: Lamp): void {
    if (lamp.edges.length === 0) return this.addLight(lamp);
    this.flush();
    for (let at = 0; at < lamp.edges.length; at += EDGE) this.addShadow(lamp, lamp.edges.slice(at, at + EDGE));
    this.shadows.uniforms.uRadius = lamp.radius;
    this.shadows.draw(this.renderer, 'add', lamp.transform);
    this.addLight(lamp);
    this.flush();
  }

  flush(): void {
    this.lights.draw(this.renderer, WHERE_UNSHADED);
  }

  /** Call while the picture is being drawn into. */
  apply({ source }: RenderTexture, width: number, height: number): void {
    this.overlay.uniforms.uSize = [width, height];
    this.overlay.addBox(0, 0, width, height);
    this.overlay.draw(this.renderer, TWICE_MULTIPLIED, Matrix.IDENTITY, [source]);
  }

  private addLight({ x, y, radius, colour, strength, heading, cone, transform }: Lamp): void {
    // A little beyond its radius, so that it wipes all of its shadows.
    const [middle, half] = [transform.apply({ x, y }), radius * transform.a + 2];
    const first = this.lights.addBox(middle.x - half, middle.y - half, middle.x + half, middle.y + half);
    const { data, stride } = this.lights;
    const fade = cone < 2 * Math.PI ? [Math.cos(cone / 2), Math.cos((cone / 2) * (1 - CONE_FADE)) + 1e-4] : [-3, -2];
    for (let at = first; at < first + 4 * stride; at += stride) {
      const [across, down] = [data[at] - middle.x, data[at + 1] - middle.y].map(
        (length) => length / (radius * transform.a),
      );
      data.set(
        [
          across * Math.cos(heading) + down * Math.sin(heading),
          down * Math.cos(heading) - across * Math.sin(heading),
          ...fade,
        ],
        at + 2,
      );
      putColour(data, at + 6, colour, strength / 2);
    }
  }

  /** Covers all that an edge can shade: the half shadow of each end, and between those the two halves of its own. */
  private addShadow({ x, y, radius, softness }: Lamp, [fromX, fromY, toX, toY, soak]: number[]): void {
    const width = Math.max(LEAST_SOFTNESS, softness);
    const [near, far] = [Math.hypot(fromX - x, fromY - y), Math.hypot(toX - x, toY - y)];
    const start = Math.atan2(fromY - y, fromX - x);
    const sweep = Math.atan2(
      (fromX - x) * (toY - y) - (fromY - y) * (toX - x),
      (fromX - x) * (toX - x) + (fromY - y) * (toY - y),
    );
    const [spreadFrom, spreadTo] = [near, far].map(
      (away) => Math.sign(sweep) * Math.min(1, Math.atan((1.2 * width) / away)),
    );
    const share = near / (near + far);
    const rays = [
      [fromX, fromY, start - spreadFrom],
      [fromX, fromY, start],
      [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share, start + sweep / 2],
      [toX, toY, start + sweep],
      [toX, toY, start + sweep + spreadTo],
    ];
    for (let n = 1; n < rays.length; n++) {
      const first = this.shadows.add();
      const { data, stride } = this.shadows;
      for (let corner = 0; corner < 4; corner++) {
        const [originX, originY, turn] = rays[corner === 1 || corner === 2 ? n : n - 1];
        const length = corner < 2 ? 0 : 1.5 * radius;
        const place = [originX + length * Math.cos(turn), originY + length * Math.sin(turn)];
        data.set([...place, fromX, fromY, toX, toY, x, y, width, soak], first + corner * stride);
      }
    }
  }
}
