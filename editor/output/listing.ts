// The compiled game as text to read, with the node or the script that each line is from.
import { variablesIn } from '../../compiler/check/references.ts';
import { literal } from '../../compiler/emit/code.ts';
import type { Outline } from '../../compiler/emit/emit.ts';
import { graphsOf, type Project } from '../../compiler/project/project.ts';
import type { SceneDescription } from '../../runtime/description.ts';

export interface Source {
  readonly label: string;
  readonly file: string;
  /** As the running game knows it. */
  readonly node?: string;
  readonly line?: number;
}

export interface Listing {
  readonly text: string;
  /** By line, from 0. */
  readonly sources: readonly (Source | undefined)[];
  /** What to write after a line, by line. */
  readonly notes: ReadonlyMap<number, string>;
}

const MAX_LINE = 140;

/** A note names each node where its lines begin. */
function notesOf(sources: Listing['sources']): Map<number, string> {
  const seen = new Set<string>();
  return new Map(
    sources.flatMap((source, line) => {
      const key = source && `${source.file} ${source.node}`;
      if (!source || !key || seen.has(key)) return [];
      seen.add(key);
      return [[line, source.label]];
    }),
  );
}

/** The program holds none of the designer's words, so a variable's name is put in for the reader. */
function withNames(code: string, variables: ReadonlyMap<string, string>): string {
  const names = new Map(
    Array.from(code.matchAll(/^const (variable\w*_\d+) = .*\.get\("(variable\.[^."]+)/gm), ([, column, key]) => [
      column,
      variables.get(key),
    ]),
  );
  return code.replace(
    /\bvariable(?=([XY]?_\d+)\b)/g,
    (word, rest: string) =>
      names
        .get(word + rest)
        ?.replace(/\W+/g, '_')
        .replace(/^\d/, '_$&') ?? word,
  );
}

export function programListing(project: Project, { program }: SceneDescription, { nodes, scripts }: Outline): Listing {
  const graphs = graphsOf(project);
  const variables = new Map(
    graphs.flatMap((graph) => variablesIn(project, graph).map(({ key, name }) => [key, name] as const)),
  );
  const [ofScripts, ...units] = program;
  const lines = (ofScripts === '' ? [] : ofScripts.split('\n')).map((text, place): [string, Source?] => {
    const script = scripts.find(({ line, lines: count }) => place + 1 >= line && place + 1 < line + count);
    return [text, script && { label: script.file, file: script.file, line: place + 2 - script.line }];
  });
  for (const [table, code] of units.entries()) {
    if (nodes[table].length === 0) continue;
    lines.push([''], [`// ${literal(graphs[table].name)}`]);
    for (const [place, text] of withNames(code, variables).split('\n').entries()) {
      const node = nodes[table][place];
      lines.push([text, node && { label: node.label, file: node.graph.file, node: node.id }]);
    }
  }
  const sources = lines.map(([, source]) => source);
  return { text: lines.map(([text]) => text).join('\n'), sources, notes: notesOf(sources) };
}

/** JSON in which whatever fits is on one line, and so is each list of numbers. */
export function descriptionListing(description: SceneDescription): Listing {
  const [lines, sources] = [[] as string[], [] as (Source | undefined)[]];
  const nodes = new Map<unknown, Source>(
    description.nodes.map((node) => [node, { label: node.label, file: node.file, node: node.id }]),
  );
  const write = (head: string, value: unknown, tail: string, indent: string, outer?: Source): void => {
    const source = nodes.get(value) ?? outer;
    const line = (text: string): unknown => [lines.push(indent + text), sources.push(source)];
    const entries =
      typeof value === 'object' && value !== null ? Object.entries(value).filter(([, one]) => one !== undefined) : [];
    const flat = JSON.stringify(value ?? null);
    const isList = Array.isArray(value);
    if (flat.length < MAX_LINE || entries.length === 0 || (isList && typeof value[0] === 'number'))
      return void line(head + flat + tail);
    line(head + (isList ? '[' : '{'));
    entries.forEach(([key, one], place) =>
      write(
        isList ? '' : `${JSON.stringify(key)}: `,
        one,
        place + 1 < entries.length ? ',' : '',
        `${indent}  `,
        source,
      ),
    );
    line((isList ? ']' : '}') + tail);
  };
  write('', { ...description, program: '(shown under Code)' }, '', '');
  return { text: lines.join('\n'), sources, notes: notesOf(sources) };
}
