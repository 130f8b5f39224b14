// Small files of the formats and forms that the corpus lacks, written here from their specifications.
import { zlibSync } from 'fflate';
import { joined } from '../../bytes.ts';
import { bytesOf, png } from './importing.ts';

const word = (...values) => new Uint8Array(Int16Array.from(values).buffer);
const dword = (...values) => new Uint8Array(Uint32Array.from(values).buffer);
const zeros = (count) => new Uint8Array(count);
const name = (text) => joined([word(bytesOf(text).length), bytesOf(text)]);
const sized = (...parts) => joined([dword(joined(parts).length + 4), ...parts]);
const chunk = (type, ...parts) => sized(word(type), ...parts);

export const ase = {
  file: (width, height, depth, frames) =>
    joined([
      dword(0),
      word(0xa5e0, frames.length, width, height, depth),
      dword(1),
      word(100),
      zeros(108),
      ...frames.map((chunks) => sized(word(0xf1fa, chunks.length, 50, 0), dword(0), ...chunks)),
    ]),
  layer: (text, { flags = 1, type = 0, depth = 0, blend = 0, opacity = 255 } = {}) =>
    chunk(0x2004, word(flags, type, depth, 0, 0, blend), dword(opacity), name(text), type === 2 ? dword(0) : zeros(0)),
  cel: (layer, [x, y, width, height], pixels, lift = 0) =>
    chunk(
      0x2005,
      word(layer, x, y),
      Uint8Array.of(255),
      word(2, lift),
      zeros(5),
      word(width, height),
      zlibSync(Uint8Array.from(pixels)),
    ),
  tilemap: (layer, columns, rows, tiles) =>
    chunk(
      0x2005,
      word(layer, 0, 0),
      Uint8Array.of(255),
      word(3, 0),
      zeros(5),
      word(columns, rows, 32),
      dword(0x1fffffff, 0x80000000, 0x40000000, 0x20000000),
      zeros(10),
      zlibSync(dword(...tiles)),
    ),
  tileset(count, width, height, pixels) {
    const packed = zlibSync(Uint8Array.from(pixels));
    return chunk(
      0x2023,
      dword(0, 2, count),
      word(width, height, 1),
      zeros(14),
      name('Tiles'),
      dword(packed.length),
      packed,
    );
  },
  slice: (text, box, pivot) =>
    chunk(0x2022, dword(1, pivot ? 2 : 0, 0), name(text), dword(0, ...box, ...(pivot ?? []))),
};

const block = (type, ...parts) => joined([Uint8Array.of(type), dword(joined(parts).length), ...parts]);
const GLYPH = 'id="65" x="1" y="2" width="3" height="4" xoffset="0" yoffset="-1" xadvance="5" page="0"';

/** One font in three syntaxes. */
export const BM_FONTS = {
  text: `info face="A b" size=-8\ncommon lineHeight=9\npage id=0 file="the font.png"\nchar ${GLYPH.replaceAll('"', '')}\nkerning first=65 second=65 amount=-1`,
  xml: `<font><info size="8"/><common lineHeight="9"/><pages><page id="0" file="the font.png"/></pages><chars><char ${GLYPH}/></chars><kernings><kerning first="65" second="65" amount="-1"/></kernings></font>`,
  binary: joined([
    bytesOf('BMF\x03'),
    block(1, word(8), zeros(13)),
    block(2, word(9), zeros(13)),
    block(3, bytesOf('the font.png\0')),
    block(4, dword(65), word(1, 2, 3, 4, 0, -1, 5, 0x0f00)),
    block(5, dword(65, 65), word(-1)),
  ]),
};

export const TILES = png(32, 16, (x) => (x < 16 ? [200, 40, 40, 255] : [40, 200, 40, 255]));

/** A map of 16-pixel tiles from "tiles.png". */
export function tmx(body, { head = 'width="2" height="2"', tiles = '' } = {}) {
  return `<map tilewidth="16" tileheight="16" ${head}>
    <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>${tiles}</tileset>${body}</map>`;
}

export function csvLayer(cells, more = 'id="1" name="Ground"') {
  return `<layer ${more}><data encoding="csv">${cells}</data></layer>`;
}

export const RICH_MAP = tmx(
  `<properties><property name="gravity" type="float" value="9,5"/></properties>
  <group name="World" offsetx="4" opacity="0.5" tintcolor="#ff8000">${csvLayer('1,0,2147483650,2', 'id="1" name="Walls" offsetx="1" opacity="0.5"')}</group>
  <objectgroup id="2" name="Things">
    <object id="1" class="Door" name="North door" x="0" y="16" width="32" height="16" gid="2147483650">
      <properties><property name="opens" type="object" value="2"/><property name="key" value="red"/><property name="speed" type="int" value="3"/></properties>
    </object>
    <object id="2" class="Door" x="16" y="32" width="16" height="16" gid="1" rotation="90"/>
    <object id="3" name="Wall 1" x="0" y="0"><polygon points="0,0 30,0 30,10 10,10 10,30 0,30"/></object>
    <object id="4" x="5" y="6"><polyline points="0,0 10,0 10,10"/></object>
    <object id="5" x="1" y="1" width="20" height="10"><text color="#ff0000" halign="right">&lt;b&gt;Hi</text></object>
  </objectgroup>`,
  {
    tiles: `<tile id="1" type="Ice"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="300"/></animation></tile>
      <wangsets><wangset name="Land" type="corner"><wangcolor name="Grass"/><wangtile tileid="0" wangid="0,1,0,1,0,0,0,0"/><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>`,
  },
);

export const TILED_SPRITE = ase.file(4, 1, 32, [
  [
    ase.tileset(2, 2, 1, [0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 255, 20, 0, 0, 255]),
    ase.layer('Map', { type: 2 }),
    ase.tilemap(0, 2, 1, [1, 0x80000001]),
    ase.slice('hitbox', [1, 0, 2, 1], [1, 1]),
    ase.slice('hand', [3, 0, 1, 1]),
  ],
]);
