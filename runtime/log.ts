// The game's log. A fault is reported once and names its node; the game goes on.
import { NONE, type SceneDescription } from './description.ts';
import type { LogMessage, Outbox, ScriptPlace, Stamped } from './outbox.ts';

/** From the least to the most important. */
export const LOG_LEVELS = ['debug', 'info', 'warning', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export class Log {
  /** Every distinct fault so far. */
  readonly faults = new Set<string>();
  private readonly blamed = new Set<number>();

  constructor(
    private readonly outbox: Outbox,
    private readonly description: Pick<SceneDescription, 'nodes' | 'log'>,
  ) {}

  /** Writes a line, unless the project leaves out its level or its channel. */
  write(level: LogLevel, channel: string, node: number, text: string): void {
    const { level: least, muted } = this.description.log;
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(least) || muted.includes(channel)) return;
    this.outbox.send({ kind: 'log', level, channel, text, node });
  }

  /** `what` continues a sentence that begins with the node's name, if there is a node. */
  fault(node: number, what: string, place?: ScriptPlace): void {
    if (this.blamed.has(node)) return;
    const where = place ? ` (${place.file.replace(/.*\//, '')}, line ${place.line})` : '';
    const text = node === NONE ? what : `${this.description.nodes[node].label} ${what}${where}`;
    if (this.faults.has(text)) return;
    if (node !== NONE) this.blamed.add(node);
    this.faults.add(text);
    this.outbox.send({ kind: 'log', level: 'error', channel: '', text, node, ...(place && { place }) });
  }
}

/** "warning [enemies] Too many". A plain line is only its text. */
export function formatLine({ level, channel, text }: Pick<LogMessage, 'level' | 'channel' | 'text'>): string {
  return `${level === 'info' ? '' : `${level}: `}${channel && `[${channel}] `}${text}`;
}

/** A line as a log file holds it, after its tick. */
export function formatStamped(line: Omit<Stamped<LogMessage>, 'kind' | 'node'>): string {
  return `${String(line.tick).padStart(6)} ${formatLine(line)}`;
}

/** What to tell a person about something that was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
