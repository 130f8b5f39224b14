// Reads text, JSON and XML as other programs write them.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { checkSyntax } from '../project/json.ts';
import { refuse } from './job.ts';

/** UTF-8, or UTF-16 with its mark. Anything else is taken to come from Windows in the West. */
export function textOf(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe || mark === 0xfeff)
    return new TextDecoder(mark === 0xfffe ? 'utf-16le' : 'utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (/^\s*[[{]/.test(text) && !/[\]}]\s*$/.test(text.slice(-64))) refuse('it is cut short');
    checkSyntax(text);
    return refuse('it is not JSON');
  }
}

/** The root element. No entity that the file declares is expanded, and no other file is fetched. */
export function xmlOf(text: string): XmlElement {
  const [, root] = /<([a-z][\w:.-]*)/i.exec(text.slice(0, 4096).replace(/<!--.*?-->/gs, '')) ?? [];
  // A large file takes many seconds to parse.
  if (text.length > 1e6 && root && !text.slice(-4096).includes(`</${root}`)) refuse('it is cut short');
  try {
    return parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root ?? refuse('it is not XML');
  } catch (error) {
    if (error instanceof RangeError) refuse('it is nested too deep');
    if (!(error instanceof XmlError)) throw error;
    const what = error.message.replace(/ \(line .*/s, '').replace(/^./, (letter) => letter.toLowerCase());
    return refuse(
      `line ${error.line}, column ${error.column} is not XML, or it is cut short there (${what.slice(0, 80)})`,
    );
  }
}

export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

/** Text that is no number stays text, so that it is refused as such. Some exporters write a decimal comma. */
export function asNumber(value: unknown): unknown {
  if (typeof value !== 'string' || value.trim() === '') return value;
  const number = Number(value.replace(',', '.')) + 0;
  return Number.isNaN(number) ? value : number;
}

export function asBoolean(value: unknown): unknown {
  const word = typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : '';
  return ['1', 'true'].includes(word) ? true : ['0', 'false'].includes(word) ? false : value;
}
