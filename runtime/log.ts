// The game's log. A fault is reported once and names its node; the game goes on.
import { NONE, type NodeDescription } from './description.ts';
import type { Outbox } from './outbox.ts';

export class Log {
  /** Every distinct fault so far. */
  readonly faults = new Set<string>();
  private readonly blamed = new Set<number>();

  constructor(
    private readonly outbox: Outbox,
    private readonly nodes: readonly NodeDescription[],
  ) {}

  info(node: number, text: string): void {
    this.outbox.send({ kind: 'log', level: 'info', text, node });
  }

  /** `what` continues a sentence that begins with the node's name, if there is a node. */
  fault(node: number, what: string): void {
    const text = node === NONE ? what : `${this.nodes[node].label} ${what}`;
    if (this.blamed.has(node) || this.faults.has(text)) return;
    if (node !== NONE) this.blamed.add(node);
    this.faults.add(text);
    this.outbox.send({ kind: 'log', level: 'error', text, node });
  }
}

/** What to tell a person about something that was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
