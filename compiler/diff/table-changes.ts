// What changed in a table's columns, rows and cells.
import { alike } from '../plain-data.ts';
import { type DataTable, lookUp } from '../project/project.ts';
import { inOrder } from '../project/records.ts';
import { abridged, became, counted, fieldChanges, keysOf, namedChanges, paired, shown } from './phrases.ts';

export function tableChanges(before: DataTable, after: DataTable): string[] {
  const { added, removed, changed } = paired(before.rows, after.rows);
  const places = new Map(inOrder(after.rows).map(([id], place) => [id, place]));
  const cells = changed.flatMap(([id, a, b]) =>
    keysOf(a.set, b.set).flatMap((key) => {
      const field = lookUp(after.fields, key);
      const [from, to] = [a, b].map(({ set }) => lookUp(set, key) ?? field?.value);
      return field && !alike(from, to) ? [became(`row ${places.get(id)} ${field.name}`, shown(from), shown(to))] : [];
    }),
  );
  return [
    ...(before.name === after.name ? [] : [`renamed from ${before.name}`]),
    ...namedChanges(before.fields, after.fields, 'column'),
    ...abridged(cells),
    ...(added.length > 0 ? [`added ${counted(added.length, 'row')}`] : []),
    ...(removed.length > 0 ? [`removed ${counted(removed.length, 'row')}`] : []),
    ...(changed.some(([, a, b]) => a.order !== b.order) ? ['reordered its rows'] : []),
    ...fieldChanges(before, after, ['file', 'name', 'fields', 'rows']),
  ];
}
