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
  bind(action: number, way: number, player: number, control: string): void {
    const ofItsKind = (other: string): boolean => isOnPad(other) === isOnPad(control);
    const before = this.controlsOf(action, way, player);
    const chosen = { ...this.chosen.data[0] };
    // Another way of the action that had the control swaps with this one, or the two would cancel out.
    this.description.actions[action].ways.forEach((_, other) => {
      const controls = this.controlsOf(action, other, player);
      if (other === way || !controls.includes(control)) return;
      const rest = controls.filter((one) => one !== control);
      chosen[this.keyOf(action, other, player)] = rest.some(ofItsKind) ? rest : [...before.filter(ofItsKind), ...rest];
    });
    chosen[this.keyOf(action, way, player)] = [control, ...before.filter((other) => !ofItsKind(other))];
    this.chosen.data[0] = chosen;
  }

  reset(): void {
    this.chosen.data[0] = {};
  }

  private keyOf(action: number, way: number, player: number): string {
    const { id, ways } = this.description.actions[action];
    return `${id}.${ways[way].name}.${player}`;
  }
}
