// Writes JavaScript line by line. What a designer typed enters it only through `literal`.
import type { Plain } from '../../runtime/index.ts';

export function literal(value: Plain): string {
  if (typeof value === 'number') return value < 0 ? `(${value})` : String(value);
  // These two would begin a new line where lines are counted, though not in a text.
  return JSON.stringify(value)?.replace(/[\u2028\u2029]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16)}`);
}

/** `owner.name`, whatever the name is. */
export function member(owner: string, name: string): string {
  return /^[a-z]\w*$/i.test(name) ? `${owner}.${name}` : `${owner}[${literal(name)}]`;
}

export class Code {
  private readonly lines: string[] = [];
  private indent = '';

  get length(): number {
    return this.lines.length;
  }

  line(text: string): void {
    this.lines.push(this.indent + text);
  }

  /** `head {`, what `body` writes, and `}` followed by `tail`. */
  block(head: string, body: () => void, tail = ''): void {
    this.line(`${head} {`.trimStart());
    this.indent += '  ';
    body();
    this.indent = this.indent.slice(2);
    this.line(`}${tail}`);
  }

  toString(): string {
    return this.lines.join('\n');
  }
}

/** A node's index in the description. A unit is given that of its graph's first, so it stands when graphs before it grow. */
export function indexOf({ index }: { readonly index: number }): string {
  return `firstNode + ${index}`;
}
