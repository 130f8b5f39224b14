// Tells what a file is, from its contents before its name, and hands it to its importer.
import { fontFormat, soundFormat } from '../assets/measure.ts';
import { InputError } from '../input-error.ts';
import { isRecord } from '../plain-data.ts';
import { isAseprite } from './aseprite/aseprite-file.ts';
import { importAseprite } from './aseprite/aseprite.ts';
import { importBitmapFont } from './fonts/bitmap-fonts.ts';
import { importFont } from './fonts/outline-fonts.ts';
import { IMAGE_EXTENSIONS } from './images/pictures.ts';
import { importImage } from './images/plain-images.ts';
import { type Facts, type Job, refuse, type SourceFile } from './job.ts';
import { importLdtk } from './maps/ldtk/ldtk.ts';
import { fromXml } from './maps/tiled/from-xml.ts';
import { importTiledMap, importTiledTileset } from './maps/tiled/tiled.ts';
import { isXml, jsonOf, textOf, xmlOf } from './reading.ts';
import { importJsonAtlas } from './sheets/json-atlas.ts';
import { importXmlAtlas } from './sheets/xml-atlas.ts';
import { importSound } from './sounds.ts';
import { extensionOf } from './sources.ts';
import { importTable } from './tables/tables.ts';

/** The file is sound for all that is known, but is not one to import by itself. */
export class NotImportable extends InputError {}

const SOUND_EXTENSIONS = ['wav', 'ogg', 'oga', 'opus', 'mp3', 'flac', 'm4a'];
const FONT_EXTENSIONS = ['ttf', 'otf', 'woff', 'woff2'];
const TABLE_EXTENSIONS = ['csv', 'tsv'];

/** In the order in which a batch takes them: files that name others come before those that they may name. */
export const EXTENSIONS: readonly (readonly string[])[] = [
  ['tmx', 'tmj', 'ldtk'],
  ['json', 'xml', 'fnt'],
  ['tsx', 'tsj'],
  [...IMAGE_EXTENSIONS, 'ase', 'aseprite', ...SOUND_EXTENSIONS, ...FONT_EXTENSIONS, ...TABLE_EXTENSIONS],
  ['tx', 'tj', 'ldtkl'],
];

const IMAGE_MARK = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s;
const UNKNOWN = 'it is not a map, a sheet, an image, a sound, a font or a table in a format that Wirecade reads';

function unknown(why = UNKNOWN): never {
  throw new NotImportable(why);
}

/** Among other files, a broken one whose name does not say what it is may be any program's. */
function parsed<T>({ path }: SourceFile, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof InputError && ['json', 'xml'].includes(extensionOf(path))
      ? new NotImportable(error.message)
      : error;
  }
}

function importXml(job: Job, file: SourceFile, text: string): Promise<Facts> {
  const root = parsed(file, () => xmlOf(text));
  if (root.name === 'map') return importTiledMap(job, file.path, fromXml(root));
  if (root.name === 'tileset') return importTiledTileset(job, file.path, fromXml(root));
  if (root.name === 'TextureAtlas') return importXmlAtlas(job, file.path, root);
  if (root.name === 'font') return importBitmapFont(job, file);
  if (root.name === 'svg') return importImage(job, file);
  return unknown(root.name === 'template' ? 'it is a Tiled template. Import a map that uses it' : UNKNOWN);
}

function importJson(job: Job, file: SourceFile, text: string): Promise<Facts> {
  const json = parsed(file, () => jsonOf(text));
  const has = (...keys: string[]): boolean => isRecord(json) && keys.some((key) => Object.hasOwn(json, key));
  if (has('defs', 'jsonVersion')) return importLdtk(job, file.path, json);
  if (has('layerInstances')) unknown('it is one level of an LDtk project. Import the .ldtk file');
  if (has('layers') && has('tilewidth', 'tilesets')) return importTiledMap(job, file.path, json);
  if (has('tilewidth')) return importTiledTileset(job, file.path, json);
  if (has('frames', 'textures')) return importJsonAtlas(job, file.path, json);
  if (has('chars') && has('common')) return importBitmapFont(job, file);
  if (has('maps', 'patterns')) unknown('it is a Tiled world. Import its maps');
  return unknown(has('object') ? 'it is a Tiled template. Import a map that uses it' : UNKNOWN);
}

/** Throws an `InputError` that goes on from "… was not imported: ". */
export async function importFile(job: Job): Promise<Facts> {
  const file = await job.open(job.path);
  const { bytes } = file;
  const extension = extensionOf(job.path);
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  if (TABLE_EXTENSIONS.includes(extension)) return importTable(job, file);
  if (IMAGE_MARK.test(head)) return importImage(job, file);
  if (job.options.grid && extension !== 'svg') job.warn('A grid is only for a plain image, so it was not used.');
  const [sound, font] = [soundFormat(bytes), fontFormat(bytes)];
  if (sound) return importSound(job, file, sound);
  if (font) return importFont(job, file, font);
  if (isAseprite(bytes) || extension.startsWith('ase')) return importAseprite(job, file);
  const start = textOf(bytes.subarray(0, 1024)).replace(/^ï»¿/, '');
  if (extension === 'fnt' || /^(BMF\W|\s*info face=)/.test(start)) return importBitmapFont(job, file);
  if (isXml(start)) return importXml(job, file, textOf(bytes));
  if (/^\s*[[{]/.test(start)) return importJson(job, file, textOf(bytes));
  if (IMAGE_EXTENSIONS.includes(extension)) return importImage(job, file);
  if (SOUND_EXTENSIONS.includes(extension)) refuse('it is not a whole WAV, Ogg, MP3, FLAC or M4A sound');
  if (FONT_EXTENSIONS.includes(extension)) refuse('it is not a whole TTF, OTF, WOFF or WOFF2 font');
  return unknown();
}
