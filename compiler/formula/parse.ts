// Reads a formula, or a text with formulas in braces, into a tree. It looks nothing up.

interface Span {
  readonly start: number;
  readonly end: number;
}

/** `pins` are the ids of what it stood for when it was typed. They count for more than its spelling. */
export interface Name extends Span {
  readonly text: string;
  readonly pins: readonly string[];
}

export type Expression = Span &
  (
    | { readonly kind: 'literal'; readonly value: number | boolean | string }
    | { readonly kind: 'name'; readonly name: Name }
    | { readonly kind: 'member'; readonly of: Expression; readonly name: Name }
    | { readonly kind: 'call'; readonly name: Name; readonly args: readonly Expression[] }
    | { readonly kind: 'list' | 'text'; readonly args: readonly Expression[] }
    | { readonly kind: 'operator'; readonly operator: string; readonly args: readonly Expression[] }
  );

export class FormulaError extends Error {}

const MAX_FORMULA_LENGTH = 4000;
const MAX_DEPTH = 64;
const MAX_OPERATORS = 500;

export const KEYWORDS = ['and', 'or', 'not', 'true', 'false'];
const PIN = /#(?:([\w@]+)|<([^>]*)>)/gu;
/** A name with its pins. */
const NAME = new RegExp(`[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*(?:${PIN.source})*`, 'uy');
const NUMBER = /(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/iy;
const COLOUR = /#[\da-f]{6}\b/iy;
const SIGN = /===?|!==?|<=|>=|<>|&&|\|\||\*\*|[-+*/%^<>=!?:.,()[\]}]/y;

const SYNONYMS: Readonly<Record<string, string | undefined>> = {
  '==': '=',
  '===': '=',
  '!==': '!=',
  '<>': '!=',
  '&&': 'and',
  '||': 'or',
  '!': 'not',
  '**': '^',
};
/** From the loosest to the tightest. */
const LEVELS = [['or'], ['and'], [], ['=', '!=', '<', '>', '<=', '>='], ['+', '-'], ['*', '/', '%'], [], ['^']];
const [NOT, COMPARISON, MINUS] = [2, 3, 6];

