// Edits to tables and messages: their fields, and a table's rows. Both are found by their id.
import { newId } from '../../compiler/project/ids.ts';
import { freeName } from '../../compiler/project/names.ts';
import { LANGUAGE } from '../../compiler/project/options.ts';
import { lookUp } from '../../compiler/project/project.ts';
import { inOrder, recordKind } from '../../compiler/project/records.ts';
import type { RecordField, RecordKind, TableRow } from '../../compiler/project/schema.ts';
import { type Edit, editProject, inTurn, setOrClear } from '../project/edit.ts';
import { pathFor } from '../project/item-paths.ts';
import { after, shift } from '../project/ordering.ts';
import { forgetField } from './forget-field.ts';

function editKind(id: string, change: (kind: RecordKind, rows: Record<string, TableRow>) => void): Edit {
  return editProject((draft) => {
    const kind = recordKind(draft, id);
    if (kind) change(kind, lookUp(draft.tables, id)?.rows ?? {});
  });
}

export function addTable(id: string, wanted = 'Table'): Edit {
  return editProject((draft, project) => {
    const name = freeName(wanted, Object.values(project.tables));
    const fields = {
      [newId()]: { name: 'name', type: 'text', order: 0 },
      [newId()]: { name: 'value', type: 'number', order: 1 },
    } as const;
    draft.tables[id] = {
      file: pathFor(project, 'table', name),
      id,
      name,
      fields,
      rows: { [newId()]: { order: 0 } },
    };
  });
}

export function addMessage(id: string, wanted = 'message'): Edit {
  return editProject(({ settings }) => {
    const messages = (settings.messages ??= {});
    messages[id] = { name: freeName(wanted, Object.values(messages)), fields: {} };
  });
}

export function addTag(id: string, wanted = 'tag'): Edit {
  return editProject(({ settings }) => {
    const tags = (settings.tags ??= {});
    tags[id] = { name: freeName(wanted, Object.values(tags)) };
  });
}

/** The objects that had it lose it. Nodes that name it become problems. */
export function removeTag(id: string): Edit {
  return editProject(({ settings, graphs }) => {
    delete settings.tags?.[id];
    for (const asset of Object.values(settings.assets))
      for (const shape of asset.kind === 'image' ? [asset, ...Object.values(asset.frames ?? {})] : [])
        if (shape.tags?.includes(id)) shape.tags = shape.tags.filter((tag) => tag !== id);
    for (const graph of Object.values(graphs))
      if (graph.tags?.includes(id)) graph.tags = graph.tags.filter((tag) => tag !== id);
  });
}

export function addField(kindId: string): Edit {
  return (project) => {
    const [name, type] =
      project.settings.translations === kindId ? (['Language', 'text'] as const) : (['field', 'number'] as const);
    return editKind(kindId, ({ fields }) => {
      fields[newId()] = { name: freeName(name, Object.values(fields)), type, order: after(fields) };
    })(project);
  };
}

export function renameField(kindId: string, id: string, name: string): Edit {
  const keepDefault = editProject(({ settings, tables }) => {
    const language = settings.translations === kindId ? lookUp(settings.options, LANGUAGE) : undefined;
    if (language && language.value === tables[kindId].fields[id].name) language.value = name;
  });
  return inTurn(
    keepDefault,
    editKind(kindId, ({ fields }) => (fields[id].name = name)),
  );
}

export function shiftField(kindId: string, id: string, by: -1 | 1): Edit {
  return editKind(kindId, ({ fields }) => shift(fields, id, by));
}

/** Its values go, since they were of the old type. */
export function retypeField(kindId: string, id: string, type: RecordField['type']): Edit {
  const retype = editKind(kindId, ({ fields }) => {
    fields[id].type = type;
    delete fields[id].value;
  });
  return inTurn(forgetField(kindId, id), retype);
}

export function removeField(kindId: string, id: string): Edit {
  return inTurn(
    forgetField(kindId, id),
    editKind(kindId, ({ fields }) => delete fields[id]),
  );
}

/** A copy goes straight after its original. */
export function addRow(tableId: string, copyOf?: string): Edit {
  return editKind(tableId, (_kind, rows) => {
    const id = newId();
    rows[id] = { ...lookUp(rows, copyOf), order: after(rows) };
    const ids = inOrder(rows).map(([key]) => key);
    if (copyOf !== undefined) shift(rows, id, ids.indexOf(copyOf) + 2 - ids.length);
  });
}

export function shiftRow(tableId: string, id: string, by: -1 | 1): Edit {
  return editKind(tableId, (_kind, rows) => shift(rows, id, by));
}

export function removeRow(tableId: string, id: string): Edit {
  return editKind(tableId, (_kind, rows) => delete rows[id]);
}

export function setCell(tableId: string, row: string, field: string, value: unknown): Edit {
  return editKind(tableId, (_kind, rows) => setOrClear(rows[row], field, value));
}
