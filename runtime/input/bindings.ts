// Which controls work each action: the project's, unless the player has chosen others.
import type { SceneDescription } from '../description.ts';
import { type DataColumn, Table } from '../world/table.ts';
import type { World } from '../world/world.ts';
import { isOnPad } from './controls.ts';

export class Bindings {
  /** The player's own choices, by `ACTION.WAY.PLAYER`. Its one value is replaced at each change. */
  readonly chosen: DataColumn<Record<string, string[]>>;

  constructor(
    world: World,
    private readonly description: SceneDescription,
  ) {
    this.chosen = world.addLasting('bindings', new Table(1)).dataColumn('chosen', {});
  }

  /** The index of an action's way, by a name such as "left". A name that it lacks stands for its first. */
  wayNamed(action: number, name: string): number {
    return Math.max(
      0,
      this.description.actions[action].ways.findIndex((way) => way.name === name),
    );
  }

  controlsOf(action: number, way: number, player: number): readonly string[] {
    const { controls } = this.description.actions[action].ways[way];
    return this.chosen.data[0][this.keyOf(action, way, player)] ?? controls[player - 1] ?? [];
  }

  /** The control replaces those of its kind: a gamepad's, or the keyboard's and the mouse's. */
  bind(action: number, way: number, player: number, control: string, shares: boolean): void {
    const ofItsKind = (other: string): boolean => isOnPad(other) === isOnPad(control);
    const before = this.controlsOf(action, way, player);
    const chosen = { ...this.chosen.data[0] };
    // Whatever had the control loses it, and gets the old ones in exchange if it has no other.
    this.description.actions.forEach(({ ways }, rival) => {
      if (rival !== action && (shares || this.areApart(action, rival, player))) return;
      ways.forEach((_, other) => {
        const controls = this.controlsOf(rival, other, player);
        if (!controls.includes(control)) return;
        const rest = controls.filter((one) => one !== control);
        chosen[this.keyOf(rival, other, player)] = rest.some(ofItsKind) ? rest : [...before.filter(ofItsKind), ...rest];
      });
    });
    chosen[this.keyOf(action, way, player)] = [control, ...before.filter((other) => !ofItsKind(other))];
    this.chosen.data[0] = chosen;
  }

  reset(): void {
    this.chosen.data[0] = {};
  }

  /** Actions to which the project gives a common control, such as Jump and Confirm, are meant for different times. */
  private areApart(a: number, b: number, player: number): boolean {
    const [first, second] = [a, b].map((action) =>
      this.description.actions[action].ways.flatMap(({ controls }) => controls[player - 1] ?? []),
    );
    return first.some((control) => second.includes(control));
  }

  private keyOf(action: number, way: number, player: number): string {
    const { id, ways } = this.description.actions[action];
    return `${id}.${ways[way].name}.${player}`;
  }
}
