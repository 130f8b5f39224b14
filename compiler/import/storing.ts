// Puts what an import has read into the project. What is unchanged stays the same object, so that its file does too.
import { alike } from '../plain-data.ts';
import { newId } from '../project/ids.ts';
import { type DataTable, type Graph, lookUp } from '../project/project.ts';
import type { Settings } from '../project/schema.ts';
import type { Job } from './job.ts';
import { folded } from './sources.ts';

export function changeSettings(job: Job, change: Partial<Settings>): void {
  job.project = { ...job.project, settings: { ...job.project.settings, ...change } };
}

export function storeGraph(job: Job, graph: Graph): void {
  const old = lookUp(job.project.graphs, graph.id);
  if (graph.kind === 'scene' || graph.kind === 'object') job.note({ kind: graph.kind, id: graph.id, isNew: !old });
  if (!alike(old, graph)) job.project = { ...job.project, graphs: { ...job.project.graphs, [graph.id]: graph } };
}

export function storeTable(job: Job, table: DataTable): void {
  const old = lookUp(job.project.tables, table.id);
  job.note({ kind: 'table', id: table.id, isNew: !old });
  if (!alike(old, table)) job.project = { ...job.project, tables: { ...job.project.tables, [table.id]: table } };
}

/** The id of the tag with a name, which is made if there is none. */
export function tagNamed(job: Job, name: string): string {
  const { tags = {} } = job.project.settings;
  const known = Object.keys(tags).find((id) => folded(tags[id].name) === folded(name));
  if (known) return known;
  const id = newId();
  changeSettings(job, { tags: { ...tags, [id]: { name } } });
  return id;
}
