// Pastes cells that were copied from a spreadsheet, which gives them as lines with tabs between.
import { isReference } from '../../compiler/check/references.ts';
import { newId } from '../../compiler/project/ids.ts';
import { GAME, type Project } from '../../compiler/project/project.ts';
import { inOrder } from '../../compiler/project/records.ts';
import { fits, nameOfType, portOfVariable } from '../../compiler/project/values.ts';
import type { Port } from '../../nodes/ports.ts';
import { choicesFor } from '../fields/choices.ts';
import { parseNumber } from '../fields/typed-field.tsx';
import { type Edit, editProject, Refusal, setOrClear } from '../project/edit.ts';

/** A cell with a tab or a line break in it comes in quotes. */
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g;

export function cellsIn(text: string): string[][] {
  const lines: string[][] = [[]];
  for (const [, quoted, plain, end] of text.replaceAll('\r\n', '\n').replace(/\n$/, '').matchAll(CELL)) {
    lines[lines.length - 1].push(plain ?? quoted.replaceAll('""', '"'));
    if (end === '') break;
    if (end === '\n') lines.push([]);
  }
  return lines;
}

function valueOf(project: Project, port: Port, text: string): unknown {
  const word = text.trim().toLowerCase();
  if (port.type === 'text') return text;
  // "1,000" may be one or a thousand.
  if (port.type === 'number') return /,\d{3}$/.test(word) ? undefined : parseNumber(word);
  if (port.type === 'boolean') return /^(true|yes|1)$/.test(word) || (/^(false|no|0)$/.test(word) ? false : undefined);
  if (port.type === 'vector') return word.split(',').map(parseNumber);
  if (!isReference(port.type)) return word;
  return choicesFor(project, project.graphs[GAME], port).find(({ name }) => name.toLowerCase() === word)?.value;
}

/** From a row and a column on, counted from 0. Rows are added as needed. If one cell does not suit, none is pasted. */
export function pasteCells(tableId: string, firstRow: number, firstColumn: number, lines: readonly string[][]): Edit {
  return editProject((draft, project) => {
    const [fields, rows] = [inOrder(project.tables[tableId].fields), inOrder(project.tables[tableId].rows)];
    lines.forEach((cells, down) => {
      if (firstColumn + cells.length > fields.length)
        throw new Refusal(
          `What you pasted needs ${firstColumn + cells.length} columns, and the table has ${fields.length}.`,
        );
      const id = rows.at(firstRow + down)?.[0] ?? newId();
      const row = (draft.tables[tableId].rows[id] ??= {
        order: (rows.at(-1)?.[1].order ?? 0) + 1 + firstRow + down - rows.length,
      });
      cells.forEach((text, across) => {
        const [key, field] = fields[firstColumn + across];
        const port = portOfVariable(field);
        const value = text === '' ? undefined : valueOf(project, port, text);
        if (text !== '' && !fits(port, value))
          throw new Refusal(
            `In line ${down + 1} of what you pasted, ${field.name} is "${text}", but needs ${nameOfType(port.type)}.`,
          );
        setOrClear(row, key, value);
      });
    });
  });
}
