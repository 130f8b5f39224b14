// One line into a room, and the checks on all that comes by it.
import { Malformed, sizeAsJson } from './bytes.ts';
import { Allowance, MAX_MESSAGE, messageRate, REPAIRS, SAYING, TYPED_BYTES } from './limits.ts';
import type { Protocol, ToRoom } from './protocol.ts';
import type { Line, Refusal } from './transport.ts';

export class Guest {
  /** The player that it is, once it has said hello. */
  player = 0;
  private readonly allowances: Record<'messages' | 'saying' | 'typing' | 'repairs', Allowance>;

  /** `heardAt` is in the room's waking time. */
  constructor(
    readonly line: Line,
    public heardAt: number,
    tickRate: number,
    now: number,
  ) {
    this.allowances = {
      messages: new Allowance(messageRate(tickRate), now),
      saying: new Allowance(SAYING.server, now),
      typing: new Allowance(TYPED_BYTES.server, now),
      repairs: new Allowance(REPAIRS.server, now),
    };
  }

  /** The message, or why its sender must go. */
  read(bytes: Uint8Array, protocol: Protocol, now: number): ToRoom | Refusal {
    const { messages, saying, typing, repairs } = this.allowances;
    if (bytes.length > MAX_MESSAGE) return 'oversized';
    if (!messages.take(now)) return 'hasty';
    try {
      const message = protocol.readToRoom(bytes);
      if ((message.kind === 'hello') !== (this.player === 0)) return 'malformed';
      const { said, text } = message.kind === 'input' ? message.hand : {};
      if (message.kind === 'repair' && !repairs.take(now)) return 'hasty';
      if (text !== undefined && !typing.take(now, sizeAsJson(text))) return 'hasty';
      return said && !saying.take(now) ? 'hasty' : message;
    } catch (error) {
      if (error instanceof Malformed) return 'malformed';
      throw error;
    }
  }
}
