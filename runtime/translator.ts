// Gives the texts that are shown in the player's language.
import type { Translations } from './description.ts';
import type { InstanceTable } from './instance-table.ts';

const LANGUAGE = 'variable.option:language';
/** In a row's texts, it stands for whatever a formula has put there. */
const GAP = /(\{[^{}]*\})/;
const MAX_REMEMBERED = 2000;

/** What fills each gap, if a text is like the pattern. `pieces` are its words and its gaps in turn. */
function match(pieces: readonly string[], text: string): Map<string, string> | undefined {
  const filled = new Map<string, string>();
  const end = text.length - pieces[pieces.length - 1].length;
  if (!text.startsWith(pieces[0]) || !text.endsWith(pieces[pieces.length - 1])) return undefined;
  for (let n = 1, from = pieces[0].length; n < pieces.length; n += 2) {
    const to = n === pieces.length - 2 ? end : text.indexOf(pieces[n + 1], from);
    if (to < from) return undefined;
    filled.set(pieces[n], text.slice(from, to));
    from = to + pieces[n + 1].length;
  }
  return filled;
}

export class Translator {
  private readonly plain: ReadonlyMap<string, string[]>;
  /** Those with more words come first, so that "Score {a} of {b}" is not taken for "Score {a}". */
  private readonly patterns: (readonly [pieces: string[], row: string[]])[];
  private readonly remembered = new Map<string, string>();
  private language = 0;

  constructor(
    private readonly translations: Translations | undefined,
    private readonly game: InstanceTable,
  ) {
    const rows = translations?.rows ?? [];
    const wordiness = ([text]: string[]): number =>
      text
        .split(GAP)
        .filter((_, n) => n % 2 === 0)
        .join('').length;
    this.plain = new Map(rows.map((row) => [row[0], row]));
    this.patterns = rows
      .filter((row) => GAP.test(row[0]) && wordiness(row) > 0)
      .sort((a, b) => wordiness(b) - wordiness(a))
      .map((row) => [row[0].split(GAP), row]);
  }

  /** A text with no row, or with an empty cell, stays as it is. */
  of(text: string): string {
    const language = this.translations?.languages.indexOf(this.game.read(LANGUAGE, 0) as string) ?? 0;
    if (language < 1) return text;
    if (language !== this.language || this.remembered.size > MAX_REMEMBERED) this.remembered.clear();
    this.language = language;
    let known = this.remembered.get(text);
    if (known === undefined) this.remembered.set(text, (known = this.whole(text) || this.byPattern(text) || text));
    return known;
  }

  private whole(text: string): string | undefined {
    return this.plain.get(text)?.[this.language];
  }

  private byPattern(text: string): string | undefined {
    for (const [pieces, row] of this.patterns) {
      const filled = row[this.language] ? match(pieces, text) : undefined;
      const fill = (piece: string): string => this.whole(filled?.get(piece) ?? '') || (filled?.get(piece) ?? piece);
      if (filled) return row[this.language].split(GAP).map(fill).join('');
    }
    return undefined;
  }
}
