// Joins the parts that deal and take harm, which may be in different objects and know nothing of each other.
import {
  type Column,
  type EventOutput,
  type Game,
  type Handle,
  Impact,
  type InstanceTable,
  NONE,
} from '../../runtime/index.ts';
import { setTo } from './tally.ts';

interface Living {
  readonly table: InstanceTable;
  readonly config: { readonly shownIn: string };
  readonly active: Column;
  readonly inputs: Readonly<Record<'max' | 'safeTime' | 'destroyAtDeath', Column>>;
  readonly outputs: Readonly<
    Record<'current' | 'fraction' | 'safe', Column> & Record<'hurt' | 'healed' | 'died', EventOutput>
  >;
  readonly state: { readonly safeFor: Column };
}

/** What one object has. */
export interface Constitution {
  health?: Living;
  /** Hears of each blow that does harm. */
  knock?: (row: number, blow: Impact) => void;
  /** Returns whether the instance will be brought back, and so must not be destroyed. */
  revive?: (row: number) => boolean;
  /** Ends a knockback. */
  steady?: (row: number) => void;
  /** Where each instance comes back, and the checkpoint that said so. */
  home?: Readonly<Record<'x' | 'y' | 'angle' | 'checkpoint', Column>>;
}

export class Vitals {
  private readonly byTable: Constitution[] = [];
  private readonly gain = new Impact();

  constructor(private readonly game: Game) {}

  of(table: InstanceTable): Constitution {
    return (this.byTable[table.index] ??= {});
  }

  /** Takes `blow.amount` of an instance's health. Returns whether it could be hurt. */
  hurt(victim: Handle, attacker: Handle, blow: Impact): boolean {
    const { instances, events } = this.game;
    const row = instances.rowOf(victim);
    if (row === NONE) return false;
    const table = instances.runningTable(victim);
    const { health, knock, revive } = this.of(table);
    if (!health || row >= table.started || health.active.data[row] === 0 || !(blow.amount >= 0)) return false;
    const { inputs, outputs, state } = health;
    if (outputs.current.data[row] <= 0 || state.safeFor.data[row] > 0) return false;
    this.set(health, row, outputs.current.data[row] - blow.amount);
    this.protect(health, row, inputs.safeTime.data[row]);
    outputs.hurt.report(row, attacker, blow);
    knock?.(row, blow);
    if (outputs.current.data[row] > 0) return true;
    outputs.died.report(row, attacker, blow);
    if (!revive?.(row) && inputs.destroyAtDeath.data[row] !== 0) events.doom(victim);
    return true;
  }

  /** Returns whether it had lost any. */
  heal(patient: Handle, healer: Handle, amount: number): boolean {
    const { instances } = this.game;
    const row = instances.rowOf(patient);
    const health = row === NONE ? undefined : this.of(instances.runningTable(patient)).health;
    if (!health || !(amount > 0)) return false;
    const before = health.outputs.current.data[row];
    this.set(health, row, before + amount);
    const gained = health.outputs.current.data[row] - before;
    if (gained > 0) health.outputs.healed.report(row, healer, this.gain.set(0, 0, gained, 0, 0));
    return gained > 0;
  }

  set({ table, config, inputs, outputs }: Living, row: number, value: number): void {
    const max = Math.max(0, inputs.max.data[row]);
    outputs.current.data[row] = Math.max(0, Math.min(max, value));
    outputs.fraction.data[row] = outputs.current.data[row] / max || 0;
    if (config.shownIn) setTo(this.game, config.shownIn, table.id.data[row], outputs.current.data[row]);
  }

  protect({ outputs, state }: Living, row: number, seconds: number): void {
    state.safeFor.data[row] = seconds > 1e-9 ? seconds : 0;
    outputs.safe.data[row] = Number(seconds > 1e-9);
  }
}
