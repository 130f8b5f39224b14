// The node that runs a designer's script.
import { defineNode } from '../define-node.ts';
import { pick } from '../engine-ports.ts';

export const script = defineNode({
  id: 'script/script',
  kind: 'action',
  title: 'Script',
  summary: 'A node of your own, written in TypeScript. Its ports follow the code.',
  keywords: ['code', 'typescript', 'javascript', 'custom', 'function'],
  subtitle: 'script',
  definedBy: 'script',
  inputs: { script: pick('script', { missing: 'error' }) },
});
