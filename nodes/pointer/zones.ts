// A game's Drop Zones, and what each of them holds.
import { type Game, type Handle, NOBODY } from '../../runtime/index.ts';
import type { PartOf } from '../define-node.ts';
import { fixed, group, ofEvent } from '../engine-ports.ts';
import { boolean, flow, instance, number } from '../ports.ts';

export const DROP_ZONE = {
  inputs: {
    accepts: fixed(group({ needs: 'pointer/draggable', summary: 'An object or a tag.' })),
    capacity: number(1, { min: 0, summary: '0 has no limit.' }),
    snaps: boolean(true, { summary: 'What is dropped in it goes to its middle.' }),
  },
  outputs: {
    received: flow(),
    removed: flow({ summary: 'Fires when one that it holds has gone elsewhere, or is destroyed.' }),
    refused: flow({ advanced: true, summary: 'Fires for one that it does not accept, or has no room for.' }),
    item: ofEvent('other', instance()),
    count: number(0, { advanced: true, summary: 'How many it holds.' }),
  },
  /** `isOpen` says which zones the latest search could find. */
  state: { held: [] as Handle[], isOpen: false },
};

type DropZone = PartOf<typeof DROP_ZONE>;

export class Zones {
  readonly all: DropZone[] = [];

  constructor(private readonly game: Game) {}

  /** The frontmost zone at a point of an item's scene. An item may be a zone too, and then cannot go into what it holds. */
  at(item: Handle, x: number, y: number): Handle {
    const { picker, scenes, instances } = this.game;
    if (this.all.length === 0) return NOBODY;
    for (const { table, active, state } of this.all) state.isOpen.data.set(active.data.subarray(0, table.count));
    this.close(item);
    const among = this.all.map(({ table, state }) => ({ table, tagged: state.isOpen, by: 'body' as const }));
    return picker.inScene(among, scenes.sceneOf(instances.layerOf(item)), x, y);
  }

  private close(handle: Handle): void {
    const zone = this.of(handle);
    if (!zone) return;
    const row = this.game.instances.rowOf(handle);
    zone.state.isOpen.data[row] = 0;
    for (const item of zone.state.held.data[row]) this.close(item);
  }

  /** Returns whether the zone has taken the item. */
  receive(into: Handle, item: Handle): boolean {
    const zone = this.of(into);
    if (!zone) return false;
    const { config, inputs, outputs, state } = zone;
    const row = this.game.instances.rowOf(into);
    const isFull = inputs.capacity.data[row] > 0 && state.held.data[row].length >= inputs.capacity.data[row];
    if (isFull || !this.game.groups.has(config.accepts, item)) return false;
    state.held.data[row] = [...state.held.data[row], item];
    outputs.count.data[row]++;
    outputs.received.raise(row, item);
    return true;
  }

  release(from: Handle, item: Handle): void {
    const zone = this.of(from);
    const row = this.game.instances.rowOf(from);
    if (!zone?.state.held.data[row].includes(item)) return;
    zone.state.held.data[row] = zone.state.held.data[row].filter((held) => held !== item);
    zone.outputs.count.data[row]--;
    zone.outputs.removed.raise(row, item);
  }

  of(handle: Handle): DropZone | undefined {
    return this.all.find(({ table }) => table.index === this.game.instances.tableOf(handle));
  }
}
