// The one rule for which ports may be wired together. The canvas, the node search and the checker all ask it.
import type { Port, PortType } from '../../nodes/ports.ts';
import { nameOfType } from '../project/values.ts';

const READS_AS_TEXT: readonly PortType[] = ['number', 'boolean', 'choice'];

const BRIDGES: Readonly<Record<string, string | undefined>> = {
  'number>vector': 'Put a Make Vector between them.',
  'vector>number': 'Put a Split Vector between them.',
  'number>boolean': 'Put a comparison, such as Greater Than, between them.',
  'boolean>number': 'Put a Select between them.',
  'boolean>flow': 'Put an If between them, run by an event such as On Tick.',
  'object>instance': 'Use All Instances with For Each, or Spawn one.',
};

export function hasSocket({ type, fixed, field, hidden }: Port): boolean {
  return (!fixed || type === 'layout') && !field && !hidden;
}

/** Whether the order of the wires from an output of this type matters. */
export function isOrdered(type: PortType | undefined): boolean {
  return type === 'flow' || type === 'layout';
}

/** Why the output cannot be wired to the input, or nothing if it can. */
export function whyNotConnect(output: Port, input: Port): string | undefined {
  if (!hasSocket(input)) return 'It is picked on the node and takes no wire.';
  if (output.type === 'choice' && input.type === 'choice') {
    const stray = output.options?.find((option) => !input.options?.includes(option));
    return stray === undefined ? undefined : `"${stray}" is not one of its choices.`;
  }
  if (output.type === input.type || (input.type === 'text' && READS_AS_TEXT.includes(output.type))) return undefined;
  if (output.type === 'object' && input.type === 'group') return undefined;
  if (nameOfType(output.type) === nameOfType(input.type)) return 'It needs the record of another table.';
  const bridge = BRIDGES[`${output.type}>${input.type}`];
  return `It needs ${nameOfType(input.type)}, not ${nameOfType(output.type)}.${bridge ? ` ${bridge}` : ''}`;
}
