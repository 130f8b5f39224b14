// The value nodes that a formula is written out as. It therefore computes just what those nodes would, and as fast.
import { library } from '../../nodes/library.ts';
import type { Port, PortType } from '../../nodes/ports.ts';
import { whyNotConnect } from '../check/connection.ts';
import { type Shape, shapeFor, valueOf } from '../check/shape.ts';
import { evaluate } from '../expressions.ts';
import type { Graph, Project } from '../project/project.ts';
import type { NodeRecord, Wire } from '../project/schema.ts';
import { asText, fits, itemTypeOf, labelOfPort, nameOfType } from '../project/values.ts';
import { FormulaError, type Name } from './parse.ts';

/** What a piece of a formula comes to: a constant, an output, or, with neither, the running instance. */
export interface Term {
  /** "generic" for what only has members, such as a part. */
  readonly type: PortType;
  readonly options?: readonly string[];
  /** As a file writes it. */
  readonly value?: unknown;
  readonly end?: string;
  /** For an instance: the object or the tag that it is known to be of. */
  readonly group?: unknown;
  /** The constants that a computed text can be. */
  readonly oneOf?: readonly unknown[];
  /** What it has besides the members of its type. */
  readonly members?: (sought?: Name) => Meaning[];
}

/** What a name can stand for. */
export interface Meaning {
  readonly name: string;
  /** None for what is built in. */
  readonly ids: readonly string[];
  /** A few words for the list of completions. */
  readonly about: string;
  /** A longer way to write it, for when its name means something else. */
  readonly qualified?: string;
  /** It shares its id with the other outputs of its node. */
  readonly isOutput?: boolean;
  readonly term: () => Term;
}

export const SELF: Term = { type: 'instance' };

export function constant(type: PortType, value: unknown): Term {
  return { type, value };
}

/** The type that a generic node takes to carry this one. */
export function carrierOf(type: PortType): PortType {
  return type === 'choice' ? 'text' : type;
}

interface Piece {
  readonly id: string;
  readonly shape: Shape;
}

export class Pieces {
  readonly nodes: Record<string, NodeRecord> = {};
  readonly wires: Wire[] = [];
  private count = 0;

  constructor(
    readonly project: Project,
    readonly graph: Graph,
    private readonly prefix: string,
  ) {}

  add(type: string, given: Readonly<Record<string, Term>> = {}, picked: Record<string, unknown> = {}): Piece {
    const definition = library.get(type);
    if (!definition) throw new Error(`A formula needs the node ${type}.`);
    const id = `${this.prefix}:${this.count++}`;
    const set = { ...picked };
    for (const [name, term] of Object.entries(given).filter(([one]) => definition.inputs[one]?.fixed)) {
      set[name] = this.convert(term, definition.inputs[name], `${definition.title}'s "${name}"`).value;
      if (set[name] === undefined) throw new FormulaError(`${definition.title}'s "${name}" cannot be computed`);
    }
    const { inputs } = shapeFor(this.project, this.graph, definition, set);
    for (const [name, term] of Object.entries(given).filter(([one]) => !inputs[one].fixed)) {
      if (term === SELF && inputs[name].self === 'instance') continue;
      const subject = `${definition.title}'s "${labelOfPort(name, inputs[name])}"`;
      const { value, end } = this.convert(term, inputs[name], subject);
      if (end) this.wires.push({ from: end, to: `${id}.${name}` });
      else set[name] = value;
    }
    this.nodes[id] = { type, at: [0, 0], set };
    return { id, shape: shapeFor(this.project, this.graph, definition, set) };
  }

  output({ id, shape }: Piece, name = Object.keys(shape.outputs)[0]): Term {
    const { type, options } = shape.outputs[name];
    const picks = Object.keys(shape.inputs).find((input) => ['object', 'group'].includes(shape.inputs[input].type));
    return { type, options, end: `${id}.${name}`, group: (picks && shape.set[picks]) ?? undefined };
  }

  /** An output of a new node. Plain arithmetic on constants is done here and now. */
  call(type: string, given?: Readonly<Record<string, Term>>, picked?: Record<string, unknown>, output?: string): Term {
    const wires = this.wires.length;
    const piece = this.add(type, given, picked);
    const { args = [] } = piece.shape.definition;
    const values = args.map((name) => (name in piece.shape.set ? valueOf(piece.shape, name) : undefined));
    const term = this.output(piece, output);
    const isPlain = (value: unknown): boolean => typeof value === 'boolean' || Number.isFinite(value);
    if (this.wires.length > wires || !/^(math|logic)\//.test(type) || !values.every(isPlain)) return term;
    const value = evaluate(piece.shape.definition, values);
    if (!isPlain(value)) throw new FormulaError('it comes to no real number. Look for a division by zero');
    delete this.nodes[piece.id];
    return constant(term.type, value);
  }

  /** An object stands for its nearest other instance in this scene, or with none, for its first anywhere. */
  instanceOf(term: Term): Term {
    if (term.type !== 'object' && term.type !== 'group') return term;
    const list = this.call('instance/all', { object: term });
    const [yes, no] = [
      this.call('ai/nearest', { tag: term }, {}, 'instance'),
      this.call('list/item', { list }, { type: 'instance' }),
    ];
    const condition = this.call('instance/exists', { instance: yes });
    return { ...this.call('logic/select', { condition, yes, no }, { type: 'instance' }), group: term.value };
  }

  /** The term as one that the port takes. `subject` names the port in an error. */
  convert(term: Term, port: Pick<Port, 'type' | 'options'>, subject: string): Term {
    const { type, value, oneOf = value === undefined ? undefined : [value] } = term;
    const isThing = type === 'object' || type === 'group' || type === 'instance';
    if (type === 'generic') {
      const [example] = term.members?.() ?? [];
      throw new FormulaError(`say which of its values is meant${example ? `, such as .${example.name}` : ''}`);
    }
    if (type === 'state' && (port.type === 'boolean' || port.type === 'text'))
      return this.call('state/is', { state: term });
    if (isThing && port.type === 'vector') return this.call('instance/position', { target: this.instanceOf(term) });
    if (isThing && port.type === 'instance') return term === SELF ? this.call('instance/self') : this.instanceOf(term);
    if (type === 'text' && oneOf && (port.type === 'choice' || (port.type === 'colour' && value !== undefined))) {
      const stray = oneOf.find((one) => !fits(port, one));
      const wanted = port.options ? `one of ${port.options.join(', ')}` : 'a colour, such as #ff8800';
      if (stray !== undefined) throw new FormulaError(`${subject} needs ${wanted}, not "${stray as string}"`);
      return { ...term, ...port };
    }
    if (Array.isArray(value) && value.length === 0 && itemTypeOf(port.type)) return constant(port.type, value);
    if (whyNotConnect(term, { type: port.type, options: port.options }) !== undefined) {
      const hint = `${type}>${port.type}` === 'number>boolean' ? '. Compare it with something, as in > 0' : '';
      throw new FormulaError(`${subject} needs ${nameOfType(port.type)}, not ${nameOfType(type)}${hint}`);
    }
    if (value === undefined || port.type !== 'text') return term;
    return constant('text', asText(value));
  }
}
