// Minifies a game's own code. Only names, comments and spaces go, so it does exactly what it did.
import { parse } from 'acorn';
import { minify_sync } from 'terser';
import { PROGRAM_NAME } from '../../nodes/script/scripts.ts';

const OPTIONS = { parse: { bare_returns: true }, compress: false, mangle: { toplevel: true } } as const;
/** No token can run into one of these. */
const STANDS_ALONE = /[()[\]{},;:]/;

/** Scripts keep their lines and their names, so that a fault in an export still says where it is. */
function squeezed(code: string): string {
  let [text, end] = ['', 0];
  parse(code, {
    ecmaVersion: 'latest',
    allowReturnOutsideFunction: true,
    onToken(token) {
      const gap = code.slice(end, token.start);
      const isSpaced = gap !== '' && !STANDS_ALONE.test(code.charAt(end - 1) + code.charAt(token.start));
      text += gap.replace(/[^\n\u2028\u2029]/g, '') || (isSpaced ? ' ' : '');
      text += code.slice(token.start, (end = token.end));
    },
  });
  return `${text}//# sourceURL=${PROGRAM_NAME}`;
}

export function minifyProgram([scripts, ...graphs]: readonly string[]): string[] {
  return [
    scripts && squeezed(scripts),
    ...graphs.map((unit) => minify_sync(unit, structuredClone(OPTIONS)).code ?? ''),
  ];
}
