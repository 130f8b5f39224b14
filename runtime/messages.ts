// Sends a designer's messages to the On Message nodes that listen for them, through the queue of events.
import { NONE } from './description.ts';
import type { EventOutput } from './events.ts';
import type { Game } from './game.ts';
import type { InstanceTable } from './instance-table.ts';
import type { Handle } from './instances.ts';
import type { Plain } from './world/plain-data.ts';

const MAX_WAITING_MESSAGES = 250_000;

interface Listener {
  readonly table: InstanceTable;
  readonly received: EventOutput;
}

interface Letter {
  /** The node that sends it. */
  readonly node: number;
  readonly message: number;
  readonly sender: Handle;
  readonly data: Plain;
}

export class Messages {
  private readonly listeners: (Listener[] | undefined)[] = [];

  constructor(private readonly game: Game) {}

  listen(message: number, listener: Listener): void {
    if (message !== NONE) (this.listeners[message] ??= []).push(listener);
  }

  sendTo(target: Handle, letter: Letter): void {
    for (const { table, received } of this.listenersTo(letter)) {
      const row = this.game.instances.rowIn(table.index, target);
      if (row !== NONE && !this.deliver(received, row, letter)) return;
    }
  }

  /** With NONE for the group, it goes to every instance, and to the game and the scenes. */
  broadcast(group: number, letter: Letter): void {
    for (const { table, received } of this.listenersTo(letter)) {
      const members = this.game.groups.membersIn(group, table.index);
      if (!members && group !== NONE) continue;
      for (let row = 0; row < table.count; row++) {
        if (table.id.data[row] > 0 && members?.tagged?.data[row] !== 0 && !this.deliver(received, row, letter)) return;
      }
    }
  }

  private listenersTo({ node, message }: Letter): readonly Listener[] {
    return (!this.game.budget.isStopped(node) && this.listeners[message]) || [];
  }

  private deliver(received: EventOutput, row: number, { node, sender, data }: Letter): boolean {
    const { events, budget } = this.game;
    const { waiting } = events;
    // The messages that have not filled the queue get more room, so that only the runaway is switched off.
    const hasRoom = waiting < MAX_WAITING_MESSAGES || (waiting < 2 * MAX_WAITING_MESSAGES && !received.crowdsQueue);
    if (hasRoom) received.deliver(row, sender, data);
    else budget.stop(node, `is switched off, because ${MAX_WAITING_MESSAGES} messages are waiting already.`);
    return hasRoom;
  }
}
