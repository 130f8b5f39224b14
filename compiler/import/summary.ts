// Says what an import has added to a project, and what it has brought up to date.
import { listed } from '../listed.ts';
import { lookUp, type Project } from '../project/project.ts';
import { addTo } from '../walk.ts';
import { type Made } from './job.ts';

function describeMade(
  { settings, graphs, tables }: Project,
  { kind, id }: Made,
): { kind: string; name: string } | undefined {
  if (kind === 'asset') return lookUp(settings.assets, id);
  const name = (kind === 'table' ? lookUp(tables, id) : lookUp(graphs, id))?.name;
  return name === undefined ? undefined : { kind, name };
}

/** Sentences such as "Added the scenes Top and Bottom." */
export function madeLines(project: Project, made: readonly Made[]): string[] {
  const [groups, seen] = [new Map<string, string[]>(), new Set<string>()];
  for (const one of made) {
    const thing = seen.has(one.id) ? undefined : describeMade(project, one);
    if (!thing) continue;
    const start = `${one.isNew ? 'Added' : one.kind === 'object' ? 'Placed' : 'Updated'} the ${thing.kind}`;
    addTo(groups, start, thing.name);
    seen.add(one.id);
  }
  return Array.from(groups, ([start, names]) => `${start}${names.length > 1 ? 's' : ''} ${listed(names, 8)}.`);
}
