// Takes apart the line that the running game gives for a list of records.

export interface Listed {
  /** "18 items" */
  readonly count: string;
  readonly rows: readonly string[];
}

/** A semicolon within quotes parts nothing, and a long list ends in an ellipsis. */
export function listedRecords(text: string): Listed {
  const all = text === 'empty' ? [] : (text.match(/(?:"(?:[^"\\]|\\.)*"|[^;])+/g) ?? []).map((row) => row.trim());
  const isCut = all.at(-1) === '…';
  const rows = isCut ? all.slice(0, -1) : all;
  return { count: `${isCut ? 'over ' : ''}${rows.length} ${rows.length === 1 ? 'item' : 'items'}`, rows };
}
