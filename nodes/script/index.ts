// The node that runs a designer's script.
import { defineNode, type NodeDefinition } from '../define-node.ts';
import { pick } from '../engine-ports.ts';
import { Scripts } from './scripts.ts';

/** The program reaches the class that runs its scripts through this definition. */
export const script: NodeDefinition & { readonly Scripts: typeof Scripts } = {
  ...defineNode({
    id: 'script/script',
    kind: 'action',
    title: 'Script',
    summary: 'A node of your own, written in TypeScript. Its ports follow the code.',
    keywords: ['code', 'typescript', 'javascript', 'custom', 'function'],
    subtitle: 'script',
    definedBy: 'script',
    inputs: { script: pick('script', { missing: 'error' }) },
  }),
  Scripts,
};
