// The kinds of record. Each table defines one, whose values are its rows, and so does each message.
import type { Port, PortType } from '../../nodes/ports.ts';
import { byId, lookUp, type Project } from './project.ts';
import type { RecordKind } from './schema.ts';
import { portOfVariable } from './values.ts';

const RECORD = 'record:';

export function recordType(id: string): PortType {
  return `${RECORD}${id}`;
}

/** The id of the table or the message in a type such as "list:record:ID", if it has one. */
export function recordIdIn(type: string): string | undefined {
  return /^(?:list:)?record:(.*)$/s.exec(type)?.[1];
}

export function recordKind(project: Project, id: unknown): RecordKind | undefined {
  return lookUp(project.tables, id) ?? lookUp(project.settings.messages, id);
}

/** Rows or fields, as they are listed. */
export function inOrder<T extends { readonly order: number }>(
  records: Readonly<Record<string, T>>,
): [id: string, record: T][] {
  return byId(records).sort(([, a], [, b]) => a.order - b.order);
}

/** The fields of a record's type, as they are listed. Any other type has none. */
export function fieldsOfType(project: Project, type: string): [id: string, port: Port][] {
  const kind = type.startsWith(RECORD) ? recordKind(project, recordIdIn(type)) : undefined;
  return inOrder(kind?.fields ?? {}).map(([id, field]) => [id, portOfVariable(field)]);
}
