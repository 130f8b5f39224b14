// The nodes that give a graph its structure. The compiler writes them out as other nodes and wires, so none of them runs.
import { defineStructure } from '../define-node.ts';
import { fixed, generic, pick, typeChoice, VARIABLE_TYPES } from '../engine-ports.ts';
import { list, text } from '../ports.ts';

export const subgraph = defineStructure({
  id: 'graph/subgraph',
  kind: 'action',
  structure: 'use',
  title: 'Subgraph',
  summary: 'A graph of your own, used as one node. Each use has its own state for each instance.',
  keywords: ['function', 'macro', 'behaviour', 'behavior', 'group', 'collapse', 'reuse'],
  subtitle: 'subgraph',
  inputs: { subgraph: pick('subgraph', { missing: 'error' }) },
});

export const inputs = defineStructure({
  id: 'graph/inputs',
  kind: 'event',
  structure: 'inputs',
  title: 'Subgraph Inputs',
  summary: 'What comes into this subgraph. Drop a wire on it to add a port.',
  keywords: ['parameters', 'arguments', 'entry'],
  graphs: ['subgraph'],
});

export const outputs = defineStructure({
  id: 'graph/outputs',
  kind: 'action',
  structure: 'outputs',
  title: 'Subgraph Outputs',
  summary: 'What leaves this subgraph. Drop a wire on it to add a port.',
  keywords: ['return', 'results', 'exit'],
  graphs: ['subgraph'],
});

export const reroute = defineStructure({
  id: 'graph/reroute',
  kind: 'value',
  structure: 'reroute',
  title: 'Reroute',
  summary: 'A point that a wire passes through. Give it a name, and formulas can read its value.',
  keywords: ['knot', 'dot', 'elbow', 'bend', 'named value'],
  inputs: {
    in: generic(),
    name: fixed(text('', { advanced: true })),
    type: typeChoice([...VARIABLE_TYPES, 'flow', 'choice', 'group', 'layout']),
    choices: { ...fixed(list(text())), hidden: true },
  },
  outputs: { out: generic() },
});

export const formula = defineStructure({
  id: 'graph/formula',
  kind: 'value',
  structure: 'formula',
  title: 'Formula',
  summary: 'The value of a formula, such as (a + b) / 2. Each single letter in it becomes an input.',
  keywords: ['expression', 'math', 'calculate', 'equation', 'constant', 'number'],
  inputs: {
    formula: { ...fixed(generic()), isFormula: true, default: { formula: 'a + b' } },
    type: typeChoice(VARIABLE_TYPES),
  },
  outputs: { result: generic() },
});
