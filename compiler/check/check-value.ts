// Checks one value that a file gives for a port, a variable or an override.
import type { Port } from '../../nodes/ports.ts';
import { type Graph, lookUp, type Project } from '../project/project.ts';
import { fieldsOfType, recordIdIn, recordKind } from '../project/records.ts';
import { fits, nameOfType, singleTypeOf } from '../project/values.ts';
import { checkName } from './check-name.ts';
import { checkOutline } from './check-shapes.ts';
import type { Reporter } from './problem.ts';
import { isReference, nameOfReference } from './references.ts';

const MAX_SHOWN = 40;

function show(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** `subject` begins each message: Hero › Platformer: "speed". */
export function checkValue(
  project: Project,
  graph: Graph,
  port: Port,
  value: unknown,
  subject: string,
  report: Reporter,
): void {
  if (!fits(port, value)) {
    const wanted = port.type === 'choice' ? `one of ${port.options?.join(', ')}` : nameOfType(port.type);
    report.add('error', 'bad-value', `${subject} is ${show(value)}, but needs ${wanted}.`);
    return;
  }
  if (port.names) checkName(project, port.names, value, subject, report);
  if (port.drawn === 'outline') checkOutline(value as [number, number][], subject, report);
  const { min = -Infinity, max = Infinity } = port;
  if (typeof value === 'number' && (value < min || value > max)) {
    const limit = value < min ? `below its least, ${min}` : `above its most, ${max}`;
    report.add(port.fixed ? 'error' : 'warning', 'bad-value', `${subject} is ${value}, which is ${limit}.`);
  }
  const record = recordIdIn(port.type === 'type' ? (value as string) : port.type);
  if (record !== undefined && !recordKind(project, record))
    return report.add(
      'error',
      'missing-reference',
      `${subject} is a record of a table that is not in the project. Pick another type.`,
    );
  const type = singleTypeOf(port.type);
  for (const [id, field] of fieldsOfType(project, type)) {
    for (const given of ([value].flat() as Record<string, unknown>[]).map((one) => lookUp(one, id)))
      if (given !== undefined) checkValue(project, graph, field, given, `${subject}: ${field.label}`, report);
  }
  for (const id of isReference(type) ? [value].flat() : []) {
    if (id !== null && nameOfReference(project, graph, type, id) === undefined) {
      report.add(
        'error',
        'missing-reference',
        `${subject} names ${nameOfType(type)} that is not in the project. Pick another.`,
        { gone: id as string },
      );
    }
  }
}
