// Edits to the table of translations, and finding the texts that belong in it.
import { findField, findOverride } from '../../compiler/check/references.ts';
import { shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { withoutPins } from '../../compiler/formula/written.ts';
import { newId } from '../../compiler/project/ids.ts';
import { waysOf } from '../../compiler/project/inputs.ts';
import { freeName } from '../../compiler/project/names.ts';
import { LANGUAGE, languagesOf, OPTION } from '../../compiler/project/options.ts';
import { byId, type Graph, lookUp, type Project, scenesOf } from '../../compiler/project/project.ts';
import { ASKING } from '../../nodes/ui/key-bindings.ts';
import { type Edit, editProject, inTurn } from '../project/edit.ts';
import { pathFor } from '../project/item-paths.ts';
import { after } from '../project/ordering.ts';
import { offerLanguage } from '../screens/screen-edits.ts';

/** The nodes whose texts a player reads. */
const READ = /^(ui\/|look\/text$|draw\/text$|feel\/floating-text$|game\/share$|text\/translate$)/;

function textsOfNode(project: Project, graph: Graph, id: string): unknown[] {
  const { type, copyOf } = graph.nodes[id];
  const shape = READ.test(type) && !copyOf && shapeOf(project, graph, id);
  if (!shape) return [];
  if (type === 'ui/key-bindings') {
    const names = Object.values(project.settings.inputs).flatMap((input) =>
      waysOf(input).map(({ name }) => (input.kind === 'button' ? input.name : `${input.name} ${name}`)),
    );
    return [ASKING, ...names];
  }
  const picked = findField(project, graph, 'variable', shape.set.variable);
  const words = typeof picked === 'object' && picked.id !== OPTION + LANGUAGE ? picked.port.options : undefined;
  const own = Object.entries(shape.inputs).filter(
    ([name, port]) =>
      port.type.endsWith('text') && name !== 'start' && !graph.wires.some(({ to }) => to === `${id}.${name}`),
  );
  return [...own.flatMap(([name]) => valueOf(shape, name)), ...(words ?? [])];
}

/** What the game's nodes show, and what its placed instances give them to show. */
function shownTexts(project: Project): string[] {
  const ofNodes = byId(project.graphs).flatMap(([, graph]) =>
    byId(graph.nodes).flatMap(([id]) => textsOfNode(project, graph, id)),
  );
  const ofInstances = scenesOf(project).flatMap(({ instances }) =>
    byId(instances).flatMap(([, { object, set = {} }]) =>
      Object.entries(set).flatMap(([key, value]) => {
        const port = lookUp(project.graphs, object) && findOverride(project, project.graphs[object], key)?.port;
        return port?.type === 'text' && !port.names ? [value] : [];
      }),
    ),
  );
  const texts = [...ofNodes, ...ofInstances].flatMap((text) => (typeof text === 'string' ? [withoutPins(text)] : []));
  return [...new Set(texts)].filter((text) => /\p{L}/u.test(text.replace(/\{[^{}]*\}/g, '')));
}

/** Those that the table has no row for. */
export function missingTexts(project: Project): string[] {
  const [[column] = []] = languagesOf(project);
  const rows = Object.values(lookUp(project.tables, project.settings.translations)?.rows ?? {});
  const known = new Set(rows.map(({ set }) => lookUp(set, column)));
  return shownTexts(project).filter((text) => !known.has(text));
}

export const collectTexts: Edit = editProject((draft, project) => {
  const [table, [[column] = []]] = [lookUp(draft.tables, project.settings.translations), languagesOf(project)];
  if (!table || !column) return;
  const first = after(table.rows);
  missingTexts(project).forEach(
    (text, place) => (table.rows[newId()] = { order: first + place, set: { [column]: text } }),
  );
});

export function addTranslations(id: string): Edit {
  const add = editProject((draft, project) => {
    const name = freeName('Translations', Object.values(project.tables));
    const fields = Object.fromEntries(
      ['English', 'Español'].map((language, order) => [newId(), { name: language, type: 'text' as const, order }]),
    );
    draft.tables[id] = { file: pathFor(project, 'table', name), id, name, fields, rows: {} };
    draft.settings.translations = id;
  });
  return inTurn(add, offerLanguage, collectTexts);
}
