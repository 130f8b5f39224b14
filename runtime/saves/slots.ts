// Quick saves in named slots. They are in the world, so loading one is as repeatable as any other tick.
import { NONE } from '../description.ts';
import type { EventOutput } from '../events.ts';
import type { Game } from '../game.ts';
import type { InstanceTable } from '../instance-table.ts';
import { reasonOf } from '../log.ts';
import { Table } from '../world/table.ts';
import { migrate } from './migrate.ts';
import { formatSave, parseSave } from './save.ts';

const MAX_SLOTS = 100;

interface Watcher {
  readonly table: InstanceTable;
  readonly loaded: EventOutput;
  readonly failed: EventOutput;
}

export class Slots {
  /** The slots that were loaded before this game had written them, which a replay of it must therefore hold. */
  readonly inherited = new Set<string>();
  private readonly table = new Table();
  private readonly name = this.table.dataColumn<string>('name', '');
  private readonly text = this.table.dataColumn<string>('text', '');
  private readonly watchers: Watcher[] = [];
  private readonly written = new Set<string>();
  /** What is to be done at the end of this tick, when the world is whole. `node` is the one that asked. */
  private readonly saving = new Set<string>();
  private loading?: [slot: string, node: number];

  constructor(
    private readonly game: Game,
    slots: Readonly<Record<string, string>>,
  ) {
    game.world.addLasting('saves', this.table);
    for (const name of Object.keys(slots).sort()) this.put(name, slots[name]);
  }

  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  has(slot: string): boolean {
    return this.name.data.includes(slot) || this.saving.has(slot);
  }

  save(slot: string, node: number): void {
    if (this.has(slot) || this.table.count + this.saving.size < MAX_SLOTS) this.saving.add(slot);
    else this.game.log.fault(node, `cannot save, because there are ${MAX_SLOTS} slots already.`);
  }

  load(slot: string, node: number): void {
    this.loading = [slot, node];
  }

  remove(slot: string): void {
    const row = this.name.data.indexOf(slot);
    this.saving.delete(slot);
    if (row === NONE) return;
    this.table.copyRow(this.table.count - 1, row);
    this.table.truncate(this.table.count - 1);
    this.game.outbox.send({ kind: 'slot', name: slot });
  }

  /** Call at the end of a tick. */
  carryOut(): void {
    if (this.saving.size > 0) {
      const text = formatSave(this.game, false);
      for (const name of this.saving) {
        this.put(name, text);
        this.written.add(name);
        this.game.outbox.send({ kind: 'slot', name, text });
      }
      this.saving.clear();
    }
    if (!this.loading) return;
    const [slot, node] = this.loading;
    this.loading = undefined;
    const outcome = this.tryToLoad(slot, node) ? 'loaded' : 'failed';
    for (const watcher of this.watchers)
      for (let row = 0; row < watcher.table.count; row++) watcher[outcome].raise(row);
  }

  private put(name: string, text: string): void {
    const row = this.name.data.includes(name) ? this.name.data.indexOf(name) : this.table.add();
    this.name.data[row] = name;
    this.text.data[row] = text;
  }

  private tryToLoad(slot: string, node: number): boolean {
    const { log, world } = this.game;
    const before = world.snapshot();
    if (!this.written.has(slot)) this.inherited.add(slot);
    try {
      const notes = migrate(this.game, parseSave(this.text.data[this.name.data.indexOf(slot)] ?? ''), false);
      for (const note of notes) log.write('warning', '', node, note);
      return true;
    } catch (error) {
      world.restore(before);
      log.write('error', '', node, `The slot "${slot}" cannot be loaded: ${reasonOf(error)}.`);
      return false;
    }
  }
}
