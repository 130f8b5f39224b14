// The libraries that read a script. They are large, so the editor's build puts editor/shell/late-libraries.ts in this file's place.
export { parse } from 'acorn';
export { full, fullAncestor } from 'acorn-walk';
export { analyze } from 'eslint-scope';
export { default as jsTokens } from 'js-tokens';
export { default as MagicString } from 'magic-string';
export { transform } from 'sucrase';

/** The stand-in's is true while they have yet to come. */
export function skipsScripts(): boolean {
  return false;
}
