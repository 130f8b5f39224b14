// Joins two sets of changes to one JSON file, value by value, wire by wire and tile by tile.
import { library } from '../../nodes/library.ts';
import { NONE } from '../../runtime/index.ts';
import { InputError } from '../input-error.ts';
import { isRecord, tidied } from '../plain-data.ts';
import { type Document, type DocumentKind, formatDocument, parseDocument } from '../project/documents.ts';
import { decodeText } from '../project/json.ts';
import { lookUp, splitEnd, wireId } from '../project/project.ts';
import type { Fragment, Wire } from '../project/schema.ts';
import { formatRow, parseRow } from '../project/tiles.ts';

/** As both last had it, as it is here, and as it is there. */
type Sides<T> = readonly [base: T, mine: T, theirs: T];

type Fields = Record<string, unknown>;

function each<T, Result>([base, mine, theirs]: Sides<T>, change: (side: T) => Result): Sides<Result> {
  return [change(base), change(mine), change(theirs)];
}

/** Documents are read with their keys in one order. */
function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function longest(lists: Sides<readonly unknown[]>): { length: number } {
  return { length: Math.max(...each(lists, ({ length }) => length)) };
}

class Merger {
  /** Both changed one value, and mine stands. */
  clashes = false;

  fields(sides: Sides<Fields>, depth = 0): Fields {
    const keys = [...new Set(sides.flatMap(Object.keys))];
    const entries = keys.map((key): [string, unknown] => {
      const members = each(sides, (side) => lookUp(side, key));
      return [key, this.value(members, () => this.member(members, key, depth))];
    });
    return tidied(Object.fromEntries(entries));
  }

  private value<T>([base, mine, theirs]: Sides<T>, join?: () => T | undefined): T {
    if (same(base, mine)) return theirs;
    if (same(base, theirs) || same(mine, theirs)) return mine;
    const both = join?.();
    this.clashes ||= both === undefined;
    return both ?? mine;
  }

  private member(sides: Sides<unknown>, key: string, depth: number): unknown {
    if (depth === 0 && key === 'wires' && sides.every(Array.isArray)) {
      const byEnds = each(sides as Sides<Wire[]>, (wires) =>
        Object.fromEntries(wires.map((one) => [wireId(one), one])),
      );
      return Object.values(this.fields(byEnds, 1));
    }
    // These are left out once they are empty. A record that is missing has been removed.
    const records = each(sides, (side) => side ?? (depth === 0 || key === 'set' ? {} : undefined));
    if (!records.every(isRecord)) return undefined;
    const whole = records as Sides<Fields>;
    return depth === 2 && key === 'tiles' ? this.tiles(whole) : this.fields(whole, depth + 1);
  }

  /** Cells mean the same on both sides only while the rest of the layer's tiles does. */
  private tiles(sides: Sides<Fields>): Fields | undefined {
    const [base, mine, theirs] = each(sides, (side) => ({ ...side, rows: undefined }));
    if (!same(base, mine) || !same(base, theirs) || !sides.every(({ rows }) => Array.isArray(rows))) return undefined;
    const lists = each(sides, ({ rows }) => rows as string[]);
    const rows = Array.from(longest(lists), (_, y) => {
      const texts = each(lists, (list) => list[y] ?? '');
      return this.value(texts, () => {
        const cells = each(texts, parseRow);
        return formatRow(Array.from(longest(cells), (_cell, x) => this.value(each(cells, (row) => row[x] ?? NONE))));
      });
    });
    return { ...mine, rows };
  }
}

/** The wires to nodes that `base` had and it has not, and the inputs that take one value and have two. */
function faultsIn(document: Document, base: Document): string[] {
  const [{ nodes = {}, wires = [] }, { nodes: old }] = [document, base] as Partial<Fragment>[];
  const [faults, wired]: [string[], Set<string>] = [[], new Set()];
  for (const wire of wires) {
    const [[source], [target, input]] = [splitEnd(wire.from), splitEnd(wire.to)];
    const port = lookUp(library.get(lookUp(nodes, target)?.type ?? '')?.inputs, input);
    if ([source, target].some((id) => lookUp(old, id) && !lookUp(nodes, id))) faults.push(wireId(wire));
    if (port && port.type !== 'flow' && wired.has(wire.to)) faults.push(wire.to);
    wired.add(wire.to);
  }
  return faults;
}

/** Gives nothing if a side cannot be read, or if the two together could not be, or would have wires that do not fit. */
export function mergeDocument(
  kind: DocumentKind,
  sides: Sides<Uint8Array>,
): { bytes: Uint8Array; clashes: boolean } | undefined {
  try {
    const merger = new Merger();
    const documents = each(sides, (bytes) => parseDocument(kind, decodeText(bytes)));
    const text = formatDocument(kind, merger.fields(documents));
    const known = new Set(documents.flatMap((document) => faultsIn(document, documents[0])));
    if (faultsIn(parseDocument(kind, text), documents[0]).some((fault) => !known.has(fault))) return undefined;
    return { bytes: new TextEncoder().encode(text), clashes: merger.clashes };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
