// Between a formula as it is typed and as it is stored. A stored name has ids after it, so a rename cannot break it.
import { lookUp, type Project } from '../project/project.ts';
import { FORMULA } from '../project/subgraphs.ts';
import { Builder, type Site } from './build.ts';
import { type Expression, orNothing, writeName } from './parse.ts';
import type { Meaning } from './pieces.ts';
import { choose } from './scope.ts';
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
  const firsts = new Set(namesOf(written).flatMap(({ first, start }) => (first ? [start] : [])));
  const spelt = rewriteNames(written, (name) => {
    const meaning = meanings.get(name.start);
    if (!meaning?.qualified || !firsts.has(name.start)) return meaning?.name ?? name.text;
    const typed = choose(() => builder.scope.groups(), { ...name, text: meaning.name, pins: [] }, false);
    return typed?.ids.join() === meaning.ids.join() ? meaning.name : meaning.qualified;
  });
  return sourceOf(spelt);
}

/**
 * What is stored for a typed formula. A name that the formula had `before`, and that has no longer way to be written,
 * keeps its meaning.
 */
export function stored<T extends Written>(project: Project, site: Site, typed: T, before?: Written): T {
  const known = before ? meaningsIn(project, site, before) : new Map<number, Meaning>();
  const kept = new Map(
    namesOf(before ?? '').flatMap(({ first, start }) => {
      const meaning = first ? known.get(start) : undefined;
      return meaning && !meaning.qualified ? [[meaning.name, meaning.ids] as const] : [];
    }),
  );
  const firsts = new Set(namesOf(typed).flatMap(({ first, start }) => (first ? [start] : [])));
  const written = rewriteNames(typed, ({ text, pins, start }) =>
    writeName(text, (firsts.has(start) && kept.get(text)) || pins),
  );
  const letters =
    lookUp(site.graph.nodes, site.node)?.type === FORMULA && site.input === 'formula' ? lettersIn(before) : [];
  return pinned(written, lookUpAll(new Builder(project, site, false, letters), written));
}
