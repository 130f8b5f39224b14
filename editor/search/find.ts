// Searches the whole project: names, nodes with what is typed in them, comments, scripts and tables.
import { nameOfNode, shapeOf } from '../../compiler/check/shape.ts';
import { isReference, nameOfReference } from '../../compiler/check/references.ts';
import { isFormula, withoutPins } from '../../compiler/formula/written.ts';
import { fileName, type Graph, lookUp, type Project, scriptsOf } from '../../compiler/project/project.ts';
import { inOrder } from '../../compiler/project/records.ts';
import type { Place } from '../shell/places.ts';
import { type Named, thingsIn } from './things.ts';

export interface Found {
  readonly section: 'Names' | 'Nodes and comments' | 'Scripts and tables';
  readonly title: string;
  readonly detail: string;
  readonly place: Place;
  readonly thing?: Named;
}

function valuesOf(project: Project, graph: Graph, id: string): string[] {
  const shape = shapeOf(project, graph, id);
  return Object.entries(shape?.set ?? {}).flatMap(([name, value]) => {
    const type = lookUp(shape?.inputs, name)?.type;
    if (!type || type === 'type' || type === 'subgraph' || name === shape?.definition.subtitle) return [];
    if (isFormula(value)) return withoutPins(value);
    if (isReference(type)) return nameOfReference(project, graph, type, value) ?? [];
    return typeof value === 'string' ? withoutPins(value) : typeof value === 'number' ? String(value) : [];
  });
}

export function everythingIn(project: Project): Found[] {
  const inGraphs = Object.values(project.graphs).flatMap((graph) => {
    const found = (node: string, title: string, more: string[]): Found => ({
      section: 'Nodes and comments',
      title,
      detail: [graph.name, ...more].join(' · '),
      place: { file: graph.file, node },
    });
    return [
      ...Object.keys(graph.nodes).map((id) => found(id, nameOfNode(project, graph, id), valuesOf(project, graph, id))),
      ...Object.entries(graph.comments ?? {}).map(([id, { text }]) => {
        const [heading, ...rest] = text.split('\n');
        return found(id, heading, ['comment', ...rest]);
      }),
    ];
  });
  const section = 'Scripts and tables';
  const lines = Object.values(scriptsOf(project)).flatMap((file) =>
    (lookUp(project.texts, file)?.text.split('\n') ?? []).flatMap((text, place): Found[] =>
      /\w/.test(text)
        ? [{ section, title: text.trim(), detail: `${fileName(file)}:${place + 1}`, place: { file, line: place + 1 } }]
        : [],
    ),
  );
  const rows = Object.values(project.tables).flatMap(({ name, file, rows: all }) =>
    inOrder(all).map(
      ([, { set = {} }], row): Found => ({
        section,
        title: Object.values(set).join(', '),
        detail: `${name}, row ${row}`,
        place: { file },
      }),
    ),
  );
  const names = thingsIn(project).map(
    (thing): Found => ({ section: 'Names', title: thing.name, detail: thing.about, place: thing.place, thing }),
  );
  return [...names, ...inGraphs, ...lines, ...rows];
}

/** Those that hold every word, with the titles that begin with the query first. */
export function matching<T extends { readonly title: string; readonly detail?: string }>(
  all: readonly T[],
  query: string,
): T[] {
  const whole = query.trim().toLowerCase();
  const words = whole.split(/\s+/);
  const ranked = all.flatMap((one) => {
    const [title, detail] = [one.title.toLowerCase(), one.detail?.toLowerCase() ?? ''];
    if (!words.every((word) => title.includes(word) || detail.includes(word))) return [];
    const rank = [title === whole, title.startsWith(whole), words.every((word) => title.includes(word)), true].indexOf(
      true,
    );
    return [{ one, rank }];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ one }) => one);
}
