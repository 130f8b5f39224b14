// Keeps attached instances with their parents, and takes them out of the game together.
import { NONE } from './description.ts';
import { pointOn } from './figure.ts';
import type { Game } from './game.ts';
import { type Handle, NOBODY } from './instances.ts';
import { cos, RADIANS_PER_DEGREE, sin } from './maths.ts';
import { Table } from './world/table.ts';

const MAX_ATTACHMENT_DEPTH = 16;
const TOO_DEEP = `cannot attach more than ${MAX_ATTACHMENT_DEPTH} deep.`;

interface Fastening {
  /** A named point of the parent's Sprite, or "" for the parent's position. */
  readonly point: string;
  /** From that point. Without it, the child stays where it is. */
  readonly offset?: { readonly x: number; readonly y: number };
  /** It turns and mirrors with its parent. */
  readonly turns: boolean;
  /** It is destroyed with its parent. Otherwise it is let go. */
  readonly goesWith: boolean;
}

/** A child may still be moved and turned. Whatever has happened to it since it was last placed is added to its offset. */
export class Attachments {
  private readonly table = new Table();
  private readonly child = this.table.column('child');
  /** The node that attached it. */
  private readonly node = this.table.column('node', NONE, 'node');
  private readonly point = this.table.dataColumn<string>('point', '');
  private readonly turns = this.table.column('turns');
  private readonly goesWith = this.table.column('goesWith');
  private readonly offset = this.table.vectorColumns('offset');
  private readonly angle = this.table.column('angle');
  /** Where the child was last placed. */
  private readonly placed = this.table.vectorColumns('placed');
  private readonly placedAngle = this.table.column('placedAngle');
  /** Scratch space: each row's depth. */
  private depths = new Uint8Array(0);
  private readonly anchor = { x: 0.5, y: 0.5, mirror: 1 };

  constructor(private readonly game: Game) {
    game.world.addTable('attachments', this.table);
  }

  parentOf(handle: Handle): Handle {
    const { instances } = this.game;
    const row = instances.rowOf(handle);
    return row === NONE ? NOBODY : instances.runningTable(handle).parent.data[row];
  }

  /** The instance that it hangs from, at any remove, or else itself. */
  rootOf(handle: Handle): Handle {
    let root = handle;
    while (this.game.instances.rowOf(this.parentOf(root)) !== NONE) root = this.parentOf(root);
    return root;
  }

  childrenOf(parent: Handle): Handle[] {
    const children = Array.from(this.child.data.subarray(0, this.table.count));
    return parent === NOBODY ? [] : children.filter((child) => this.parentOf(child) === parent);
  }

  /** A missing child or parent is no fault. */
  attach(node: number, child: Handle, parent: Handle, { point, offset, turns, goesWith }: Fastening): void {
    const { instances, log } = this.game;
    const isObject = (handle: Handle): boolean => instances.tables[instances.tableOf(handle)]?.kind === 'object';
    if (!isObject(child) || !isObject(parent)) return;
    for (let above = parent, depth = 1; above !== NOBODY; above = this.parentOf(above), depth++) {
      if (above === child)
        return log.fault(node, 'cannot attach an instance to itself, or to something that is attached to it.');
      if (depth > MAX_ATTACHMENT_DEPTH) return log.fault(node, TOO_DEEP);
    }
    this.detach(child);
    const [own, above] = [instances.runningTable(child), instances.runningTable(parent)];
    const [childRow, parentRow] = [instances.rowOf(child), instances.rowOf(parent)];
    const row = this.table.add();
    own.parent.data[childRow] = parent;
    own.loosen(childRow);
    this.child.data[row] = child;
    this.point.data[row] = point;
    this.turns.data[row] = turns ? 1 : 0;
    this.goesWith.data[row] = goesWith ? 1 : 0;
    pointOn(this.game, above, parentRow, point, this.anchor);
    this.offset.x.data[row] = offset?.x ?? 0;
    this.offset.y.data[row] = offset?.y ?? 0;
    this.placed.x.data[row] = offset ? own.position.x.data[childRow] : this.anchor.x;
    this.placed.y.data[row] = offset ? own.position.y.data[childRow] : this.anchor.y;
    this.placedAngle.data[row] = turns && !offset ? above.angle.data[parentRow] : 0;
    this.node.data[row] = node;
    this.place(row, parent);
  }

