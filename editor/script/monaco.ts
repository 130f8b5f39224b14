// Sets Monaco up for scripts, with the engine's own source files as the typings of the script API.
import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/typescript/register';
import * as typescript from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';
import ports from '../../nodes/ports.ts?raw';
import { SCRIPT_PORTS } from '../../nodes/script/api.ts';
import api from '../../nodes/script/api.ts?raw';
import context from '../../runtime/script-context.ts?raw';

const GLOBALS = [
  `declare const defineNode: import('./nodes/script/api').DefineScript;`,
  ...SCRIPT_PORTS.map((name) => `declare const ${name}: typeof import('./nodes/ports').${name};`),
  'declare const console: { log(...values: unknown[]): void };',
].join('\n');

self.MonacoEnvironment = {
  getWorker: (_id, label) => (label === 'typescript' ? new TypeScriptWorker() : new EditorWorker()),
};

typescript.typescriptDefaults.setCompilerOptions({
  strict: true,
  target: typescript.ScriptTarget.ESNext,
  module: typescript.ModuleKind.ESNext,
  moduleResolution: typescript.ModuleResolutionKind.NodeJs,
  lib: ['lib.es2022.d.ts'],
  allowNonTsExtensions: true,
  allowImportingTsExtensions: true,
});
const TYPINGS = {
  'nodes/ports.ts': ports,
  'nodes/script/api.ts': api,
  'runtime/script-context.ts': context,
  'globals.d.ts': GLOBALS,
};
for (const [path, text] of Object.entries(TYPINGS))
  typescript.typescriptDefaults.addExtraLib(text, `file:///wirecade/${path}`);

const colour = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name).trim();
export const THEME = 'wirecade';
monaco.editor.defineTheme(THEME, {
  base: 'vs-dark',
  inherit: true,
  rules: [
    { token: 'keyword', foreground: colour('--instance') },
    { token: 'string', foreground: colour('--number') },
    { token: 'number', foreground: colour('--vector') },
  ],
  colors: { 'editor.background': colour('--deep') },
});

export { monaco };
