// Rewrites a script's imports and exports as plain statements, and finds the files that it imports.
import type { AnyNode, Identifier, Literal } from 'acorn';
import type MagicString from 'magic-string';
import { lineOf, ScriptError } from './script-error.ts';
import type { Parsed } from './transpile.ts';

export interface Import {
  /** As it is written. */
  readonly from: string;
  readonly line: number;
  readonly names: readonly string[];
}

interface Linkage {
  readonly imports: readonly Import[];
  /** The expression for each name that it exports. */
  readonly exports: ReadonlyMap<string, string>;
}

function nameOf(node: Identifier | Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}

export function rewriteLinkage({ program, code: source, scopes }: Parsed, code: MagicString): Linkage {
  const [imports, exports] = [[] as Import[], new Map<string, string>()];
  const blank = (start: number, end: number, text = ''): unknown =>
    code.update(start, end, text + source.slice(start, end).replace(/[^\n]/g, ''));
  const bring = (from: Literal, names: string[]): string =>
    `__imports[${imports.push({ from: String(from.value), line: lineOf(from), names }) - 1}]`;

  for (const node of program.body) {
    if (node.type === 'ExportAllDeclaration') throw new ScriptError(node, 'name what it exports, in place of export *');
    if (node.type === 'ImportDeclaration') {
      const names = node.specifiers.map((one) =>
        one.type === 'ImportSpecifier'
          ? nameOf(one.imported)
          : one.type === 'ImportDefaultSpecifier'
            ? 'default'
            : undefined,
      );
      const file = bring(
        node.source,
        names.filter((name) => name !== undefined),
      );
      node.specifiers.forEach(({ local }, place) => {
        code.prepend(
          `const ${local.name} = ${file}${names[place] === undefined ? '' : `[${JSON.stringify(names[place])}]`};`,
        );
      });
      blank(node.start, node.end, ';');
    } else if (node.type === 'ExportNamedDeclaration' && node.declaration) {
      const declared = scopes
        .getDeclaredVariables(node.declaration as never)
        .filter(({ scope }) => scope.type === 'module');
      for (const { name } of declared) exports.set(name, name);
      blank(node.start, node.declaration.start);
    } else if (node.type === 'ExportNamedDeclaration') {
      const file =
        node.source &&
        bring(
          node.source,
          node.specifiers.map(({ local }) => nameOf(local)),
        );
      for (const { local, exported } of node.specifiers)
        exports.set(nameOf(exported), file ? `${file}[${JSON.stringify(nameOf(local))}]` : nameOf(local));
      blank(node.start, node.end, ';');
    } else if (node.type === 'ExportDefaultDeclaration') {
      const name = (node.declaration as AnyNode & { id?: Identifier }).id?.name;
      const isDeclared = name !== undefined && node.declaration.type.endsWith('Declaration');
      blank(
        node.start,
        source.indexOf('default', node.start) + 'default'.length,
        isDeclared ? '' : 'const __default =',
      );
      if (!isDeclared) code.appendRight(node.end, ';');
      exports.set('default', isDeclared ? name : '__default');
    }
  }
  return { imports, exports };
}

/** The path of the file that an import means: "./maths" from "scripts/combo.ts" is "scripts/maths.ts". */
export function resolveImport(importer: string, from: string): string | undefined {
  if (!/^\.\.?\//.test(from)) return undefined;
  const parts = importer.split('/').slice(0, -1);
  for (const part of from.replace(/\.[jt]s$/, '').split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return `${parts.join('/')}.ts`;
}

/** The reverse of `resolveImport`. */
export function importOf(importer: string, file: string): string {
  const [here, there] = [importer.split('/').slice(0, -1), file.replace(/\.ts$/, '').split('/')];
  while (there.length > 1 && here[0] === there[0]) for (const parts of [here, there]) parts.shift();
  return `${here.length > 0 ? '../'.repeat(here.length) : './'}${there.join('/')}`;
}
