// What help says of any node: its kind, the facts of its ports, and where it is in the reference.
import { slug } from 'github-slugger';
import { hasSocket } from '../../compiler/check/connection.ts';
import { itemTypeOf } from '../../compiler/project/values.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { familyOf } from '../../nodes/library.ts';
import type { Port, Ports, PortType } from '../../nodes/ports.ts';
import { wordFor } from '../graph/looks.ts';
import { plainWords } from './value-words.ts';

export const KINDS: Readonly<Record<NodeDefinition['kind'], string>> = {
  value: 'A value: it is computed when it is needed.',
  event: 'An event: it starts a flow.',
  action: 'An action: it runs when a flow reaches it.',
  part: 'A part: it works by being in the graph.',
};

const TYPES: Partial<Record<PortType, string>> = {
  generic: 'any',
  genericList: 'list',
  group: 'object or tag',
  layout: 'place in a panel',
};

export function addressOf({ id, title }: NodeDefinition): string {
  return `nodes/${familyOf(id)}.md#${slug(title)}`;
}

/** Those that a designer sees. */
export function listed(ports: Ports): [name: string, port: Port][] {
  return Object.entries(ports).filter(([, port]) => !port.hidden && !port.field);
}

function rangeOf({ min, max, options }: Port): string {
  if (options) return options.filter((option) => !option.startsWith('list:')).join(', ') + listsAmong(options);
  if (min !== undefined && max !== undefined) return `${min} to ${max}`;
  return min !== undefined ? `${min} or more` : max !== undefined ? `up to ${max}` : '';
}

function listsAmong(types: readonly string[]): string {
  const lists = types.filter((type) => type.startsWith('list:')).length;
  return lists === 0 ? '' : lists === types.length ? 'a list' : ', or a list';
}

/** Each is empty where the port has none. An output has neither a default nor a range, but for a choice's words. */
export function factsOf(port: Port, isInput: boolean): Record<'Type' | 'Default' | 'Unit' | 'Range' | 'Notes', string> {
  const item = itemTypeOf(port.type);
  const type = item ? `list of ${item}s` : (TYPES[port.type] ?? port.type);
  const value = port.self ? wordFor(port) : plainWords(port.type, port.default) || (port.none ?? '');
  return {
    Type: hasSocket(port) ? type : `${type}, fixed`,
    Default: isInput ? value : '',
    Unit: port.unit ?? '',
    Range: isInput || port.options ? rangeOf(port) : '',
    Notes: port.summary ?? '',
  };
}
