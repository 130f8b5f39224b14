import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { walkTokens } from 'marked';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/shell.js';
import { CONTENTS, PAGES } from './manual.ts';
import { Markdown } from './markdown.tsx';
import { openHelp, searchHelp, useHelp } from './opening.ts';
import { follow, isOnTheWeb, readPage, splitAddress } from './pages.ts';

test('every link and anchor in the README and in docs/ leads somewhere', () => {
  const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((path) => path.endsWith('.md'));
  const read = new Map();
  const pageAt = (file) => read.get(file) ?? read.set(file, readPage(file, readFileSync(file, 'utf8'))).get(file);
  const links = [];
  for (const from of ['README.md', ...inDocs.map((path) => join('docs', path))])
    void walkTokens(pageAt(join(ROOT, from)).tokens, ({ href }) => {
      if (href !== undefined && !isOnTheWeb(href)) links.push([from, href]);
    });
  const broken = links.filter(([from, href]) => {
    const url = new URL(href, pathToFileURL(join(ROOT, from)));
    const [file, anchor] = [fileURLToPath(url), decodeURI(url.hash.slice(1))];
    return !existsSync(file) || (anchor !== '' && ![...pageAt(file).anchors.values()].includes(anchor));
  });
  expect(links.length).toBeGreaterThan(500);
  expect(broken).toEqual([]);
});

test('the contents list every page of the manual once', () => {
  const listed = CONTENTS.flatMap(({ entries }) => entries.map(({ path }) => path));
  const pages = [...PAGES.keys()].filter((path) => !path.includes('/') && path !== 'README.md');
  expect(listed.sort()).toEqual([...pages, 'nodes/README.md'].sort());
});

test('a link is followed from its own page', () => {
  const fromFamily = ['../ai.md#paths', 'README.md', '#chase', '../../bench/README.md'];
  expect(fromFamily.map((href) => follow('nodes/ai.md', href))).toEqual([
    'ai.md#paths',
    'nodes/README.md',
    'nodes/ai.md#chase',
    '../bench/README.md',
  ]);
  expect(['scenes#layers', 'scenes.md'].map(splitAddress)).toEqual([
    ['scenes.md', 'layers'],
    ['scenes.md', ''],
  ]);
});

test('HTML in a page stays text, and only links to the manual or the web are links', () => {
  const text =
    '<b>bold</b> `a<b` [out](../README.md) [run](javascript:go) [in](scenes.md#layers) [web](https://x.test)';
  const markup = renderToStaticMarkup(createElement(Markdown, { page: readPage('a.md', text) }));
  expect(markup).toContain('&lt;b&gt;bold&lt;/b&gt; <code>a&lt;b</code> out run <a href="#scenes.md#layers">in</a>');
  expect(markup).toContain('<a href="https://x.test"');
});

test('a search is one step to go back to, and emptying it shows the page again', () => {
  const way = () => useHelp.getState().visits.map(({ address, query }) => query || address);
  for (const query of ['j', 'ju', 'jump']) searchHelp(query);
  openHelp('movement.md');
  expect(way()).toEqual(['README.md', 'jump', 'movement.md']);
  searchHelp('x');
  searchHelp('');
  openHelp();
  expect(way()).toEqual(['README.md', 'jump', 'movement.md']);
});
