// The second stage of compiling: turns a checked graph into the intermediate form.
import type { CheckedGraph } from '../check/checked.ts';
import type { LoweredGraph, Operation } from './form.ts';
import { isListed, type Numbering } from './numbering.ts';
import { operationsOf } from './operations.ts';
import { planOutputs } from './outputs.ts';
import { planSteps } from './steps.ts';
import { planValues } from './values.ts';

export function lower(checked: CheckedGraph, numbering: Numbering): LoweredGraph {
  const byNode = operationsOf(checked, numbering);
  const steps = planSteps(checked, (node) => byNode.get(node) as Operation);
  const values = planValues([...new Set(steps.map(({ operation }) => operation))]);
  // An action that never runs is kept: its outputs may be read, and they read as their defaults.
  const operations = [...new Set([...[...byNode.values()].filter(({ node }) => isListed(node)), ...values])];
  planOutputs(steps, operations);
  return { operations, steps };
}
