// A fault in a script, with its line.
import type { Node } from 'acorn';

export interface ScriptNote {
  readonly line: number;
  readonly message: string;
}

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}

export class ScriptError extends Error {
  readonly line: number;

  constructor(at: Node | number, message: string) {
    super(message);
    this.line = typeof at === 'number' ? at : lineOf(at);
  }
}