export function writeName(text: string, pins: readonly string[]): string {
  return text + pins.map((pin) => (/^[\w@]+$/.test(pin) ? `#${pin}` : /[>}"']/.test(pin) ? '' : `#<${pin}>`)).join('');
}

class Parser {
  private depth = 0;
  private operators = 0;

  constructor(
    private readonly source: string,
    public at = 0,
  ) {}

  /** `close` is the sign that must follow, or nothing for the end. */
  whole(close = ''): Expression {
    const expression = this.choice();
    if (close) this.expect(close);
    else if (this.skip() < this.source.length) this.fail('an operator, such as +');
    return expression;
  }

  private skip(): number {
    while (/\s/.test(this.source[this.at] ?? '')) this.at++;
    return this.at;
  }

  private peek(pattern: RegExp): string {
    pattern.lastIndex = this.skip();
    return pattern.exec(this.source)?.[0] ?? '';
  }

  private take(...wanted: readonly string[]): string | undefined {
    const written = this.peek(SIGN) || this.peek(NAME);
    const sign = wanted.find((one) => one === written || one === SYNONYMS[written]);
    if (sign) this.at += written.length;
    if (sign && sign !== ',' && ++this.operators > MAX_OPERATORS)
      throw new FormulaError(`it has over ${MAX_OPERATORS} operators and brackets`);
    return sign;
  }

  private expect(sign: string): void {
    if (!this.take(sign)) this.fail(sign);
  }

  private fail(wanted: string): never {
    const rest = this.source.slice(this.skip()).replace(PIN, '');
    throw new FormulaError(rest ? `it needs ${wanted} before "${rest.slice(0, 12)}"` : `it needs ${wanted} at its end`);
  }

  private operator(operator: string, start: number, ...args: Expression[]): Expression {
    return { kind: 'operator', operator, args, start, end: this.at };
  }

  private deeper(read: () => Expression): Expression {
    if (++this.depth > MAX_DEPTH) throw new FormulaError(`it is nested over ${MAX_DEPTH} deep`);
    const expression = read();
    this.depth--;
    return expression;
  }

  private choice(): Expression {
    return this.deeper(() => {
      const condition = this.level(0);
      if (!this.take('?')) return condition;
      const yes = this.choice();
      this.expect(':');
      return this.operator('?', condition.start, condition, yes, this.choice());
    });
  }

  private level(level: number): Expression {
    const start = this.skip();
    const again = (from: number): Expression => this.deeper(() => this.level(from));
    if (level === LEVELS.length) return this.chain();
    if (level === NOT && this.take('not')) return this.operator('not', start, again(NOT));
    if (level === MINUS && this.take('-')) return this.operator('negate', start, again(MINUS));
    let left = this.level(level + 1);
    for (let sign, count = 0; (sign = this.take(...LEVELS[level])); count++) {
      if (level === COMPARISON && count > 0) throw new FormulaError('join two comparisons with "and"');
      left = this.operator(sign, start, left, sign === '^' ? again(MINUS) : this.level(level + 1));
    }
    return left;
  }

  private chain(): Expression {
    let of = this.single();
    for (let sign; (sign = this.take('.', '[')); ) {
      of =
        sign === '.'
          ? { kind: 'member', of, name: this.name('a name'), start: of.start, end: this.at }
          : this.operator('[]', of.start, of, this.whole(']'));
    }
    return of;
  }

  private name(wanted: string): Name {
    const written = this.peek(NAME);
    if (!written) this.fail(wanted);
    const pins = Array.from(written.matchAll(PIN), ([, plain, quoted]) => plain ?? quoted);
    return { text: written.split('#')[0], pins, start: this.at, end: (this.at += written.length) };
  }

  private items(close: string): Expression[] {
    if (this.take(close)) return [];
    const items = [this.choice()];
    while (this.take(',')) items.push(this.choice());
    this.expect(close);
    return items;
  }

  private single(): Expression {
    const start = this.skip();
    const written = this.peek(NUMBER) || this.peek(COLOUR);
    if (written) {
      const value = written.startsWith('#') ? written : Number(written);
      if (value === Infinity) throw new FormulaError(`${written} is too large`);
      return { kind: 'literal', value, start, end: (this.at += written.length) };
    }
    const truth = this.take('true', 'false');
    if (truth) return { kind: 'literal', value: truth === 'true', start, end: this.at };
    if (/["']/.test(this.source[start] ?? '')) return this.quoted();
    if (this.take('[')) return { kind: 'list', args: this.items(']'), start, end: this.at };
    if (this.take('(')) {
      const args = this.items(')');
      if (args.length === 1) return { ...args[0], start, end: this.at };
      if (args.length === 2) return this.operator('vector', start, ...args);
      throw new FormulaError('round brackets hold one value, or the x and y of a vector');
    }
    if (KEYWORDS.includes(this.peek(NAME))) this.fail('a value');
    const name = this.name('a value');
    if (this.take('(')) return { kind: 'call', name, args: this.items(')'), start, end: this.at };
    return { kind: 'name', name, start, end: this.at };
  }

  /** Braces in it hold formulas, as in any text. */
  private quoted(): Expression {
    const [start, quote] = [this.at, this.source[this.at++]];
    const args: Expression[] = [];
    let value = '';
    while (this.source[this.at] !== quote) {
      if (this.at >= this.source.length) throw new FormulaError(`it needs a closing ${quote}`);
      const [letter, next] = [this.source[this.at++], this.source.charAt(this.at)];
      const isPair = letter === '\\' || ('{}'.includes(letter) && next === letter);
      if (isPair) this.at++;
      if (letter === '{' && /[\p{L}\d_(-]/u.test(next)) {
        args.push({ kind: 'literal', value, start, end: this.at }, this.whole('}'));
        value = '';
      } else value += !isPair ? letter : letter === '\\' && next === 'n' ? '\n' : next;
    }
    const last = { kind: 'literal', value, start, end: ++this.at } as const;
    return args.length > 0
      ? this.operator('join', start, ...[...args, last].filter((one) => one.kind !== 'literal' || one.value !== ''))
      : last;
  }
}

export function parseFormula(source: string): Expression {
  if (source.length > MAX_FORMULA_LENGTH) throw new FormulaError(`it is over ${MAX_FORMULA_LENGTH} characters long`);
  return new Parser(source).whole();
}

/** Braces that hold no formula are plain text, and doubled ones stand for single ones. */
export function parseTemplate(source: string): Expression {
  const args: Expression[] = [];
  const braces = /\{\{|\}\}|\{/g;
  let [start, value, copied] = [0, '', 0];
  const endWords = (end: number): void => {
    value += source.slice(copied, end);
    if (value) args.push({ kind: 'literal', value, start, end });
  };
  for (let found; (found = braces.exec(source)); ) {
    if (found[0].length === 2) {
      value += source.slice(copied, found.index + 1);
      copied = braces.lastIndex;
      continue;
    }
    const parser = new Parser(source.slice(0, found.index + MAX_FORMULA_LENGTH), braces.lastIndex);
    const inside = orNothing(() => parser.whole('}'));
    if (!inside) continue;
    endWords(found.index);
    args.push({ kind: 'text', args: [inside], start: found.index, end: parser.at });
    [start, value, copied, braces.lastIndex] = [parser.at, '', parser.at, parser.at];
  }
  endWords(source.length);
  return { kind: 'text', args, start: 0, end: source.length };
}

export function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}

/** Every name but those of functions, from left to right. `first` marks those that follow no full stop. */
export function namesIn(expression: Expression): (Name & { readonly first: boolean })[] {
  if (expression.kind === 'name') return [{ ...expression.name, first: true }];
  if (expression.kind === 'member') return [...namesIn(expression.of), { ...expression.name, first: false }];
  return expression.kind === 'literal' ? [] : expression.args.flatMap(namesIn);
}
