// Between a formula as it is typed and as it is stored. A stored name has ids after it, so a rename cannot break it.
import { lookUp, type Project } from '../project/project.ts';
import { FORMULA } from '../project/subgraphs.ts';
import { Builder, type Site } from './build.ts';
import { type Expression, orNothing, writeName } from './parse.ts';
import type { Meaning } from './pieces.ts';
import { choose, type Groups } from './scope.ts';
import { lettersIn, namesOf, parseWritten, rewriteNames, sourceOf, type Written } from './written.ts';

/** Finds what it can, even in a formula that has a fault elsewhere. */
function lookUpAll(builder: Builder, written: Written): ReadonlyMap<number, Meaning> {
  const visit = (expression: Expression): void => {
    if (expression.kind === 'literal') return;
    if ('args' in expression) return expression.args.forEach(visit);
    if (!orNothing(() => builder.build(expression, written)) && expression.kind === 'member') visit(expression.of);
  };
  orNothing(() => visit(parseWritten(written)));
  return builder.meanings;
}

/** What each name stands for, by where it starts. */
export function meaningsIn(project: Project, site: Site, written: Written): ReadonlyMap<number, Meaning> {
  return lookUpAll(new Builder(project, site), written);
}

function pinned<T extends Written>(written: T, meanings: ReadonlyMap<number, Meaning>): T {
  return rewriteNames(written, ({ start, text, pins }) => {
    const meaning = meanings.get(start);
    return meaning ? writeName(meaning.name, meaning.ids) : writeName(text, pins);
  });
}

/** The same formula, with each name spelt as it is now and pinned. */
export function refreshed<T extends Written>(project: Project, site: Site, written: T): T {
  return pinned(written, meaningsIn(project, site, written));
}

/** What is shown in its field, with each name written so that typing it again would mean the same. */
export function shown(project: Project, site: Site, written: Written): string {
  const builder = new Builder(project, site);
  const meanings = lookUpAll(builder, written);
  const names = namesOf(written);
  const spellings = new Map<number, string>();
  for (const [place, name] of names.entries()) {
    const meaning = meanings.get(name.start);
    if (meaning) spellings.set(name.start, meaning.name);
    if (!meaning?.qualified) continue;
    // Only the members of a name, such as `game`, have a longer way to be written.
    const owner = name.first ? undefined : names[place - 1];
    const groups: Groups = () =>
      owner ? [meanings.get(owner.start)?.term().members?.() ?? []] : builder.scope.groups();
    const typed = choose(groups, { ...name, text: meaning.name, pins: [] }, false);
    if ((owner && !typed) || typed?.ids.join() === meaning.ids.join()) continue;
    const [within, member] = meaning.qualified.split('.');
    if (owner) spellings.set(owner.start, within);
    spellings.set(name.start, owner ? member : meaning.qualified);
  }
  return sourceOf(rewriteNames(written, ({ start, text }) => spellings.get(start) ?? text));
}

/** Each name with those before its full stops, as in `other.angle`, by where it starts. */
function keysOf(written: Written, meanings?: ReadonlyMap<number, Meaning>): Map<number, string> {
  let key = '';
  return new Map(
    namesOf(written).map(({ first, start, text }) => {
      key = (first ? '' : `${key}.`) + (meanings?.get(start)?.name ?? text);
      return [start, key];
    }),
  );
}

/**
 * What is stored for a typed formula. A name that the formula had `before`, and that has no longer way to be written,
 * keeps its meaning.
 */
export function stored<T extends Written>(project: Project, site: Site, typed: T, before?: Written): T {
  const known = before ? meaningsIn(project, site, before) : new Map<number, Meaning>();
  const [keysBefore, keys] = [keysOf(before ?? '', known), keysOf(typed)];
  const kept = new Map(
    [...known].flatMap(([start, { ids, qualified }]) => (qualified ? [] : [[keysBefore.get(start), ids] as const])),
  );
  const written = rewriteNames(typed, ({ text, pins, start }) => writeName(text, kept.get(keys.get(start)) ?? pins));
  const letters =
    lookUp(site.graph.nodes, site.node)?.type === FORMULA && site.input === 'formula' ? lettersIn(before) : [];
  return pinned(written, lookUpAll(new Builder(project, site, false, letters), written));
}
