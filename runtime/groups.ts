// Groups of instances: those of an object and of the objects based on it, or those with a tag.
import { NONE, type SceneDescription } from './description.ts';
import type { InstanceTable } from './instance-table.ts';
import type { Handle, Instances } from './instances.ts';
import type { Column } from './world/table.ts';

/** The members of a group in one table: all of its rows, or those in which `tagged` is not 0. */
export interface Members {
  readonly table: InstanceTable;
  readonly tagged?: Column;
}

/** In place of a group's index: the instances that a player steers, which are those with an Input node. */
const PLAYERS = -2;

export function orPlayers(group: number): number {
  return group === NONE ? PLAYERS : group;
}

export class Groups {
  private players: readonly Members[] = [];
  private readonly groups: readonly (readonly Members[])[];
  private readonly everything: readonly Members[];

  constructor(
    private readonly instances: Instances,
    { groups }: SceneDescription,
  ) {
    this.everything = instances.objects.map((table) => ({ table }));
    this.groups = groups.map(({ id, objects, changes }) =>
      changes
        ? instances.objects.map((table) => ({
            table,
            tagged: table.column(`tag.${id}`, Number(objects.includes(table.index))),
          }))
        : objects.map((object) => this.everything[object]),
    );
  }

  /** Call once every Input node is installed. */
  link(listeners: readonly { readonly table: InstanceTable }[]): void {
    this.players = this.everything.filter(({ table }) => listeners.some((listener) => listener.table === table));
  }

  /** With NONE, those of every object. */
  membersOf(group: number): readonly Members[] {
    return group === NONE ? this.everything : group === PLAYERS ? this.players : this.groups[group];
  }

  membersIn(group: number, table: number): Members | undefined {
    for (const members of this.membersOf(group)) if (members.table.index === table) return members;
    return undefined;
  }

  has(group: number, handle: Handle): boolean {
    const members = this.membersIn(group, this.instances.tableOf(handle));
    return members !== undefined && members.tagged?.data[this.instances.rowOf(handle)] !== 0;
  }

  tag(group: number, handle: Handle, has: boolean): void {
    const tagged = this.membersIn(group, this.instances.tableOf(handle))?.tagged;
    if (tagged) tagged.data[this.instances.rowOf(handle)] = has ? 1 : 0;
  }
}
