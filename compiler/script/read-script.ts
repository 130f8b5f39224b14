// Turns a script's TypeScript into what the checker and the emitter need.
import type { GameApi } from '../../nodes/script/game-api.ts';
import { once } from '../once.ts';
import type { TextFile } from '../project/project.ts';
import { type Declarations, readDeclarations } from './declarations.ts';
import { type Import, rewriteLinkage } from './imports.ts';
import { instrument } from './instrument.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import { MagicString } from './parsers.ts';
import { refuseWhatCannotRun } from './rules.ts';
import { ScriptError, type ScriptNote } from './script-error.ts';
import { type Parsed, refuseAsBody, transpile } from './transpile.ts';

/** Any file in scripts/. */
export interface Module {
  /** Statements on the same lines as the TypeScript's, the last of which returns its exports. */
  readonly code: string;
  readonly imports: readonly Import[];
  readonly exports: readonly string[];
  readonly mentions: readonly Mention[];
  readonly calls: readonly (keyof GameApi)[];
  /** The names that it uses and does not declare. */
  readonly globals: readonly string[];
}

/** One that defines a node. */
export interface Script extends Module, Declarations {}

interface ScriptResult {
  readonly module?: Module;
  readonly script?: Script;
  readonly error?: ScriptNote;
}

function declarationsIn({ program }: Parsed): Declarations | undefined {
  const call = program.body.find((statement) => statement.type === 'ExportDefaultDeclaration')?.declaration;
  if (call?.type !== 'CallExpression' || call.callee.type !== 'Identifier' || call.callee.name !== 'defineNode')
    return undefined;
  if (call.arguments[0]?.type !== 'ObjectExpression')
    throw new ScriptError(call, 'write the node out in braces: defineNode({ … })');
  return readDeclarations(call.arguments[0]);
}

function compileScript(source: string): ScriptResult {
  const parsed = transpile(source);
  const declarations = declarationsIn(parsed);
  refuseWhatCannotRun(parsed);
  const code = new MagicString(parsed.code);
  instrument(parsed, code);
  const { imports, exports } = rewriteLinkage(parsed, code);
  const declared = parsed.scopes.scopes.filter(({ type }) => type === 'module').flatMap(({ variables }) => variables);
  const kept = new Set([...declared.map(({ name }) => name), ...exports.values()]);
  const exported = Array.from(exports, ([name, value]) => `[${JSON.stringify(name)}]: ${value}`);
  const module: Module = {
    code: `${code.toString()}\n;__freeze([${[...kept].join(', ')}]); return { ${exported.join(', ')} };`,
    imports,
    exports: [...exports.keys()],
    ...mentionsIn(parsed),
    globals: [...new Set(parsed.free.map(({ identifier }) => identifier.name))],
  };
  refuseAsBody(module.code);
  const script = declarations && { ...module, ...declarations };
  return { module: script ?? module, script };
}

export const readScript = once(({ text }: TextFile): ScriptResult => {
  try {
    return compileScript(text);
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    return { error: { line: error.line, message: error.message } };
  }
});
