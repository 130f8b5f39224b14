// The offers that are made from what is typed in the node search: a Formula of it, and the settings of other graphs.
import { shapeFor, shapeOf } from '../../compiler/check/shape.ts';
import { isFormula, namesOf } from '../../compiler/formula/written.ts';
import { newId } from '../../compiler/project/ids.ts';
import type { Graph, Project } from '../../compiler/project/project.ts';
import { library } from '../../nodes/library.ts';
import { choicesFor } from '../fields/choices.ts';
import { faultIn, setFormula, siteOf } from '../formula/formula-edits.ts';
import { addNode, whyNotAdd } from './node-edits.ts';
import { wordsOf } from './offer-search.ts';
import type { Offer } from './offers.ts';

const FORMULA = 'graph/formula';
const OF_SETTINGS = ['instance/set-setting', 'instance/setting'];
/** For each of those nodes. */
const MAX_SETTINGS = 8;

/** One, if the text is a sound formula that names something of the project's. */
export function formulaOffers(project: Project, graph: Graph, text: string): Offer[] {
  const [id, typed] = [newId(), { formula: text.trim() }];
  if (namesOf(typed).length === 0 || whyNotAdd(graph, FORMULA)) return [];
  const trial = addNode(graph.id, id, { type: FORMULA, at: [0, 0] })(project);
  if (faultIn(trial, siteOf(trial, graph.id, id, 'formula'), typed)) return [];
  const made = setFormula(graph.id, id, 'formula', typed)(trial);
  const shape = shapeOf(made, made.graphs[graph.id], id);
  const written = shape?.set.formula;
  const isOfProject = isFormula(written) && namesOf(written).some(({ pins }) => pins.length > 0);
  return shape && isOfProject ? [{ key: 'typed formula', shape, detail: typed.formula, specific: true }] : [];
}

/** A project has thousands, so only those are made that the text names. Each word begins one of the offer's. */
export function distantOffers(project: Project, graph: Graph, text: string): Offer[] {
  const query = wordsOf(text);
  return OF_SETTINGS.flatMap((type) => {
    const definition = library.get(type);
    const title = wordsOf(definition?.title ?? '');
    const sought = query.filter((word) => !title.some((own) => own.startsWith(word)));
    if (!definition || sought.length === 0) return [];
    return choicesFor(project, graph, definition.inputs.setting)
      .flatMap(({ value, name, owner }) =>
        owner && owner !== graph ? [{ value, detail: `${owner.name} ${name}` }] : [],
      )
      .filter(({ detail }) => sought.every((word) => wordsOf(detail).some((own) => own.startsWith(word))))
      .slice(0, MAX_SETTINGS)
      .map(({ value, detail }) => ({
        key: `${type} distant ${value}`,
        shape: shapeFor(project, graph, definition, { setting: value }),
        detail,
        specific: true,
      }));
  });
}
