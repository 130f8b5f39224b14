// Carries lines between the frames of an online preview, all of whose rooms are in the first frame.
import type { Caller, Line, Refusal, Transport, Wish } from '../../net/transport.ts';

type Passed = { readonly id: number } & (
  | { readonly kind: 'dial'; readonly wish: Wish; readonly edition: string }
  | { readonly kind: 'opened'; readonly code: string }
  | { readonly kind: 'bytes'; readonly bytes: Uint8Array }
  | { readonly kind: 'close'; readonly why?: Refusal }
);

export class PortTransport implements Transport {
  private readonly callers = new Map<number, Caller>();
  private lastId = 0;

  constructor(private readonly port: MessagePort) {
    port.onmessage = ({ data }: MessageEvent<Passed>) => {
      const caller = this.callers.get(data.id);
      if (data.kind === 'opened') caller?.opened(data.code);
      if (data.kind === 'bytes') caller?.hear(data.bytes);
      if (data.kind === 'close' && this.callers.delete(data.id)) caller?.closed(data.why);
    };
  }

  dial(wish: Wish, edition: string, caller: Caller): Line {
    const id = ++this.lastId;
    const pass = (passed: Passed): void => this.port.postMessage(passed);
    this.callers.set(id, caller);
    pass({ id, kind: 'dial', wish, edition });
    return {
      send: (bytes) => pass({ id, kind: 'bytes', bytes }),
      close: () => this.callers.delete(id) && pass({ id, kind: 'close' }),
    };
  }
}

/** The first frame's end. The frames get each build at their own time, so a call for another waits until this one has it. */
export class Switchboard {
  private waiting: { readonly edition: string; readonly put: () => void }[] = [];

  constructor(private readonly server: () => (Transport & { readonly edition: { readonly id: string } }) | undefined) {}

  serve(port: MessagePort): void {
    const lines = new Map<number, Line | undefined>();
    const pass = (passed: Passed): void => port.postMessage(passed);
    const callerOf = (id: number): Caller => ({
      opened: (code) => pass({ id, kind: 'opened', code }),
      hear: (bytes) => pass({ id, kind: 'bytes', bytes }),
      closed: (why) => lines.delete(id) && pass({ id, kind: 'close', why }),
    });
    port.onmessage = ({ data }: MessageEvent<Passed>) => {
      const { id } = data;
      if (data.kind === 'bytes') lines.get(id)?.send(data.bytes);
      if (data.kind === 'close') {
        lines.get(id)?.close();
        lines.delete(id);
      }
      if (data.kind !== 'dial') return;
      lines.set(id, undefined);
      const put = (): unknown =>
        lines.has(id) && lines.set(id, this.server()?.dial(data.wish, data.edition, callerOf(id)));
      this.waiting.push({ edition: data.edition, put });
      this.putThrough();
    };
  }

  /** Call when the server has another build. */
  putThrough(): void {
    const id = this.server()?.edition.id;
    const due = this.waiting.filter(({ edition }) => edition === id);
    this.waiting = this.waiting.filter((call) => !due.includes(call));
    for (const { put } of due) put();
  }
}
