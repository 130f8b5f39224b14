// Turns a script's TypeScript into what the checker and the emitter need.
import { type Program, parse } from 'acorn';
import { transform } from 'sucrase';
import type { TextFile } from '../project/project.ts';
import { type Declarations, readDeclarations } from './declarations.ts';
import { instrument } from './instrument.ts';
import { lineOf, ScriptError, type ScriptNote } from './script-error.ts';

export interface Script extends Declarations {
  readonly code: string;
  readonly warnings: readonly ScriptNote[];
}

export type ScriptResult =
  { readonly script: Script; readonly error?: undefined } | { readonly script?: undefined; readonly error: ScriptNote };

const ECMASCRIPT = 2022;

function toJavaScript(source: string): { code: string; program: Program } {
  // Sucrase would drop a namespace without a word, values and all.
  const namespace = /^\s*(?:export\s+)?namespace\s+[\w.]+\s*\{/m.exec(source);
  if (namespace) {
    throw new ScriptError(
      source.slice(0, namespace.index + namespace[0].length).split('\n').length,
      'namespaces are not supported. Use a plain object',
    );
  }
  try {
    const { code } = transform(source, { transforms: ['typescript'], disableESTransforms: true });
    return { code, program: parse(code, { ecmaVersion: ECMASCRIPT, sourceType: 'module', locations: true }) };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new ScriptError(
      loc?.line ?? 1,
      message.replace(/ \(\d+:\d+\)$/, '').replace(/^[A-Z]/, (letter) => letter.toLowerCase()),
    );
  }
}

function compileScript(source: string): Script {
  const { code, program } = toJavaScript(source);
  const exported = program.body.find((statement) => statement.type === 'ExportDefaultDeclaration');
  const call = exported?.declaration;
  const isDefinition =
    call?.type === 'CallExpression' && call.callee.type === 'Identifier' && call.callee.name === 'defineNode';
  if (!exported || !isDefinition || call.arguments[0]?.type !== 'ObjectExpression') {
    throw new ScriptError(exported ?? 1, 'a script must have export default defineNode({ … })');
  }
  const warnings = program.body
    .filter((statement) => statement.type === 'VariableDeclaration' && statement.kind !== 'const')
    .map((statement) => ({
      line: lineOf(statement),
      message: 'a variable outside the node is shared by all instances and is not saved with the game. Put it in state',
    }));
  return { ...readDeclarations(call.arguments[0]), code: instrument(code, program, exported), warnings };
}

const results = new WeakMap<TextFile, ScriptResult>();

export function readScript(file: TextFile): ScriptResult {
  let result = results.get(file);
  if (!result) {
    try {
      result = { script: compileScript(file.text) };
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      result = { error: { line: error.line, message: error.message } };
    }
    results.set(file, result);
  }
  return result;
}
