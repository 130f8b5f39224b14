// Reads a script's title, ports and state from its syntax tree. Nothing of the script is run.
import type { AnyNode, ObjectExpression } from 'acorn';
import * as z from 'zod';
import * as ports from '../../nodes/ports.ts';
import type { SCRIPT_PORTS } from '../../nodes/script/api.ts';
import type { Plain } from '../../runtime/index.ts';
import { lookUp } from '../project/project.ts';
import { recordType } from '../project/records.ts';
import { colour } from '../project/schema-terms.ts';
import { ScriptError } from './script-error.ts';

export interface Declarations {
  readonly kind: 'value' | 'action' | 'part';
  readonly title?: string;
  readonly summary?: string;
  /** The type of a record has its kind as the script names it, in place of an id. */
  readonly inputs: ports.Ports;
  readonly outputs: ports.Ports;
  readonly state: Readonly<Record<string, Plain>>;
  /** The names of its functions. */
  readonly handlers: readonly string[];
}

function propertiesOf(node: AnyNode, what: string): Map<string, AnyNode> {
  if (node.type !== 'ObjectExpression') throw new ScriptError(node, `write ${what} out in braces`);
  const properties = new Map<string, AnyNode>();
  for (const property of node.properties) {
    if (property.type !== 'Property' || property.computed) throw new ScriptError(property, `name each part of ${what}`);
    const { key } = property;
    const name = key.type === 'Identifier' ? key.name : String(literal(key) as string);
    if (name === '__proto__') throw new ScriptError(key, 'the name __proto__ is reserved');
    if (properties.has(name)) throw new ScriptError(key, `${name} is in ${what} twice`);
    properties.set(name, property.value);
  }
  return properties;
}

function mapProperties<T>(
  node: AnyNode | undefined,
  what: string,
  read: (value: AnyNode, name: string) => T,
): Record<string, T> {
  return Object.fromEntries(
    Array.from(node ? propertiesOf(node, what) : [], ([name, value]) => [name, read(value, name)]),
  );
}

function literal(node: AnyNode): Plain {
  if (node.type === 'Literal' && !node.regex && !node.bigint) return node.value as Plain;
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0].value.cooked;
  if (node.type === 'Identifier' && node.name === 'Infinity') return Infinity;
  if (node.type === 'UnaryExpression' && node.operator === '-') return 0 - Number(literal(node.argument));
  if (node.type === 'ArrayExpression') return node.elements.map((element) => (element ? literal(element) : null));
  if (node.type === 'ObjectExpression') return mapProperties(node, 'an object', literal);
  throw new ScriptError(
    node,
    'ports and state must be written out as plain values, because they are read without running the script',
  );
}

const options = z
  .strictObject({ summary: z.string(), unit: z.string(), min: z.number(), max: z.number(), advanced: z.boolean() })
  .partial()
  .optional();
const item = z.custom<ports.Port<ports.ItemType>>((port) =>
  [...ports.ITEM_TYPES, 'record'].includes(String((port as ports.Port | undefined)?.type).split(':')[0]),
);

/** As in `tables.Waves`, which only the project can give an id. */
class Named {
  constructor(readonly path: string) {}
}

function kindOfRecord(node: AnyNode): Named | undefined {
  if (node.type !== 'MemberExpression' || node.computed) return undefined;
  const [root, name] = [node.object, node.property].map((part) => (part.type === 'Identifier' ? part.name : ''));
  return root === 'tables' || root === 'messages' ? new Named(`${root}.${name}`) : undefined;
}

type PortMaker = readonly [example: string, make: (args: unknown[]) => ports.Port | undefined];

function maker<Args extends unknown[]>(
  example: string,
  schema: z.ZodType<Args>,
  make: (...args: Args) => ports.Port,
): PortMaker {
  return [
    example,
    (args) => {
      const parsed = schema.safeParse(args);
      return parsed.success ? make(...parsed.data) : undefined;
    },
  ];
}

