// Writes a checked effect graph as a fragment shader. Nothing that a designer typed enters it but numbers.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import type { Port, PortType } from '../../nodes/ports.ts';
import type { CheckedNode, Output } from '../check/checked.ts';
import { EXPOSED } from '../check/exposed.ts';
import type { Reporter } from '../check/problem.ts';
import { valueOf } from '../check/shape.ts';
import { channelsOf } from '../project/colours.ts';
import { lookUp } from '../project/project.ts';
import { labelOfPort, nameOfType } from '../project/values.ts';
import { placeIn, postOrder } from '../walk.ts';
import { mainOf, PRELUDE } from './prelude.ts';

const MAX_EFFECT_IMAGES = 4;
const MAX_EFFECT_NODES = 1000;
const MAX_FLOAT = 1e38;

/** Each type's name in GLSL, and how one is taken from a parameter's vec4. */
const TYPES: Partial<Record<PortType, readonly [name: string, read: string]>> = {
  number: ['float', '$.x'],
  boolean: ['bool', '($.x > .5)'],
  vector: ['vec2', '$.xy'],
  colour: ['vec4', '$'],
};
export const EFFECT_TYPES = Object.keys(TYPES);

export function worksInEffects({ glsl, endsEffect, structure }: NodeDefinition): boolean {
  return glsl !== undefined || endsEffect === true || ['use', 'reroute', 'formula'].includes(structure ?? '');
}

export interface Written {
  readonly shader: string;
  /** The names of its node's inputs, and the ids of images, in the order of their uniforms. */
  readonly parameters: string[];
  readonly images: string[];
  readonly blurs: boolean;
}

function float(value: number): string {
  return `(${Math.max(-MAX_FLOAT, Math.min(MAX_FLOAT, value))
    .toExponential()
    .replace(/^-?\d(?=e)/, '$&.')})`;
}

function literal({ type, options }: Port, value: unknown): string {
  if (type === 'choice') return String(options?.indexOf(value as string));
  if (type === 'vector') return `vec2(${(value as number[]).map(float).join(', ')})`;
  if (type !== 'colour') return type === 'boolean' ? String(value) : float(value as number);
  return `vec4(vec3(${channelsOf(value as string).join('., ')}.) / 255., 1.)`;
}

/** Where it reports an error, what it returns is of no use. */
export function writeShader(end: CheckedNode, report: Reporter): Written {
  const [parameters, images, statements]: string[][] = [[], [], []];
  const { order } = postOrder([end], ({ sources }) => Array.from(sources.values(), ({ node }) => node));
  const places = new Map(order.map((node, place) => [node, place]));
  const wanted = order.flatMap(({ sources }) => [...sources.values()]);
  const nameOf = ({ node, port }: Output): string =>
    `v${places.get(node)}_${Object.keys(node.shape.outputs).indexOf(port)}`;
  const refuse = ({ graph, id, label }: CheckedNode, why: string): string => {
    report.at(graph.file, id).add('error', 'not-in-effect', `${label} ${why}`);
    return '';
  };

  function input(node: CheckedNode, name: string): string {
    const { shape, sources, graph } = node;
    const [port, source] = [shape.inputs[name], sources.get(name)];
    if (source) return nameOf(source);
    if (port.field) {
      if (typeof shape.field !== 'object' || shape.field.owner.id !== graph.id)
        return refuse(node, 'reads the game, which an effect cannot. Give the effect a parameter, and drive that.');
      return TYPES[port.type]?.[1].replace('$', `uGiven[${placeIn(parameters, EXPOSED + shape.field.id)}]`) ?? '';
    }
    const value = valueOf(shape, name);
    if (port.type === 'image')
      return value === null ? refuse(node, 'has no image. Pick one.') : `uImage${placeIn(images, value as string)}`;
    if (port.self && lookUp(shape.set, name) === undefined)
      return port.self === 'uv'
        ? '(vPixel / uFrame.xy)'
        : refuse(node, `has no instance in an effect. Set its "${labelOfPort(name, port)}".`);
    return TYPES[port.type] || port.type === 'choice'
      ? literal(port, value)
      : refuse(node, `cannot take ${nameOfType(port.type)} in an effect.`);
  }

  if (order.length > MAX_EFFECT_NODES) refuse(end, `rests on over ${MAX_EFFECT_NODES} nodes. Use fewer.`);
  for (const node of order.length > MAX_EFFECT_NODES ? [] : order) {
    const {
      outputs,
      definition: { glsl },
    } = node.shape;
    for (const port of new Set(wanted.flatMap((output) => (output.node === node ? [output.port] : [])))) {
      const [expression, type] = [typeof glsl === 'string' ? glsl : glsl?.[port], TYPES[outputs[port].type]];
      if (!expression || !type) refuse(node, `cannot give its ${labelOfPort(port, outputs[port])} in an effect.`);
      else
        statements.push(
          `${type[0]} ${nameOf({ node, port })} = ${expression.replace(/\$(\w+)/g, (_, name: string) => input(node, name))};`,
        );
    }
  }
  const result = valueOf(end.shape, 'keepsShape') ? `within(${input(end, 'colour')})` : input(end, 'colour');
  if (images.length > MAX_EFFECT_IMAGES) refuse(end, `rests on over ${MAX_EFFECT_IMAGES} images. Use fewer.`);
  const needs = [...new Set(order.flatMap(({ shape }) => shape.definition.glslNeeds ?? []))];
  const uniforms = [
    ...(parameters.length > 0 ? [`uniform vec4 uGiven[${parameters.length}];`] : []),
    ...images.map((_, n) => `uniform sampler2D uImage${n};`),
  ];
  const shader = [PRELUDE, ...uniforms, ...needs, mainOf(statements, result)].join('\n');
  return { shader, parameters, images, blurs: needs.some((code) => code.includes('uSoft')) };
}
