// Rewrites what was copied in another project, so that it refers to things by the ids that those have in this one.
import { findOverride, isReference } from '../../compiler/check/references.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { mapFormulas } from '../../compiler/flatten/moving.ts';
import { type DataTable, GAME, type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { fieldsOfType, recordType } from '../../compiler/project/records.ts';
import type { NodeRecord, RecordKind } from '../../compiler/project/schema.ts';
import { itemTypeOf } from '../../compiler/project/values.ts';
import type { PortType } from '../../nodes/ports.ts';

type Values = Record<string, unknown>;

function mapValues<T>(all: Readonly<Record<string, T>>, change: (one: T, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(all).map(([key, one]) => [key, change(one, key)]));
}

export class Adapter {
  private readonly ids = new Map<string, string>();
  /** Things of different kinds may have the same id. */
  private readonly idsByKind = new Map<string, string>();

  /** `variables` are those of the graph that the nodes were in, and `lent` says how some of them are named here. */
  constructor(
    private readonly theirs: Project,
    private readonly variables: Graph['variables'],
    private readonly lent: ReadonlyMap<string, string>,
  ) {}

  note(kind: string, id: string, own: string): void {
    this.idsByKind.set(`${kind}.${id}`, own);
    if (own !== id) this.ids.set(id, own);
  }

  idOf(kind: string, id: string): string | undefined {
    return this.idsByKind.get(`${kind}.${id}`);
  }

  private readonly follow = (id: string): string => this.ids.get(id) ?? id;

  private value(type: PortType | undefined, value: unknown): unknown {
    if (!type || value === null) return value;
    const item = type === 'states' ? 'state' : itemTypeOf(type);
    if (Array.isArray(value)) return item ? value.map((one) => this.value(item, one)) : value;
    if (typeof value === 'object') {
      const fields = new Map(fieldsOfType(this.theirs, type));
      return mapValues(value as Values, (one, key) => this.value(fields.get(key)?.type, one));
    }
    if (typeof value !== 'string' || !isReference(type)) return value;
    const lent = type === 'variable' || type === 'property' ? this.lent.get(value) : undefined;
    return lent ?? this.idOf(type, value) ?? value.replace(/[^.]+/g, this.follow);
  }

  /** A variable, a field or a subgraph's port. */
  readonly declared = <T extends { type: string; value?: unknown }>(one: T): T =>
    one.value === undefined ? one : { ...one, value: this.value(one.type as PortType, one.value) };

  readonly recordKind = <T extends RecordKind>(kind: T): T => ({
    ...kind,
    fields: mapValues(kind.fields, this.declared),
  });

  table(table: DataTable): DataTable {
    const cells = (set: Values): Values => this.value(recordType(table.id), set) as Values;
    const rows = mapValues(table.rows, (row) => (row.set ? { ...row, set: cells(row.set) } : row));
    return { ...this.recordKind(table), rows };
  }

  readonly node = (record: NodeRecord): NodeRecord => {
    const { theirs, variables } = this;
    const inputs = shapeOf(theirs, { ...theirs.graphs[GAME], nodes: { it: record }, variables }, 'it')?.inputs;
    const set = Object.entries(record.set ?? {}).map(([name, value]) => [
      name.replace(/(?<=^variable:).*/s, this.follow),
      this.value(lookUp(inputs, name)?.type, value),
    ]);
    return mapFormulas(record.set ? { ...record, set: Object.fromEntries(set) } : record, this.follow);
  };

  /** It still has the id that it came with. */
  graph(graph: Graph): Graph {
    const overrides = Object.entries(graph.set ?? {}).map(([key, value]) => [
      key.replace(/^[^.]+$/, this.follow),
      this.value(findOverride(this.theirs, this.theirs.graphs[graph.id], key)?.port.type, value),
    ]);
    const adapted = {
      ...graph,
      nodes: mapValues(graph.nodes, this.node),
      variables: mapValues(graph.variables, this.declared),
      base: graph.base && this.follow(graph.base),
      tags: graph.tags?.map(this.follow),
      set: graph.set && Object.fromEntries(overrides),
    };
    return adapted.kind === 'subgraph' ? { ...adapted, inputs: mapValues(adapted.inputs, this.declared) } : adapted;
  }
}