  detach(child: Handle): void {
    if (this.parentOf(child) === NOBODY) return;
    const { instances } = this.game;
    instances.runningTable(child).parent.data[instances.rowOf(child)] = NOBODY;
    this.child.data[this.child.data.subarray(0, this.table.count).indexOf(child)] = NOBODY;
  }

  /** Places each child, after its parent, and parts those whose parents are gone. `travels` is for after movement. */
  follow(travels = false): void {
    const { table, child } = this;
    if (table.count === 0) return;
    for (let depth = 1, deepest = this.measureDepths(); depth <= deepest; depth++)
      for (let row = 0; row < table.count; row++) if (this.depths[row] === depth) this.update(row, travels);
    // A child that went with its parent may have had children of its own.
    for (let parted = true; parted; ) {
      parted = false;
      for (let row = table.count - 1; row >= 0; row--) {
        const parent = this.parentOf(child.data[row]);
        if (this.game.instances.rowOf(parent) !== NONE) continue;
        if (parent !== NOBODY) this.part(row);
        table.copyRow(table.count - 1, row);
        table.truncate(table.count - 1);
        parted = true;
      }
    }
  }

  /** Returns the greatest. A chain can outgrow the limit from its top, and is cut here. */
  private measureDepths(): number {
    const { table, child, game } = this;
    if (this.depths.length < table.count) this.depths = new Uint8Array(2 * table.count);
    let deepest = 0;
    for (let row = 0; row < table.count; row++) {
      let depth = 0;
      for (let above = this.parentOf(child.data[row]); above !== NOBODY && depth <= MAX_ATTACHMENT_DEPTH; depth++)
        above = this.parentOf(above);
      this.depths[row] = depth;
      if (depth <= MAX_ATTACHMENT_DEPTH) deepest = Math.max(deepest, depth);
      else {
        game.log.fault(this.node.data[row], TOO_DEEP);
        this.detach(child.data[row]);
      }
    }
    return deepest;
  }

  private update(row: number, travels: boolean): void {
    const parent = this.parentOf(this.child.data[row]);
    if (this.game.instances.rowOf(parent) === NONE) return;
    this.place(row, parent);
    if (travels) this.takeAlong(this.child.data[row], parent);
  }

  /** So that a child touches what its parent sweeps it past. A solid one measures its own way. */
  private takeAlong(child: Handle, parent: Handle): void {
    const { instances, components, delta } = this.game;
    const own = instances.runningTable(child);
    if (!own.motion || components.bodiesOf(own).some(({ isAlwaysSensor }) => !isAlwaysSensor)) return;
    const { motion, velocity } = instances.runningTable(parent);
    const [row, above] = [instances.rowOf(child), instances.rowOf(parent)];
    own.motion.step.x.data[row] += motion ? motion.step.x.data[above] : velocity.x.data[above] * delta;
    own.motion.step.y.data[row] += motion ? motion.step.y.data[above] : velocity.y.data[above] * delta;
  }

  private part(row: number): void {
    const { instances } = this.game;
    const child = this.child.data[row];
    instances.runningTable(child).parent.data[instances.rowOf(child)] = NOBODY;
    if (this.goesWith.data[row] !== 0) instances.destroy(child);
  }

  private place(row: number, parent: Handle): void {
    const { instances } = this.game;
    const { anchor, offset, placed } = this;
    const { position, angle } = instances.runningTable(this.child.data[row]);
    const at = instances.rowOf(this.child.data[row]);
    const above = instances.runningTable(parent);
    const turns = this.turns.data[row] !== 0;
    pointOn(this.game, above, instances.rowOf(parent), this.point.data[row], anchor);
    const turn = turns ? above.angle.data[instances.rowOf(parent)] : 0;
    const mirror = turns ? anchor.mirror : 1;
    const cosine = turn === 0 ? 1 : cos(turn * RADIANS_PER_DEGREE);
    const sine = turn === 0 ? 0 : sin(turn * RADIANS_PER_DEGREE);
    const movedX = position.x.data[at] - placed.x.data[row];
    const movedY = position.y.data[at] - placed.y.data[row];
    const x = (offset.x.data[row] += (movedX * cosine + movedY * sine) * mirror) * mirror;
    const y = (offset.y.data[row] += movedY * cosine - movedX * sine);
    this.angle.data[row] += angle.data[at] - this.placedAngle.data[row];
    position.x.data[at] = placed.x.data[row] = anchor.x + x * cosine - y * sine;
    position.y.data[at] = placed.y.data[row] = anchor.y + x * sine + y * cosine;
    angle.data[at] = this.placedAngle.data[row] = turn + this.angle.data[row];
  }
}
