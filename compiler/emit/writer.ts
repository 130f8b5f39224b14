// What the parts of the emitter share: the code so far, and the names that the program binds once, at its top.
import type { SceneDescription, Spot, Storage } from '../../runtime/description.ts';
import type { Plain, Vector } from '../../runtime/index.ts';
import type { CheckedNode } from '../check/checked.ts';
import type { Operation } from '../lower/form.ts';
import type { Numbering } from '../lower/numbering.ts';
import { isAllExpressions } from '../expressions.ts';
import { Code, indexOf, literal, member } from './code.ts';

/** A value in generated code: one expression, or two for a vector. */
export type Lanes = readonly string[];

export function lanesOf(storage: Storage, name: string, suffixes: Lanes = ['x', 'y']): Lanes {
  return storage === 'vector' ? suffixes.map((suffix) => name + suffix) : [name];
}

/** The columns of one field, as expressions. */
export interface Columns {
  readonly storage: Storage;
  readonly lanes: Lanes;
}

export function read({ storage, lanes }: Columns, row = 'row'): Lanes {
  return lanes.map((column) => (storage === 'boolean' ? `(${column}.data[${row}] !== 0)` : `${column}.data[${row}]`));
}

/** "k3f9x2.inputs.speed" gives "speed_". It is a word of the engine's or a script's own, in plain letters. */
function nameOfColumn(key: string): string {
  const [, word = 'column', axis = ''] =
    /^(?:[^.]+\.(?:inputs|outputs|state|part)\.)?([a-z]+)(?:\.[^.]{2,})?(\.[xy])?$/i.exec(key) ?? [];
  return `${word}${axis.slice(1).toUpperCase()}_`;
}

/** What follows an action is guarded by itself. */
function mayThrow(operation: Operation): boolean {
  const calls = ({ node, inputs, memoised }: Operation): boolean =>
    memoised ||
    (node.shape.definition.kind !== 'part' &&
      node.shape.definition.kind !== 'event' &&
      !isAllExpressions(node.shape.definition)) ||
    [...inputs.values()].some((given) => given.kind === 'result' && given.member);
  return calls(operation) || operation.before.some(calls);
}

export class Writer extends Code {
  readonly bindings = new Code();
  private readonly bound = new Map<string, string>();
  /** The kinds of record that suspended flows keep. */
  readonly records: SceneDescription['records'] = {};
  /** The node that each line is written for. */
  readonly owners: (CheckedNode | undefined)[] = [];
  /** In a probed build: the spots so far, each with its number, by what it is about. */
  readonly spots?: Map<string, [number, Spot]>;
  private temporaries = 0;

  constructor(
    readonly numbering: Numbering,
    probed: boolean,
  ) {
    super();
    this.spots = probed ? new Map() : undefined;
  }

  /** A name for an expression that is evaluated once, when the game is made. */
  bind(prefix: string, expression: string, identity = expression): string {
    let name = this.bound.get(identity);
    if (!name) {
      name = `${prefix}${this.bound.size}`;
      this.bound.set(identity, name);
      this.bindings.line(`const ${name} = ${expression};`);
    }
    return name;
  }

  temporary(prefix: string): string {
    return `${prefix}$${this.temporaries++}`;
  }

  /** If what `body` writes throws, the node is named and what follows this block goes on. */
  guarded(operation: Operation, body: () => void): void {
    const [head, tail] = mayThrow(operation)
      ? ['try', ` catch (error) { game.failed(${indexOf(operation)}, error); }`]
      : [''];
    this.about(operation, () => this.block(head, body, tail));
  }

  /** Notes the lines that `body` writes as the node's, but for those that are noted as another's within them. */
  about({ node }: Operation, body: () => void): void {
    const first = this.length;
    body();
    for (let line = first; line < this.length; line++) this.owners[line] ??= node;
  }

  table(index: number): string {
    return this.bind('table', `instances.tables[${index}]`);
  }

  columns(table: number, key: string, storage: Storage): Columns {
    const map = `${this.table(table)}.${storage === 'data' ? 'dataColumns' : 'columns'}`;
    return {
      storage,
      lanes: lanesOf(storage, key, ['.x', '.y']).map((lane) =>
        this.bind(nameOfColumn(lane), `${map}.get(${literal(lane)})`),
      ),
    };
  }

  /** The columns of one of an operation's own fields, such as "inputs.speed". */
  field({ table, node }: Operation, name: string, storage: Storage): Columns {
    return this.columns(table, `${node.id}.${name}`, storage);
  }

  write({ storage, lanes }: Columns, values: Lanes, row = 'row'): void {
    lanes.forEach((column, lane) =>
      this.line(`${column}.data[${row}] = ${values[lane]}${storage === 'boolean' ? ' ? 1 : 0' : ''};`),
    );
  }

  constant(storage: Storage, value: Plain): Lanes {
    if (storage === 'vector') return [(value as unknown as Vector).x, (value as unknown as Vector).y].map(literal);
    return [typeof value === 'object' ? this.bind('list', literal(value)) : literal(value)];
  }

  /** One of the functions in a node's definition. */
  implementation({ node }: Operation, ...path: string[]): string {
    const { id } = node.shape.definition;
    return this.bind(
      `${id.slice(id.indexOf('/') + 1).replace(/\W/g, '_')}_`,
      path.reduce(member, `library.get(${literal(id)})`),
    );
  }

  /** The handle of the running instance. Its id is negated once it is destroyed. */
  self({ table }: Operation): string {
    return `Math.abs(${read(this.columns(table, 'id', 'number'))[0]})`;
  }

  /** Whether a state is running for the instance. Scopes are made before the program, so they can be bound. */
  inState(state: number, throughPause = false): string {
    return `${this.bind('state', `game.scopeOf(${state})`)}.${throughPause ? 'lastsFor' : 'runningFor'}(row)`;
  }

  /**
   * Leaves out destroyed instances. Where `body` can destroy none, it runs over whole stretches of living ones: with
   * no test before it, engines lift its checks out of the loop, which saves a fifth of the time.
   */
  eachLivingRow(operation: Operation, mayDestroy: boolean, body: () => void): void {
    const table = this.table(operation.table);
    this.block(`for (let row = ${table}.first, rows = ${table}.started; row < rows; row++)`, () => {
      if (!mayDestroy) return this.block(`for (const end = ${table}.livingUntil(row); row < end; row++)`, body);
      this.line(`if (${read(this.columns(operation.table, 'id', 'number'))[0]} < 0) continue;`);
      body();
    });
  }
}
