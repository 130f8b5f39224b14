// The transport that crosses the network, to the rooms of `wirecade serve`.
import { Client, type Room } from 'colyseus.js';
import { BYTES, ROOM_NAME } from '../../net/channel.ts';
import { type Caller, isRefusal, type Line, type Refusal, type Transport, type Wish } from '../../net/transport.ts';

/** The code with which a WebSocket is closed for too large a message. */
const TOO_LARGE = 1009;

/** Colyseus tells these apart only in words. */
function refusalOf(error: unknown): Refusal {
  const words = error instanceof Error ? error.message : '';
  if (isRefusal(words)) return words;
  if (/is locked|already full/.test(words)) return 'full';
  return /^room .* not found|is not available/.test(words) ? 'unknown' : 'unreachable';
}

export class NetworkTransport implements Transport {
  constructor(private readonly address: string) {}

  dial(wish: Wish, edition: string, caller: Caller): Line {
    let room: Room | undefined;
    let isOver = false;
    const end = (why?: Refusal): void => {
      if (!isOver) caller.closed(why);
      isOver = true;
    };
    this.find(wish, edition).then(
      (found) => {
        room = found;
        found.onMessage(BYTES, (bytes: Uint8Array) => !isOver && caller.hear(bytes));
        found.onLeave((code, reason) => end(code === TOO_LARGE ? 'oversized' : isRefusal(reason) ? reason : undefined));
        if (isOver) found.connection.close();
        else caller.opened(found.roomId);
      },
      (error: unknown) => end(refusalOf(error)),
    );
    return {
      send: (bytes) => room?.connection.isOpen && room.sendBytes(BYTES, bytes),
      close() {
        isOver = true;
        room?.connection.close();
      },
    };
  }

  private async find(wish: Wish, edition: string): Promise<Room> {
    const client = new Client(this.address);
    if (wish.how === 'join') return client.joinById(wish.code, { edition });
    return wish.how === 'host'
      ? client.create(ROOM_NAME, { edition, isHosted: true })
      : client.joinOrCreate(ROOM_NAME, { edition });
  }
}
