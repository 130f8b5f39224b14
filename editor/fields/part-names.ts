// Tells apart the parts of one graph that would go by the same name, and their settings.
import type { Member } from '../../compiler/check/references.ts';
import { nameOfNode, shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { openedOf } from '../../compiler/flatten/open.ts';
import { withoutPins } from '../../compiler/formula/written.ts';
import { type Graph, lookUp, type Project, splitEnd } from '../../compiler/project/project.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import { addTo } from '../../compiler/walk.ts';

const MAX_QUOTED = 20;

/** The keys of those that share their name with another, in a list for each name. */
function clashesIn(names: Iterable<readonly [key: string, name: string]>): string[][] {
  const byName = new Map<string, string[]>();
  for (const [key, name] of names) addTo(byName, name, key);
  return [...byName.values()].filter(({ length }) => length > 1);
}

function quoteOf(project: Project, graph: Graph, id: string): string {
  const shape = shapeOf(project, graph, id);
  const value = shape && lookUp(shape.inputs, 'text') && valueOf(shape, 'text');
  const text = typeof value === 'string' ? withoutPins(value).trim() : '';
  return text && ` “${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED - 1)}…` : text}”`;
}

/** "Shape ellipse". Where that is not enough it adds what the part says, and then a number. */
export function namesOfParts(project: Project, graph: Graph, ids: readonly string[]): Map<string, string> {
  const opened = openedOf(project, graph);
  const names = new Map(ids.map((id) => [id, nameOfNode(project, opened, id)]));
  for (const id of clashesIn(names).flat()) names.set(id, `${names.get(id)}${quoteOf(project, opened, id)}`);
  for (const alike of clashesIn(names)) alike.forEach((id, n) => names.set(id, `${names.get(id)} ${n + 1}`));
  return names;
}

/** The settings among them whose names clash are named after their parts in full. */
export function namedApart(project: Project, graph: Graph, members: readonly Member[]): Member[] {
  const named = members.map(({ owner, id, name }) => ({ owner, id, name }));
  const opened = openedOf(project, graph);
  const clashing = new Set(clashesIn(named.map(({ id, name }) => [id, name])).flat());
  const nodes = [...clashing].map((id) => splitEnd(id)[0]).filter((node) => lookUp(opened.nodes, node));
  const parts = namesOfParts(project, graph, [...new Set(nodes)]);
  return named.map((member) => {
    const [node, input] = splitEnd(member.id);
    const port = clashing.has(member.id) && parts.has(node) && lookUp(shapeOf(project, opened, node)?.inputs, input);
    return port ? { ...member, name: `${parts.get(node)} ${labelOfPort(input, port)}` } : member;
  });
}
