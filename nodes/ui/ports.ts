// The ports that the UI nodes have in common.
import { anchor } from '../drawn-ports.ts';
import { boolean, flow, type Port, type Ports, vector } from '../ports.ts';
import { MAX_ITEMS } from './cells.ts';

export const UI = { kind: 'part', shownBy: 'ui', lastsThroughPause: true } as const;

/** Code sees the node of the panel that it is wired into and its place there, or an empty list. */
export const IN: Port<'layout', number[]> & { readonly fixed: true } = {
  type: 'layout',
  fixed: true,
  default: null,
  summary: 'Wire the items of a Panel or a Menu here to put it in that.',
};

export const ITEMS: Port<'layout', number> = {
  type: 'layout',
  fixed: true,
  summary: 'Wire this to each widget that goes in it. They are laid out in the order of the wires.',
};

export const PLACE = {
  anchor: { ...anchor, advanced: true, summary: `Unless it is in a panel. ${anchor.summary}` },
  offset: vector(0, 0, { unit: 'px', advanced: true, scales: 'place' }),
};

export const BOX = {
  ...PLACE,
  size: vector(0, 0, {
    unit: 'px',
    advanced: true,
    scales: 'size',
    summary: 'With 0 it goes by the UI Style, and fills its panel.',
  }),
};

export const CONTROL = {
  ...BOX,
  available: boolean(true, { advanced: true, summary: 'While this is off, it is greyed and cannot be used.' }),
};

/** A flow output for each text of a list, named by `prefix` and its place from 1. */
export function branchesFor(input: string, prefix: string): { input: string; ports: (texts: string[]) => Ports } {
  const ports = (texts: string[]): Ports =>
    Object.fromEntries(
      texts.slice(0, MAX_ITEMS).map((label, n) => [`${prefix}${n + 1}`, { ...flow(), label: label || '""' }]),
    );
  return { input, ports };
}
