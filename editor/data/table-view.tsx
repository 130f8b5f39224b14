// A table, edited as a grid. Its columns are the fields of a kind of record, and each row is one such record.
import './data.css';
import { ArrowDown, ArrowLeft, ArrowUp, Copy, Trash2 } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import { type DataTable, GAME, lookUp } from '../../compiler/project/project.ts';
import { inOrder } from '../../compiler/project/records.ts';
import type { TableRow } from '../../compiler/project/schema.ts';
import { portOfVariable } from '../../compiler/project/values.ts';
import { addingToName } from '../fields/naming.ts';
import type { FieldProps } from '../fields/pickers.tsx';
import { ProseField } from '../fields/typed-field.tsx';
import { hasField, ValueField } from '../fields/value-field.tsx';
import { transact, useProject } from '../project/store.ts';
import { IconButton, Tab } from '../shell/controls.tsx';
import { FieldLine } from './field-line.tsx';
import { cellsIn, pasteCells } from './paste-cells.ts';
import { addField, addRow, removeRow, setCell, shiftField, shiftRow } from './record-edits.ts';

const PAGE = 100;

interface RowProps {
  readonly table: string;
  readonly fields: DataTable['fields'];
  readonly id: string;
  readonly row: TableRow;
  readonly index: number;
  readonly isLast: boolean;
  readonly isProse: boolean;
}

function ProseCell({ label, value, onChange }: FieldProps): ReactNode {
  return <ProseField label={label} value={typeof value === 'string' ? value : ''} onChange={onChange} />;
}

const Line = memo(function Line({ table, fields, id, row, index, isLast, isProse }: RowProps): ReactNode {
  return (
    <tr>
      <th scope="row">{index}</th>
      {inOrder(fields).map(([key, field]) => {
        const port = portOfVariable(field);
        const Field = isProse && port.type === 'text' ? ProseCell : ValueField;
        return (
          <td key={key}>
            <span className="line">
              {!hasField(port) && <span className="hint">set while playing</span>}
              <Field
                graph={GAME}
                port={port}
                label={`${field.name} of row ${index}`}
                value={lookUp(row.set, key) ?? port.default}
                onChange={(value) => transact('Edit cell', setCell(table, id, key, value), `${id} ${key}`)}
              />
            </span>
          </td>
        );
      })}
      <td className="row-tools">
        <IconButton
          icon={ArrowUp}
          label={`Move row ${index} up`}
          disabled={index === 0}
          onClick={() => transact('Move row', shiftRow(table, id, -1))}
        />
        <IconButton
          icon={ArrowDown}
          label={`Move row ${index} down`}
          disabled={isLast}
          onClick={() => transact('Move row', shiftRow(table, id, 1))}
        />
        <IconButton
          icon={Copy}
          label={`Duplicate row ${index}`}
          onClick={() => transact('Duplicate row', addRow(table, id))}
        />
        <IconButton
          icon={Trash2}
          label={`Remove row ${index}`}
          onClick={() => transact('Remove row', removeRow(table, id))}
        />
      </td>
    </tr>
  );
});

/** Enter goes down a column, as it does in a spreadsheet, and Shift+Enter goes up. */
function walk({ key, shiftKey, target }: KeyboardEvent): void {
  const cell = key === 'Enter' && target instanceof HTMLInputElement ? target.closest('td') : null;
  const row = cell?.parentElement?.[shiftKey ? 'previousElementSibling' : 'nextElementSibling'];
  if (cell) row?.children[cell.cellIndex].querySelector('input')?.focus();
}

export function TableView({ table }: { table: DataTable }): ReactNode {
  const { id, name, file, fields } = table;
  const isTranslations = useProject().settings.translations === id;
  const rows = inOrder(table.rows);
  const pages = Math.ceil(rows.length / PAGE);
  const [wanted, setPage] = useState(0);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const append = (): void => {
    transact('Add row', addRow(id));
    setPage(Math.floor(rows.length / PAGE));
  };
  const paste = (event: ClipboardEvent): void => {
    const cell = event.target instanceof Element ? event.target.closest('td') : null;
    const lines = cellsIn(event.clipboardData.getData('text'));
    if (!cell || lines.flat().length < 2) return;
    event.preventDefault();
    // What was being typed must not be written over the pasted cell.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const row = page * PAGE + (cell.closest('tr')?.sectionRowIndex ?? 0);
    transact('Paste cells', pasteCells(id, row, cell.cellIndex - 1, lines));
  };
  return (
    <section className="page wide">
      <h2>
        {name} <span className="hint">{file}</span>
      </h2>
      <p className="hint">
        {isTranslations
          ? "The first column has the game's texts as its nodes have them. Each other is the language that it is named after. Options adds the texts that are new or changed."
          : 'Table Row and Find Row read it. Its columns are also a kind of record, for variables and Make Record, even with no rows.'}
      </p>
      {pages > 1 && (
        <div className="tabs" role="tablist" aria-label="Rows">
          {Array.from({ length: pages }, (_, n) => (
            <Tab key={n} selected={n === page} onSelect={() => setPage(n)}>
              {n * PAGE}…
            </Tab>
          ))}
        </div>
      )}
      <table className="grid" aria-label={name}>
        <thead>
          <tr>
            <td />
            {inOrder(fields).map(([key, field], place) => (
              <th key={key} scope="col" aria-label={field.name}>
                <div className="column-head">
                  <FieldLine kind={id} id={key} field={field} />
                  <IconButton
                    icon={ArrowLeft}
                    label={`Move ${field.name} left`}
                    disabled={place === 0}
                    onClick={() => transact('Move column', shiftField(id, key, -1))}
                  />
                </div>
              </th>
            ))}
            <td>
              <button type="button" onClick={addingToName(() => transact('Add column', addField(id)))}>
                {isTranslations ? 'Add language' : 'Add column'}
              </button>
            </td>
          </tr>
        </thead>
        <tbody onKeyDown={walk} onPaste={paste}>
          {rows.slice(page * PAGE, (page + 1) * PAGE).map(([key, row], n) => (
            <Line
              key={key}
              table={id}
              fields={fields}
              id={key}
              row={row}
              index={page * PAGE + n}
              isProse={isTranslations}
              isLast={key === rows.at(-1)?.[0]}
            />
          ))}
        </tbody>
      </table>
      {rows.length === 0 && (
        <p className="hint">It has no rows yet. Add one, and type in it or paste from a spreadsheet.</p>
      )}
      <button type="button" onClick={append}>
        Add row
      </button>
    </section>
  );
}
