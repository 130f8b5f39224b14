// Sums up how a graph's instances begin, so that a live edit can tell whether that has changed.
import type { Gift } from '../../runtime/description.ts';
import { Hasher } from '../../runtime/world/hasher.ts';
import { EXPOSED } from '../check/exposed.ts';
import { type Operation, type Step, stepsAfter } from '../lower/form.ts';
import { consult } from '../memory.ts';
import { lookUp, type Project, scriptsOf } from '../project/project.ts';
import { withImports } from '../script/modules.ts';
import { postOrder } from '../walk.ts';

/** For each On Start, by node: a word that changes with whatever it does. */
export function stampsOfStarts(project: Project, steps: readonly Step[]): Record<string, string> {
  const scripts = scriptsOf(project);
  const textsOf = (path?: string): unknown =>
    path &&
    withImports(project, [path]).order.map((one) => consult(project, `text ${one}`, ({ texts }) => lookUp(texts, one)));
  const factsOf = ({ node: { id, shape, sources } }: Operation): unknown => [
    [id, shape.set, Array.from(sources, ([port, source]) => [port, source.node.id, source.port])],
    shape.script && textsOf(lookUp(scripts, shape.set[shape.definition.definedBy ?? ''])),
  ];
  const starts = steps.filter(({ operation, exits }) => operation.role === 'start' && exits.size > 0);
  const stamps = starts.map((start) => {
    const facts = postOrder([start], (step) => stepsAfter(step)).order.map(({ operation, exits }) => [
      [operation, ...operation.before, ...operation.eachRound].map(factsOf),
      Array.from(exits, ([exit, jumps]) => [exit, jumps.map((jump) => [jump.operation.node.id, jump.port])]),
    ]);
    const hasher = new Hasher();
    hasher.plain(JSON.stringify(facts));
    return [start.operation.node.id, hasher.digest()] as const;
  });
  return Object.fromEntries(stamps);
}

/** What a graph's nodes give to the instances that they make. */
export function giftsOf(operations: readonly Operation[]): Gift[] {
  return operations.flatMap(({ node: { shape, sources }, inputs }) => {
    const { exposes } = shape.definition;
    const given = exposes ? [...inputs].filter(([port]) => port in shape.set || sources.has(port)) : [];
    return given.flatMap(([port, operand]) => {
      if (!exposes || !port.startsWith(EXPOSED)) return [];
      const value = operand.kind === 'constant' ? operand.value : undefined;
      return { object: shape.set[exposes.object] as string, key: `variable.${port.slice(EXPOSED.length)}`, value };
    });
  });
}
