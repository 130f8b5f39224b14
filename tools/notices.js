// Gathers the licence notices of the packages that a chunk was made from.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The same in every package that has them, so they are given once. */
const APACHE_TERMS = /^\s*Apache License\s+Version 2\.0[\s\S]*END OF TERMS AND CONDITIONS/;
const APACHE_APPENDIX = /APPENDIX: How to apply[\s\S]*?third-party archives\./;

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string}
 */
function textsIn(folder, pattern) {
  const files = readdirSync(folder).filter((file) => pattern.test(file));
  return files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n\n');
}

/**
 * @param {string} text
 * @returns {string}
 */
function tidy(text) {
  return text
    .replace(/^[ \t]+|[ \t\r]+$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/**
 * @param {string[]} modules The paths of the chunk's source files.
 * @returns {import('../compiler/export/licences.ts').Notice[]}
 */
export function noticesOf(modules) {
  const folders = modules.flatMap((path) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().flatMap((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const text = textsIn(folder, /^licen[cs]e/i);
    if (!text) throw new Error(`${name} has no licence file, so an export cannot give its notice.`);
    const [terms] = APACHE_TERMS.exec(text) ?? [];
    const own = `${textsIn(folder, /^notice/i)}\n\n${text.replace(APACHE_TERMS, '').replace(APACHE_APPENDIX, '')}`;
    // stdlib comes as a package for each function.
    const notice = { name: name.replace(/^@(stdlib)\/.*/, '$1'), licence: license, text: tidy(own) };
    return terms ? [notice, { licence: license, text: tidy(terms) }] : [notice];
  });
  return [...new Map(notices.map((notice) => [JSON.stringify(notice), notice])).values()];
}
