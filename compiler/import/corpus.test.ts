import { describe, expect, test } from 'vitest';
import { compile } from '../compile.ts';
import { filesOf } from '../project/files.ts';
import { changesBetween } from '../project/storage.ts';
import { bring, bytesOf, CASES, CORPUS, filesOfCase } from './testing/importing.ts';

const isText = (path) => /\.(tm[xj]|ts[xj]|tx|json|xml|ldtkl?|fnt|svg)$/.test(path);

function expectFacts(facts, expected) {
  const { duration, durationApprox, ...exact } = expected;
  expect(facts).toMatchObject(exact);
  if (duration) expect(facts.duration).toBeCloseTo(duration, 5);
  if (durationApprox) expect(Math.abs(facts.durationApprox - durationApprox)).toBeLessThan(0.1);
}

describe.skipIf(!CORPUS)('the corpus', () => {
  test.each(CASES)('$format/$case gives its facts, compiles, and changes nothing the second time', async (one) => {
    const [files, options] = [filesOfCase(one), { entry: one.entry, grid: one.cell }];
    const { facts, project, message } = await bring(files, options);
    expect(message).toBeUndefined();
    expectFacts(facts, one.expect);
    expect(project.damaged).toEqual({});
    expect(compile(project).problems).toEqual([]);
    const again = await bring(files, { ...options, into: project });
    expect([...changesBetween(filesOf(project), filesOf(again.project)).keys()]).toEqual([]);
  });

  test.each(CASES)('$format/$case gives the same with marks, CRLF, capitals and paths from Windows', async (one) => {
    const roughen = (bytes) => {
      const text = new TextDecoder().decode(bytes).replace(/\r?\n/g, '\r\n');
      const slash = /^\s*\{/.test(text) ? '\\\\' : '\\';
      const far = (path) => `C:/Users/Zoë/My Game/${path.replace(/\\/g, '')}`.replaceAll('/', slash);
      return bytesOf(
        `\ufeff${text.replace(/((?:source|file)="|"(?:image|relPath|source)": ?")([^"]+)/g, (_, start, path) => start + far(path))}`,
      );
    };
    const rename = (path) => `Mes créations/${path.replace(/\.\w+$/, (end) => end.toUpperCase())}`;
    const files = Object.entries(filesOfCase(one)).map(([path, bytes]) => [
      rename(path),
      isText(path) ? roughen(bytes) : bytes,
    ]);
    const { facts, message } = await bring(Object.fromEntries(files), { entry: rename(one.entry), grid: one.cell });
    expect(message).toBeUndefined();
    expectFacts(facts, one.expect);
  });

  test.each(CASES)('$format/$case is refused if it is cut short', async (one) => {
    const files = filesOfCase(one);
    const half = files[one.entry].subarray(0, files[one.entry].length * 0.6);
    const { message, isUnchanged } = await bring({ ...files, [one.entry]: half }, { entry: one.entry });
    expect(message).toContain(`${one.entry.split('/').at(-1)} was not imported: `);
    expect(isUnchanged).toBe(true);
  });

  test('a map asks for all the files that it lacks by name', async () => {
    const one = CASES.find((each) => each.case === 'city-four-tilesets');
    const { missing, isUnchanged } = await bring({ [one.entry]: filesOfCase(one)[one.entry] });
    expect(missing).toEqual(
      expect.arrayContaining(['tilemap_packed.png', 'abstractTile_11.png', 'external-collection.tsx']),
    );
    expect(isUnchanged).toBe(true);
  });
});
