import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

function stylesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.css'))
    .map((path) => readFileSync(join(folder, path), 'utf8').replace(/\/\*.*?\*\//gs, ''))
    .join('\n');
}

test('no class that the editor styles everywhere is also one of Monaco’s', () => {
  const monacos = new Set(stylesIn('node_modules/monaco-editor/esm').match(/\.[a-z][\w-]*/gi));
  const ours = stylesIn('editor').match(/^\.[\w-]+/gm);
  expect(ours).toContain('.workspace');
  expect(monacos).toContain('.suggest-widget');
  expect([...new Set(ours)].filter((name) => monacos.has(name))).toEqual([]);
});
