// A port's value, in the words that help shows.
import { isReference, nameOfReference } from '../../compiler/check/references.ts';
import { isFormula, withoutPins } from '../../compiler/formula/written.ts';
import type { Graph, Project } from '../../compiler/project/project.ts';
import { itemTypeOf } from '../../compiler/project/values.ts';
import type { PortType } from '../../nodes/ports.ts';

/** Nothing, for a value that is empty or that only a project can name. */
export function plainWords(type: PortType, value: unknown): string {
  const item = itemTypeOf(type);
  if (Array.isArray(value)) {
    const items = value.map((one) => plainWords(item ?? 'number', one)).join(', ');
    return items && (item ? `[${items}]` : `(${items})`);
  }
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string' || value === '') return '';
  return type === 'text' ? JSON.stringify(withoutPins(value)) : value;
}

export function valueWords(project: Project, graph: Graph, type: PortType, value: unknown): string {
  if (isFormula(value)) return withoutPins(value.formula);
  return isReference(type) ? (nameOfReference(project, graph, type, value) ?? '') : plainWords(type, value);
}
