// Puts Tiled's XML into the shapes of its JSON, so that one reader serves both.
import type { XmlElement } from '@rgrove/parse-xml';
import { refuse, type SourceFile } from '../../job.ts';
import { childrenOf, isXml, jsonOf, textOf, xmlOf } from '../../reading.ts';

type Fields = Record<string, unknown>;

/** Of groups, and of properties within properties. */
export const MAX_NESTING = 32;
const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

function propertyOf(element: XmlElement, depth: number): Fields {
  const { type, value } = element.attributes;
  if (depth > MAX_NESTING) refuse('its properties are nested too deep');
  const inner = (parent: XmlElement | undefined, name: string): Fields[] =>
    childrenOf(parent, name).map((one) => propertyOf(one, depth + 1));
  if (type === 'class')
    return { ...element.attributes, value: inner(childrenOf(element, 'properties')[0], 'property') };
  return { ...element.attributes, value: type === 'list' ? inner(element, 'item') : (value ?? element.text) };
}

function pointsOf({ attributes: { points = '' } }: XmlElement): Fields[] {
  return points
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const numbers = pair.split(',');
      // With decimal commas, a point has four parts.
      return numbers.length === 4
        ? { x: numbers.slice(0, 2).join('.'), y: numbers.slice(2).join('.') }
        : { x: numbers[0], y: numbers[1] };
    });
}

function cellsOf(element: XmlElement, encoding: string | undefined): string | string[] {
  return encoding ? element.text : childrenOf(element, 'tile').map(({ attributes }) => attributes.gid ?? '0');
}

function dataOf(element: XmlElement): Fields {
  const { encoding, compression } = element.attributes;
  const chunks = childrenOf(element, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk, encoding) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(element, encoding) }) };
}

function imageOf(element: XmlElement): Fields {
  const { source, width, height, trans } = element.attributes;
  return {
    image: source,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
    imagedata: childrenOf(element, 'data').at(0)?.text,
  };
}

/** Elements that are items of a list, by the name of that list. */
const LISTS: Readonly<Record<string, string>> = {
  tileset: 'tilesets',
  tile: 'tiles',
  object: 'objects',
  wangcolor: 'colors',
  wangtile: 'wangtiles',
};
/** Elements that hold a list, by the name of that list. */
const HOLDERS: Readonly<Record<string, string>> = { wangsets: 'wangsets', terraintypes: 'terrains' };

export function fromXml(element: XmlElement, depth = 0): Fields {
  if (depth > MAX_NESTING + 8) refuse('it is nested too deep');
  const fields = new Map<string, unknown>(Object.entries(element.attributes));
  const push = (list: string, item: Fields): void => {
    if (!Array.isArray(fields.get(list))) fields.set(list, []);
    (fields.get(list) as Fields[]).push(item);
  };
  const { terrain, wangid } = element.attributes;
  if (terrain !== undefined)
    fields.set(
      'terrain',
      terrain.split(',').map((corner) => corner || -1),
    );
  if (wangid !== undefined) fields.set('wangid', wangid.startsWith('0x') ? [] : wangid.split(','));
  for (const child of childrenOf(element)) {
    const { name } = child;
    const inner = (one = child): Fields => fromXml(one, depth + 1);
    if (name === 'properties')
      fields.set(
        name,
        childrenOf(child, 'property').map((one) => propertyOf(one, 0)),
      );
    else if (name === 'data' || name === 'image')
      for (const entry of Object.entries((name === 'data' ? dataOf : imageOf)(child))) fields.set(...entry);
    else if (name === 'polygon' || name === 'polyline') fields.set(name, pointsOf(child));
    else if (name === 'point' || name === 'ellipse' || name === 'capsule') fields.set(name, true);
    else if (name === 'text') fields.set(name, { ...child.attributes, text: child.text });
    else if (element.name === 'template' || element.name === 'tile')
      fields.set(name, name === 'animation' ? childrenOf(child).map(inner) : inner());
    else if (Object.hasOwn(LAYER_TYPES, name)) push('layers', { ...inner(), type: LAYER_TYPES[name] });
    else if (Object.hasOwn(LISTS, name)) push(LISTS[name], inner());
    else if (Object.hasOwn(HOLDERS, name)) fields.set(HOLDERS[name], childrenOf(child).map(inner));
    else fields.set(name, inner());
  }
  return Object.fromEntries(fields);
}

/** A map, a tileset or a template, in either syntax. */
export function documentOf({ bytes }: SourceFile): unknown {
  const text = textOf(bytes);
  return isXml(text) ? fromXml(xmlOf(text)) : jsonOf(text);
}
