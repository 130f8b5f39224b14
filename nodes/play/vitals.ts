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
  readonly id: string;
  readonly table: InstanceTable;
  readonly config: { readonly shownIn: string };
  readonly active: Column;
  readonly inputs: Readonly<Record<'max' | 'safeTime' | 'destroyAtDeath', Column>>;
  readonly outputs: Readonly<
    Record<'current' | 'fraction' | 'safe', Column> & Record<'hurt' | 'healed' | 'died', EventOutput>
  >;
  readonly state: { readonly safeFor: Column };
}

/** What healing could not give, the max that stopped it, and who healed. */
type Surplus = Readonly<Record<'amount' | 'max' | 'healer', Column>>;

/** What one object has. */
interface Constitution {
  health?: Living;
  /** Only where its max is wired. */
  surplus?: Surplus;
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

  heal(patient: Handle, healer: Handle, amount: number): void {
    const { instances } = this.game;
    const row = instances.rowOf(patient);
    if (row === NONE || !(amount > 0)) return;
    const table = instances.runningTable(patient);
    const { health, surplus } = this.of(table);
    // One that has yet to start will start whole.
    if (!health || row >= table.started) return;
    const over = health.outputs.current.data[row] + amount - health.inputs.max.data[row];
    this.give(health, row, healer, amount);
    if (!surplus || !(over > 0)) return;
    surplus.amount.data[row] += over;
    surplus.max.data[row] = health.inputs.max.data[row];
    surplus.healer.data[row] = healer;
  }

  /**
   * A wired max is read once a tick, so a flow that raises it and heals is stopped by the old one. What was left over is
   * kept until the max has been read again, and fills as much as that has risen by.
   */
  keepSurplus(health: Living): void {
    const { id, table, inputs, outputs } = health;
    const [amount, max, healer] = ['amount', 'max', 'healer'].map((key) => table.column(`${id}.surplus.${key}`));
    this.of(table).surplus = { amount, max, healer };
    const spend = (): void => {
      const { data: amounts } = amount;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (amounts[row] === 0) continue;
        const more = Math.min(amounts[row], inputs.max.data[row] - max.data[row]);
        if (more > 0 && outputs.current.data[row] > 0) this.give(health, row, healer.data[row], more);
        amounts[row] = 0;
      }
    };
    // Straight after the settings are read, and before a script can heal.
    this.game.phases.add('script', -1, spend, table);
  }

  private give(health: Living, row: number, healer: Handle, amount: number): void {
    const before = health.outputs.current.data[row];
    this.set(health, row, before + amount);
    const gained = health.outputs.current.data[row] - before;
    if (gained > 0) health.outputs.healed.report(row, healer, this.gain.set(0, 0, gained, 0, 0));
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
