// The samples of the manual work as they are printed.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { scratch, wirecade, writeFiles } from './testing/command.ts';

const page = (name) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8');

test('the whole project in project-files.md has no problem, and its hero lands once', () => {
  const files = Array.from(page('project-files').matchAll(/^`(\S+)`:\n\n```json\n(.*?)^```/gms), ([, path, text]) => [
    path,
    text,
  ]);
  expect(files).toHaveLength(4);
  const folder = writeFiles(scratch(onTestFinished), files);
  expect(wirecade('check', folder, '--json').json).toEqual({ problems: [] });
  expect(wirecade('run', folder, '--ticks', '120', '--json').json).toMatchObject({
    state: 'Playing',
    scene: 'level',
    objects: { hero: 1 },
    variables: { score: 1 },
  });
});
