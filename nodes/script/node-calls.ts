// Runs the library's nodes for a script, with the defaults of their ports for whatever it leaves out.
import {
  colourNumberOf,
  type Game,
  type Handle,
  type Library,
  NOBODY,
  NONE,
  type Vector,
} from '../../runtime/index.ts';
import type { NodeDefinition } from '../define-node.ts';
import type { Port, Ports } from '../ports.ts';
import type { Reach } from './links.ts';
import { finite, point, show } from './values.ts';

/** The Script node that is running, and the instance that it runs for. */
export interface Caller extends Pick<Reach, 'allow'> {
  readonly node: number;
  readonly self: Handle;
}

type Values = Record<string, unknown>;
export type Call = (...args: unknown[]) => unknown;

function defaultOf({ type, default: value }: Port): unknown {
  if (type === 'vector') return { x: (value as number[])[0], y: (value as number[])[1] };
  if (type === 'colour') return colourNumberOf(value as string);
  return value ?? (type === 'instance' ? NOBODY : type === 'variable' ? '' : NONE);
}

export class NodeCalls {
  constructor(
    private readonly game: Game,
    private readonly library: Library,
    private readonly caller: Caller,
  ) {}

  private definition(id: string): NodeDefinition {
    return this.library.get(id) as NodeDefinition;
  }

  /** An index in one of the description's lists. */
  among(list: readonly unknown[], value: unknown, from: string): number {
    if (typeof value !== 'number' || list[value] === undefined)
      throw new Error(`${show(value)} is not one of ${from}.`);
    return value;
  }

  group(value: unknown): number {
    return value === undefined || value === NONE
      ? NONE
      : this.among(this.game.description.groups, value, 'objects or tags');
  }

  private filled(ports: Ports, given: Values = {}): Values {
    const { instances } = this.game;
    const { self } = this.caller;
    const values: Values = {};
    for (const [name, port] of Object.entries(ports)) {
      const value = given[name];
      if (port.type === 'flow') continue;
      if (value !== undefined)
        values[name] =
          port.type === 'vector'
            ? point(value)
            : port.type === 'group'
              ? this.group(value)
              : port.type === 'number'
                ? finite(value, name)
                : value;
      else if (port.self === 'position') {
        const [{ position }, row] = [instances.runningTable(self), instances.runningRow(self)];
        values[name] = { x: position.x.data[row], y: position.y.data[row] };
      } else values[name] = port.self === 'instance' ? self : defaultOf(port);
    }
    return values;
  }

  compute<T>(id: string, output: string, given: Values): T {
    const { inputs, args = [], compute } = this.definition(id);
    const values: Values = { ...this.filled(inputs, given), game: this.game };
    const call = typeof compute === 'function' ? compute : (compute as Values)[output];
    return (call as Call)(
      ...args.flatMap((name) =>
        inputs[name]?.type === 'vector' ? Object.values(values[name] as Vector) : [values[name]],
      ),
    ) as T;
  }

  act(id: string, given: Values): { exit: unknown; outputs: Values } {
    const definition = this.definition(id) as NodeDefinition & { do: Call };
    const [inputs, outputs] = [this.filled(definition.inputs, given), this.filled(definition.outputs)];
    const { node, self } = this.caller;
    return { exit: definition.do({ inputs, outputs, game: this.game, node, self }), outputs };
  }
}
