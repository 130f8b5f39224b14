// Sets Monaco up for scripts. It knows the API from the engine's own source files, and the project as it is edited.
import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/typescript/register';
import * as typescript from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';
import { type Project, scriptsOf } from '../../compiler/project/project.ts';
import ports from '../../nodes/ports.ts?raw';
import api from '../../nodes/script/api.ts?raw';
import game from '../../nodes/script/game-api.ts?raw';
import { showPlace } from '../shell/places.ts';
import { usePreferences } from '../shell/preferences.ts';
import { colourOf } from '../shell/theme.tsx';
import { typingsOf } from './typings.ts';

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
  // Each file is a module, even one that exports nothing yet.
  moduleDetection: 3,
});

/** The language of generated code: it is coloured, and nothing more. */
export const READ_ONLY = 'javascript';
typescript.javascriptDefaults.setModeConfiguration({});

const PROJECT = 'file:///project/';
const ENGINE = { 'nodes/ports.ts': ports, 'nodes/script/api.ts': api, 'nodes/script/game-api.ts': game };

function uriOf(path: string): monaco.Uri {
  return monaco.Uri.file(`/project/${path}`);
}

let opened = 0;

/** The worker knows a file by its name and version, and each model counts versions from 1, so each has a name of its own. */
export function modelOf(path: string, text: string): monaco.editor.ITextModel {
  const uri = uriOf(path.replace(/(?=\.ts$)/, `.open${++opened}`));
  return monaco.editor.createModel(text, path.endsWith('.ts') ? 'typescript' : 'plaintext', uri);
}

let known = '';

/** Tells Monaco of the project's things, and of the scripts that the open one may import. */
export function teachProject(project: Project, open: string): void {
  const others = Object.values(scriptsOf(project)).filter((path) => path !== open && path in project.texts);
  const libraries = [
    ...Object.entries({ ...ENGINE, 'globals.d.ts': typingsOf(project) }).map(([path, content]) => ({
      filePath: `file:///wirecade/${path}`,
      content,
    })),
    ...others.map((path) => ({ filePath: uriOf(path).toString(), content: project.texts[path].text })),
  ];
  if (JSON.stringify(libraries) !== known) typescript.typescriptDefaults.setExtraLibs(libraries);
  known = JSON.stringify(libraries);
}

monaco.editor.registerEditorOpener({
  openCodeEditor(from, uri, place) {
    const line = place && ('lineNumber' in place ? place.lineNumber : place.startLineNumber);
    const isOurs = uri.toString().startsWith(PROJECT) && uri.toString() !== from.getModel()?.uri.toString();
    if (isOurs) showPlace({ file: uri.path.slice('/project/'.length), line });
    return isOurs;
  },
});

function applyTheme(): void {
  const colour = (name: string): string => colourOf(`--${name}`).replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  const tokens = {
    keyword: 'instance',
    string: 'number',
    number: 'vector',
    comment: 'faint',
    type: 'list',
    regexp: 'boolean',
  };
  monaco.editor.defineTheme('wirecade', {
    base: usePreferences.getState().theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(tokens).map(([token, name]) => ({ token, foreground: colour(name) })),
    colors: { 'editor.background': colour('deep'), 'editorLineNumber.foreground': colour('faint') },
  });
  monaco.editor.setTheme('wirecade');
}
applyTheme();
usePreferences.subscribe(({ theme }, before) => theme !== before.theme && applyTheme());

export const LOOK: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  bracketPairColorization: { enabled: false },
  scrollBeyondLastLine: false,
  acceptSuggestionOnCommitCharacter: false,
  lineNumbersMinChars: 3,
  fontSize: 13,
  tabSize: 2,
  padding: { top: 8 },
};

export { monaco };
