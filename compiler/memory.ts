// Lets a compile take over the last one's work on each graph that an edit has not touched.
import { samePlain } from '../runtime/index.ts';
import { once } from './once.ts';
import { isOnline } from './project/online.ts';
import { byId, type Project } from './project/project.ts';

type Note = readonly [question: (project: Project) => unknown, answer: unknown];

/** What the work in progress has consulted, by topic. */
let notes: Map<string, Note> | undefined;

/**
 * Whatever reads a text, an asset, a table's rows, a variable of the game, or the inside of another graph than the one in
 * hand, must do so through this. An answer holds for as long as it is the same object or, if it is a list, has the same
 * contents.
 */
export function consult<T>(project: Project, topic: string, question: (project: Project) => T): T {
  const answer = question(project);
  if (notes && !notes.has(topic)) notes.set(topic, [question, answer]);
  return answer;
}

/**
 * What any work may read without consulting: which graphs, scripts, inputs and tables there are, the tables' fields,
 * whether it is an online game, and the settings that are named here. No graph's work reads the others, such as the title.
 */
const backgroundOf = once((project: Project): readonly unknown[] => {
  const { settings, tables, graphs, texts } = project;
  const { tags, messages, options, scripts, translations, players, resolution } = settings;
  const heads = [
    byId(graphs).map(([id, graph]) => [id, graph.kind, graph.name, graph.file, graph.base, graph.tags]),
    byId(tables).map(([id, { name, file, fields }]) => [id, name, file, fields]),
    byId(settings.inputs).map(([id, { name, kind }]) => [id, name, kind]),
    Object.keys(texts).filter((path) => path.startsWith('scripts/')),
  ];
  return [
    JSON.stringify([heads, tags, messages, options, scripts, translations, players, resolution]),
    isOnline(project),
  ];
});

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, place) => item === b[place]);
}

/** The latest result of one kind of work, for each thing. */
export class Latest<Thing extends object, T> {
  private readonly kept = new WeakMap<Thing, { readonly given: readonly unknown[]; readonly result: T }>();

  /** `given` is all else that the work goes by. Unlike a `Memory`, it notes nothing that the work consults. */
  recall(thing: Thing, given: readonly unknown[], work: () => T): T {
    const kept = this.kept.get(thing);
    if (kept && sameItems(kept.given, given)) return kept.result;
    const result = work();
    this.kept.set(thing, { given, result });
    return result;
  }
}

function stillHolds(project: Project, [question, answer]: Note): boolean {
  const now = question(project);
  return now === answer || (Array.isArray(now) && samePlain(now, answer));
}

interface Kept<T> {
  readonly given: readonly unknown[];
  readonly notes: readonly Note[];
  readonly result: T;
}

/** The latest result of one kind of work, for each graph. */
export class Memory<T> {
  private readonly kept = new Map<string, Kept<T>>();

  /** `given` is all else that the work goes by. One piece of work must not recall another. */
  recall(project: Project, graph: string, given: readonly unknown[], work: () => T, holds?: (result: T) => boolean): T {
    const [kept, all] = [this.kept.get(graph), [...given, ...backgroundOf(project)]];
    const isSound = kept && sameItems(kept.given, all) && kept.notes.every((note) => stillHolds(project, note));
    if (isSound && (holds?.(kept.result) ?? true)) return kept.result;
    notes = new Map();
    try {
      const result = work();
      this.kept.set(graph, { given: all, notes: [...notes.values()], result });
      return result;
    } finally {
      notes = undefined;
    }
  }
}