const MAKERS: Readonly<Record<(typeof SCRIPT_PORTS)[number], PortMaker>> = {
  flow: maker('flow()', z.tuple([options]), ports.flow),
  number: maker('number(1, { unit: "s" })', z.tuple([z.number().optional(), options]), ports.number),
  boolean: maker('boolean(true)', z.tuple([z.boolean().optional(), options]), ports.boolean),
  text: maker('text("Hello")', z.tuple([z.string().optional(), options]), ports.text),
  vector: maker('vector(0, 1)', z.tuple([z.number().optional(), z.number().optional(), options]), ports.vector),
  colour: maker('colour("#ff8800")', z.tuple([colour.optional(), options]), ports.colour),
  choice: maker('choice(["slow", "fast"])', z.tuple([z.array(z.string()).min(1), options]), ports.choice),
  instance: maker('instance()', z.tuple([options]), ports.instance),
  object: maker('object()', z.tuple([options]), ports.object),
  image: maker('image()', z.tuple([options]), ports.image),
  sound: maker('sound()', z.tuple([options]), ports.sound),
  record: maker(
    'record(tables.Waves)',
    z.tuple([z.instanceof(Named), options]),
    ({ path }, given?: ports.PortOptions) => ({
      ...given,
      type: recordType(path),
      default: {},
    }),
  ),
  list: maker('list(number())', z.tuple([item, options]), ports.list),
};

function port(node: AnyNode, name: string): ports.Port {
  if (!/^[\p{ID_Start}_$]\p{ID_Continue}*$/u.test(name))
    throw new ScriptError(node, `a port cannot be named "${name}". Use letters and digits`);
  const found = node.type === 'CallExpression' && node.callee.type === 'Identifier' && lookUp(MAKERS, node.callee.name);
  if (!found) throw new ScriptError(node, `make the port "${name}" with one of ${Object.keys(MAKERS).join('(), ')}()`);
  const [example, make] = found;
  const read = (argument: AnyNode): unknown =>
    argument.type === 'CallExpression' ? port(argument, name) : (kindOfRecord(argument) ?? literal(argument));
  const made = make(node.arguments.map(read));
  if (!made) throw new ScriptError(node, `write the port "${name}" like this: ${example}`);
  return made;
}

/** A number may start at Infinity, but JSON could not carry that inside a list or an object. */
function initialState(node: AnyNode, name: string): Plain {
  const value = literal(node);
  if (typeof value === 'object' && !z.json().safeParse(value).success)
    throw new ScriptError(node, `the state ${name} cannot start with Infinity inside it`);
  return value;
}

const NOT_HANDLERS = ['kind', 'title', 'summary', 'inputs', 'outputs', 'state'];
/** What a part has besides the ports that its script declares. */
const OF_PARTS = ['enabled', 'states', 'start', 'update'];

function checkKind({ kind, inputs, outputs, state }: Declarations, parts: Map<string, AnyNode>, whole: AnyNode): void {
  const hasFlow = (side: ports.Ports): boolean => Object.values(side).some(({ type }) => type === 'flow');
  const refuse = (part: string, message: string): never => {
    throw new ScriptError(parts.get(part) ?? whole, message);
  };
  if (!['value', 'action', 'part'].includes(kind)) refuse('kind', 'the kind is "value", "action" or "part"');
  if (kind === 'action' && !hasFlow(inputs))
    refuse(
      'inputs',
      'an action needs a flow input, such as inputs: { run: flow() }. Or give it kind: "value" or "part"',
    );
  const taken = kind === 'part' && OF_PARTS.find((name) => Object.hasOwn(inputs, name));
  if (taken) refuse('inputs', `a part's input cannot be named ${taken}`);
  if (kind !== 'value') return;
  if (hasFlow(inputs) || hasFlow(outputs)) refuse('kind', 'a value has no flow ports. Make it an action');
  if (Object.keys(state).length > 0) refuse('state', 'a value has no state. Make it an action or a part');
  if (!parts.has('compute')) refuse('kind', 'a value needs a handler: compute({ inputs, outputs }) { }');
}

export function readDeclarations(definition: ObjectExpression): Declarations {
  const parts = propertiesOf(definition, 'the node');
  const words = (name: string): string | undefined => {
    const node = parts.get(name);
    return node && String(literal(node) as string);
  };
  const inputs = mapProperties(parts.get('inputs'), 'inputs', (node, name) => {
    const made = port(node, name);
    if (name === 'script' || (made.type === 'flow' && NOT_HANDLERS.includes(name)))
      throw new ScriptError(node, `an input cannot be named ${name}`);
    if (made.type === 'flow' && !parts.has(name))
      throw new ScriptError(node, `the flow input "${name}" needs a handler: ${name}({ inputs, outputs }) { }`);
    return made;
  });
  const declarations: Declarations = {
    kind: (words('kind') ?? 'action') as Declarations['kind'],
    title: words('title'),
    summary: words('summary'),
    inputs,
    outputs: mapProperties(parts.get('outputs'), 'outputs', port),
    state: mapProperties(parts.get('state'), 'state', initialState),
    handlers: [...parts.keys()].filter((name) => !NOT_HANDLERS.includes(name)),
  };
  checkKind(declarations, parts, definition);
  return declarations;
}
