// Reads a BMFont in its text, XML, binary or JSON syntax into one shape.
import * as z from 'zod';
import { validate } from '../../project/json.ts';
import { MAX_SCENE_SIZE } from '../../project/schema-terms.ts';
import { ByteReader } from '../byte-reader.ts';
import { refuse } from '../job.ts';
import { childrenOf, isXml, jsonOf, textOf, xmlOf } from '../reading.ts';
import { listOf, number, whole } from '../terms.ts';

const length = whole(0, MAX_SCENE_SIZE);
const glyph = z.object({
  id: whole(-1, 2 ** 32),
  x: length,
  y: length,
  width: length,
  height: length,
  xoffset: number.default(0),
  yoffset: number.default(0),
  xadvance: number,
  page: whole(0).default(0),
});

const font = z.object({
  info: z.object({ size: number.default(0) }).prefault({}),
  common: z.object({ lineHeight: number.pipe(z.number().positive()), packed: whole(0).default(0) }),
  pages: z.array(z.union([z.string(), z.object({ file: z.string() }).transform(({ file }) => file)])).min(1),
  chars: z.array(glyph).min(1),
  kernings: listOf(z.object({ first: whole(-1, 2 ** 32), second: whole(-1, 2 ** 32), amount: number })),
  distanceField: z.unknown().optional(),
});

type BmFont = z.output<typeof font> & { syntax: string };
type Line = readonly [tag: string, values: Readonly<Record<string, unknown>>];

function textLines(text: string): Line[] {
  return text.split(/[\r\n]+/).map((line) => {
    const pairs = Array.from(line.matchAll(/(?<=\s)(\w+)=(?:"([^"]*)"(?=\s|$)|(\S*))/g), ([, key, quoted, bare]) => [
      key,
      quoted ?? bare,
    ]);
    return [/^\s*(\w*)/.exec(line)?.[1] ?? '', Object.fromEntries(pairs) as Line[1]];
  });
}

function xmlLines(text: string): Line[] {
  // Some programs write each letter beside its number, and do not escape it.
  const elements = childrenOf(xmlOf(text.replace(/ letter="("|[^"]*)"/g, ''))).flatMap((element) => [
    element,
    ...childrenOf(element),
  ]);
  return elements.map(({ name, attributes }) => [name, attributes]);
}

function binaryLines(bytes: Uint8Array): Line[] {
  const reader = new ByteReader(bytes);
  const lines: Line[] = [];
  if (reader.take(4)[3] !== 3) refuse('it is a binary BMFont of a version other than 3');
  while (reader.left > 0) {
    const type = reader.byte();
    const block = new ByteReader(reader.take(reader.dword()));
    if (type === 1) lines.push(['info', { size: block.short() }]);
    if (type === 2) lines.push(['common', { lineHeight: block.word(), packed: block.bytes[10] >> 7 }]);
    if (type === 3) for (const file of block.text(block.left).split('\0').slice(0, -1)) lines.push(['page', { file }]);
    while (type === 4 && block.left > 0) {
      const box = { id: block.dword(), x: block.word(), y: block.word(), width: block.word(), height: block.word() };
      lines.push([
        'char',
        { ...box, xoffset: block.short(), yoffset: block.short(), xadvance: block.short(), page: block.word() & 255 },
      ]);
    }
    while (type === 5 && block.left > 0)
      lines.push(['kerning', { first: block.dword(), second: block.dword(), amount: block.short() }]);
  }
  return lines;
}

export function readBmFont(bytes: Uint8Array): BmFont {
  const isBinary = textOf(bytes.subarray(0, 3)) === 'BMF';
  const text = isBinary ? '' : textOf(bytes);
  if (/^\s*\{/.test(text)) return { ...validate(jsonOf(text), font), syntax: 'json' };
  const lines = isBinary ? binaryLines(bytes) : isXml(text) ? xmlLines(text) : textLines(text);
  const all = (tag: string): Line[1][] => lines.flatMap(([name, values]) => (name === tag ? [values] : []));
  const [chars, kernings, [info], [common], [distanceField]] = [
    'char',
    'kerning',
    'info',
    'common',
    'distanceField',
  ].map(all);
  if (!common) refuse('it is not a BMFont');
  // Some programs count one character fewer than they write, so only too few are a fault.
  if (
    chars.length < Number(all('chars').at(0)?.count) - 1 ||
    kernings.length < Number(all('kernings').at(0)?.count) - 1
  )
    refuse('it is cut short');
  const pages = all('page').sort((a, b) => Number(a.id) - Number(b.id));
  return {
    ...validate({ info, common, pages, chars, kernings, distanceField }, font),
    syntax: isBinary ? 'binary' : isXml(text) ? 'xml' : 'text',
  };
}
