// The project's things that scripts name, such as `variables.score`, made from what the compiler found for each name.
import { clamp, type Game, type Handle, NONE, type Plain } from '../../runtime/index.ts';
import { copied, freezeAll, show, typed } from './values.ts';

export interface FieldLink {
  readonly kind: 'field' | 'variable';
  readonly name: string;
  readonly key: string;
  readonly type: string;
  /** Those that have it. The game's and a scene's have only one row, so which instance is meant does not matter. */
  readonly tables: readonly number[];
  readonly initial: Plain;
  readonly isOutput: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly options?: readonly string[];
}

export type Link =
  | FieldLink
  | { readonly kind: 'constant'; readonly value: Plain }
  | { readonly kind: 'action'; readonly action: number; readonly nodes: readonly number[] };

/** By the names that lead to them, with full stops between. */
export type Links = Readonly<Record<string, Link>>;

function locate({ instances }: Game, field: FieldLink, instance: Handle): [table: number, row: number] {
  if (field?.key === undefined) throw new Error(`${show(field)} is not a field. Take one from fields.`);
  const [first] = field.tables;
  if (instances.tables[first].kind !== 'object') return [first, instances.tables[first].count - 1];
  const table = instances.tableOf(instance);
  return [table, field.tables.includes(table) ? instances.rowOf(instance) : NONE];
}

export function readField(game: Game, field: FieldLink, instance: Handle): Plain {
  const [table, row] = locate(game, field, instance);
  return copied(game, row === NONE ? field.initial : game.instances.tables[table].read(field.key, row));
}

export function writeField(game: Game, field: FieldLink, instance: Handle, given: unknown): void {
  const [table, row] = locate(game, field, instance);
  const { name, type, min = -Infinity, max = Infinity, options } = field;
  if (field.isOutput) throw new Error(`${name} is an output, so it cannot be set.`);
  const value = typed(game, type, given);
  const numbers = type === 'vector' ? Object.values(value as object) : type === 'number' ? [value] : [];
  if (numbers.some((one) => (field.key.startsWith('variable.') ? Number.isNaN(one) : !Number.isFinite(one))))
    throw new Error(`${name} was set to ${show(given)}, which is not a number.`);
  if (options && !options.includes(value as string))
    throw new Error(`${name} was set to ${show(given)}, which is not one of ${options.join(', ')}.`);
  if (row !== NONE)
    game.instances.tables[table].write(field.key, row, type === 'number' ? clamp(value as number, min, max) : value);
}

export interface Reach {
  /** Throws unless a handler is running, or, to change the game, unless that handler may. */
  readonly allow: (change: boolean) => void;
  readonly action: (index: number) => unknown;
}

/** The objects that hold the names: `variables`, `objects`, `fields` and the others. */
export function namesFrom(game: Game, links: Links, { allow, action }: Reach): Record<string, unknown> {
  const roots: Record<string, unknown> = Object.create(null);
  for (const [path, link] of Object.entries(links)) {
    const names = path.split('.');
    const owner = names
      .slice(0, -1)
      .reduce((outer, name) => (outer[name] ??= Object.create(null)) as typeof roots, roots);
    const define = (how: PropertyDescriptor): unknown => Object.defineProperty(owner, names[names.length - 1], how);
    if (link.kind === 'constant') define({ value: link.value });
    else if (link.kind === 'field') define({ value: link });
    else if (link.kind === 'action') {
      for (const node of link.nodes) {
        const table = game.instances.tables[game.description.nodes[node].table];
        game.components.listeners.push({ table, action: link.action, limits: [] });
      }
      define({ get: () => action(link.action) });
    } else {
      const get = (): Plain => {
        allow(false);
        const value = readField(game, link, NONE);
        // Changing the copy would do nothing, so it is refused.
        if (typeof value === 'object') freezeAll([value]);
        return value;
      };
      const set = (value: unknown): void => {
        allow(true);
        writeField(game, link, NONE, value);
      };
      define({ get, set });
    }
  }
  freezeAll(Object.values(roots));
  return roots;
}
