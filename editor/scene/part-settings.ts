// The settings that an instance's parts begin with, as far as they are known before the game runs.
import { parseWritten, withoutPins } from '../../compiler/formula/written.ts';
import { byId, type Graph, lookUp, splitEnd } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import { fits, portOfVariable } from '../../compiler/project/values.ts';
import { library } from '../../nodes/library.ts';

const GET = 'variable/get';
/** Stands in for text that only the running game knows. */
const WIRED_TEXT = '(wired text)';

/** Gives the settings of the part that has the id `node`. */
export type Setting = (<Value>(name: string) => Value) & { readonly node?: string };

const MAX_SKETCHED = 16;

/** A long formula would take far more room than what it will come to. */
export function sketched(written: string): string {
  const text = withoutPins(written);
  const whole = parseWritten(text);
  const pieces = ('args' in whole ? whole.args : []).map((piece) =>
    piece.kind === 'literal'
      ? piece.value
      : piece.end - piece.start > MAX_SKETCHED
        ? '{…}'
        : text.slice(piece.start, piece.end),
  );
  return pieces.join('');
}

/** What a wire brings to a setting, where that is known before the game runs: the start of one of its own variables. */
function wiredInto(graph: Graph, input: string, overrides: Instance['set']): unknown {
  const wire = graph.wires.find(({ to }) => to === input);
  if (!wire) return undefined;
  const source = lookUp(graph.nodes, splitEnd(wire.from)[0]);
  const isOwn = source?.type === GET && !graph.wires.some(({ to }) => to === `${splitEnd(wire.from)[0]}.target`);
  const id = isOwn ? source.set?.variable : undefined;
  const variable = lookUp(graph.variables, id);
  const value = variable && (lookUp(overrides, id) ?? portOfVariable(variable).default);
  if (!input.endsWith('.text')) return value;
  return typeof value === 'number' || (typeof value === 'string' && value !== '') ? String(value) : WIRED_TEXT;
}

/** For each part of a type: a function that gives its settings, with the instance's overrides. */
export function partsOf(graph: Graph, type: string, overrides: Instance['set']): Setting[] {
  const ports = library.get(type)?.inputs ?? {};
  return byId(graph.nodes)
    .filter(([, node]) => node.type === type && node.copyOf === undefined)
    .map(([node, { set }]) => {
      const setting: Setting = (name) =>
        [
          wiredInto(graph, `${node}.${name}`, overrides),
          lookUp(overrides, `${node}.${name}`),
          lookUp(set, name),
          ports[name].default,
        ].find((value) => fits(ports[name], value)) as never;
      return Object.assign(setting, { node });
    });
}
