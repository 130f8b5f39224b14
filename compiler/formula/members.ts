// What may follow a full stop in a formula: a vector's x, a record's fields, an instance's variables and parts.
import { OWN_FIELDS } from '../../nodes/ports.ts';
import { type Field, variablesIn } from '../check/references.ts';
import { MEMBER } from '../check/shape.ts';
import { objectsIn } from '../project/bases.ts';
import { OPTION } from '../project/options.ts';
import { type Graph, objectsOf } from '../project/project.ts';
import { fieldsOfType, recordIdIn } from '../project/records.ts';
import { itemTypeOf, nameOfType } from '../project/values.ts';
import { addTo } from '../walk.ts';
import type { Name } from './parse.ts';
import { partsOf, readingsOf } from './parts.ts';
import { carrierOf, constant, type Meaning, type Pieces, SELF, type Term } from './pieces.ts';
import { identifierOf } from './written.ts';

export function builtIn(name: string, about: string, term: () => Term): Meaning {
  return { name, ids: [], about, term };
}

/** Several objects may each have a field of that name. The instance's own object says which is read. */
function read(pieces: Pieces, target: Term, fields: readonly Field[]): Term {
  const [first, ...others] = new Map(fields.map((field) => [`${field.owner.id}.${field.id}`, field])).values();
  const get = ({ owner, id, variable }: Field): Term =>
    variable
      ? pieces.call('variable/get', { target }, { variable: `${owner.id}.${id}` })
      : pieces.call('instance/setting', { target }, { setting: `${owner.id}.${id}` });
  return others
    .filter(({ port }) => port.type === first.port.type)
    .reduce((no, field) => {
      const condition = pieces.call('instance/is', { target, group: constant('object', field.owner.id) });
      return pieces.call('logic/select', { condition, yes: get(field), no }, { type: carrierOf(first.port.type) });
    }, get(first));
}

/** Those of one name go together, and so do those that the sought name was pinned to, whatever they are called now. */
function grouped<T extends { id: string }>(named: readonly [string, T][], sought?: Name): [string, T[]][] {
  const pinned = named.filter(([, { id }]) => sought?.pins.includes(id));
  const groups = new Map<string, T[]>();
  for (const [name, item] of named) addTo(groups, pinned.some(([, one]) => one === item) ? pinned[0][0] : name, item);
  return [...groups];
}

function idsOf(items: readonly { id: string }[]): string[] {
  return [...new Set(items.map(({ id }) => id))];
}

export function variableMeaning(pieces: Pieces, target: Term, name: string, fields: readonly Field[]): Meaning {
  const [{ owner, port, id }] = fields;
  const about = `${nameOfType(port.type)}, ${id.startsWith(OPTION) ? 'an option' : `a variable of ${owner.name}`}`;
  return { name, ids: idsOf(fields), about, term: () => read(pieces, target, fields) };
}

export function partMeanings(pieces: Pieces, target: Term, graphs: readonly Graph[], sought?: Name): Meaning[] {
  const { project } = pieces;
  const parts = graphs.flatMap((graph) =>
    partsOf(project, graph).map(({ id, name }): [string, { id: string; graph: Graph }] => [name, { id, graph }]),
  );
  return grouped(parts, sought).map(([name, alike]) => {
    const members = (): Meaning[] =>
      grouped(alike.flatMap(({ graph, id }) => readingsOf(project, graph, id))).map(([port, fields]) =>
        builtIn(port, nameOfType(fields[0].port.type), () => read(pieces, target, fields)),
      );
    return { name, ids: idsOf(alike), about: 'a part', term: () => ({ type: 'generic', members }) };
  });
}

export function ownFields(pieces: Pieces, target: () => Term): Meaning[] {
  const field = (name: string): Term => pieces.call(`instance/${name}`, { target: target() });
  const along = (axis: string): Meaning =>
    builtIn(axis, 'a number, of its position', () =>
      pieces.call('vector/split', { vector: field('position') }, {}, axis),
    );
  const whole = Object.entries(OWN_FIELDS).map(([name, type]) => builtIn(name, nameOfType(type), () => field(name)));
  return [...whole, along('x'), along('y')];
}

function membersOfInstance(pieces: Pieces, target: Term, sought?: Name): Meaning[] {
  const { project, graph } = pieces;
  const graphs = target === SELF ? [graph] : target.group ? objectsIn(project, target.group) : objectsOf(project);
  const variables = graphs.flatMap((one) =>
    variablesIn(project, one).map((field): [string, Field] => [identifierOf(field.name), field]),
  );
  return [
    ...ownFields(pieces, () => target),
    ...grouped(variables, sought).map(([name, fields]) => variableMeaning(pieces, target, name, fields)),
    ...partMeanings(pieces, target, graphs, sought),
    builtIn('exists', 'true or false', () => pieces.call('instance/exists', { instance: target })),
  ];
}

function membersOfType(pieces: Pieces, term: Term, sought?: Name): Meaning[] {
  const { type } = term;
  const by = (node: string, input: string, output: string, about = 'a number', set = {}): Meaning =>
    builtIn(output, about, () => pieces.call(node, { [input]: term }, set, output));
  const item = itemTypeOf(type);
  if (type === 'instance') return membersOfInstance(pieces, term, sought);
  if (type === 'object' || type === 'group')
    return [by('instance/count', 'object', 'count'), ...membersOfInstance(pieces, pieces.instanceOf(term), sought)];
  if (type === 'vector')
    return [
      ...['x', 'y'].map((axis) => by('vector/split', 'vector', axis)),
      ...['length', 'angle'].map((measure) => by('vector/measure', 'vector', measure)),
      by('vector/measure', 'vector', 'direction', 'a vector'),
    ];
  if (type === 'text') return [by('text/length', 'text', 'length')];
  if (type === 'table') return [by('record/table', 'table', 'count'), by('record/table', 'table', 'rows', 'a list')];
  if (item) {
    const totals = item === 'number' ? ['sum', 'lowest', 'highest'] : [];
    return [
      by('list/length', 'list', 'length', 'a number', { type: item }),
      ...totals.map((total) => by('list/totals', 'list', total)),
    ];
  }
  return fieldsOfType(pieces.project, type).map(([id, port]) => ({
    name: identifierOf(port.label ?? id),
    ids: [id],
    about: nameOfType(port.type),
    term: () => pieces.call('record/split', { record: term }, { table: recordIdIn(type) }, MEMBER + id),
  }));
}

export function membersOf(pieces: Pieces, term: Term, sought?: Name): Meaning[] {
  return [...(term.members?.(sought) ?? []), ...membersOfType(pieces, term, sought)];
}
