// The input of every tick since the start, kept as its changes.
import type { SceneDescription } from '../description.ts';
import { samePlain } from '../index.ts';
import type { InputRecord } from '../input/input.ts';

type Layout = Pick<SceneDescription, 'actions' | 'players'>;

interface Entry {
  readonly tick: number;
  readonly record: InputRecord;
  /** Those of the build that took it, since an edit may add an action or remove one. */
  readonly actions: Layout['actions'];
}

export class InputLog {
  private readonly entries: Entry[] = [];

  /** Whether nothing was ever pressed. */
  get isIdle(): boolean {
    return this.entries.every(
      ({ record }) => record.actions.every((value) => value === 0) && !record.pointer?.[2] && !record.menu,
    );
  }

  /** Whatever was noted for this tick or a later one is forgotten. */
  note(tick: number, record: InputRecord, { actions }: Layout): void {
    const { entries } = this;
    while (entries.length > 0 && entries[entries.length - 1].tick >= tick) entries.pop();
    const last = entries.at(-1);
    if (last?.actions !== actions || !samePlain(last.record, record))
      entries.push({ tick, actions, record: { ...record, actions: [...record.actions] } });
  }

  at(tick: number, { actions, players }: Layout): InputRecord {
    let low = 0;
    for (let high = this.entries.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.entries[middle].tick <= tick) low = middle;
      else high = middle - 1;
    }
    const { record, actions: own } = this.entries[low];
    if (own === actions) return record;
    const valuesOf = (_: unknown, seat: number): number[] =>
      actions.flatMap(({ id }) => {
        const place = own.findIndex((action) => action.id === id);
        return [0, 1].map((axis) => (place < 0 ? 0 : (record.actions[(seat * own.length + place) * 2 + axis] ?? 0)));
      });
    return { ...record, actions: Array.from({ length: players }, valuesOf).flat() };
  }
}
