// What could be typed next in a formula, or inside a text's braces.
import { Builder, type Site } from '../../compiler/formula/build.ts';
import { FUNCTIONS, signatureOf } from '../../compiler/formula/functions.ts';
import { membersOf } from '../../compiler/formula/members.ts';
import { orNothing, parseFormula } from '../../compiler/formula/parse.ts';
import type { Meaning } from '../../compiler/formula/pieces.ts';
import type { Project } from '../../compiler/project/project.ts';
import type { Port } from '../../nodes/ports.ts';
import { whyNotAdd } from '../graph/node-edits.ts';

const MAX_COMPLETIONS = 40;
const LETTER = /[\p{L}\p{M}\p{N}_]/u;

interface Completion {
  readonly label: string;
  readonly about: string;
  readonly text: string;
}

export interface Completions {
  /** Where the word that they replace begins. */
  readonly start: number;
  readonly items: readonly Completion[];
}

/** Where the chain of names, calls and indices that ends here begins. */
function startOfChain(text: string, end: number): number {
  let [start, depth] = [end, 0];
  for (; start > 0; start--) {
    const letter = text[start - 1];
    if (')]'.includes(letter)) depth++;
    else if ('(['.includes(letter) && --depth < 0) break;
    else if (depth === 0 && !LETTER.test(letter) && !'.(['.includes(letter)) break;
  }
  return start;
}

function named({ name, about }: Meaning): Completion {
  return { label: name, about, text: name };
}

function firstWords(builder: Builder, { options = [], type }: Port): Completion[] {
  const meanings = [builder.scope, ...builder.ownerScopes()].flatMap((scope) => [...scope.groups()].flat());
  return [
    ...(type === 'choice'
      ? options.map((word) => ({ label: word, about: 'a choice', text: JSON.stringify(word) }))
      : []),
    ...meanings.map(named),
    ...[...FUNCTIONS]
      .filter(([, { definition }]) => !whyNotAdd(builder.pieces.graph, definition.id))
      .map(([name, called]) => ({
        label: signatureOf(name, called),
        about: called.definition.summary,
        text: `${name}(`,
      })),
    ...['and', 'or', 'not', 'true', 'false'].map((word) => ({ label: word, about: '', text: word })),
  ];
}

/** Unless they are `asked` for, there are none until a word is begun or a full stop typed. */
export function complete(
  project: Project,
  site: Site,
  port: Port,
  before: string,
  isTemplate: boolean,
  asked = false,
): Completions | undefined {
  const opening = isTemplate ? /(?<!\{)(?:\{\{)*\{[^{}]*$/.exec(before)?.index : 0;
  if (opening === undefined || /^(?:[^"']|"[^"]*"|'[^']*')*(?:"[^"]*|'[^']*)$/.test(before.slice(opening)))
    return undefined;
  let start = before.length;
  while (start > 0 && LETTER.test(before[start - 1])) start--;
  const word = before.slice(start).toLowerCase();
  const follows = before[start - 1];
  if (/^\d/.test(word) || follows === '#' || !(word || asked || follows === '.' || follows === '{')) return undefined;

  const builder = new Builder(project, site, false, []);
  const formula = follows === '.' ? before.slice(startOfChain(before, start - 1), start - 1) : undefined;
  const members = (of: string): Completion[] =>
    membersOf(builder.pieces, builder.build(parseFormula(of), { formula: of })).map(named);
  const all = formula === undefined ? firstWords(builder, port) : (orNothing(() => members(formula)) ?? []);
  const distinct = [...new Map(all.toReversed().map((one) => [one.text, one])).values()];
  const rank = ({ label }: Completion): number =>
    [
      label.toLowerCase() === word,
      label.toLowerCase().startsWith(word),
      word.length > 1 && label.split('(')[0].toLowerCase().includes(word),
    ].indexOf(true);
  const items = all.filter((one) => rank(one) >= 0 && distinct.includes(one)).sort((a, b) => rank(a) - rank(b));
  return items.length > 0 ? { start, items: items.slice(0, MAX_COMPLETIONS) } : undefined;
}
