// All of a game's UI nodes, and what they show now. Nothing of the layout is kept: it follows from the world.
import {
  type Anchor,
  type Column,
  type EventOutput,
  type Game,
  imageAt,
  type InstanceTable,
  type MenuKey,
  NONE,
  type Scope,
  type Style,
  type Vector,
} from '../../runtime/index.ts';
import { PLANS, type Shown, usualStyle } from './cells.ts';
import { type Cell, layOut, type Placed } from './layout.ts';

export interface UiPart {
  readonly index: number;
  readonly id: string;
  readonly table: InstanceTable;
  readonly active: Column;
  readonly limits: readonly Scope[];
  readonly config: object;
  readonly outputs: object;
}

/** What a kind of widget does. `item` is the `item` of the cell. */
export interface Conduct {
  readonly shown?: (row: number) => Shown;
  readonly press?: (row: number, item: number) => void;
  /** Left is -1 and right is 1. */
  readonly nudge?: (row: number, way: number) => void;
  /** The pointer is at these shares of its track, or of its box. */
  readonly drag?: (row: number, across: number, down: number) => void;
  /** It can be typed into. */
  readonly type?: (row: number, text: string) => void;
  readonly submit?: (row: number) => void;
  /** For a menu or a dialogue, which is on the screen wherever its node is, and takes the keys while it is open. */
  readonly modal?: {
    /** The `rankOf` the control that is chosen, and its place among those that can be pressed now. */
    readonly chosen: Column;
    readonly selected?: Column;
    /** Those with a number here wait their turn, lowest first. With 0 they are closed. */
    readonly turn?: Column;
    readonly back?: EventOutput;
    /** For a press on none of its buttons. */
    readonly advance?: (row: number) => void;
  };
}

export interface Entry {
  readonly part: UiPart;
  readonly conduct: Conduct;
}

/** A widget that is in no panel, for one instance. */
export interface Root extends Entry {
  readonly row: number;
  readonly isOnScreen: boolean;
  /** It is not paused, and so can be used. */
  readonly isLive: boolean;
  /** Higher is in front. */
  readonly depth: number;
}

export interface Laid {
  readonly root: Root;
  readonly style: Style;
  readonly scale: number;
  readonly placed: readonly Placed<Entry>[];
  /** Those of them that can be pressed. */
  readonly controls: readonly Placed<Entry>[];
}

const RANKS_OF_A_NODE = 4096;
const STYLED = ['font', 'panelImage', 'buttonImage', 'border', 'rounding', 'text', 'panel', 'button', 'accent'];

/** The keys of a part's settings, by their names. Layouts are worked out in each tick, and joining these would be most of that. */
const keys = new WeakMap<UiPart, Record<string, string | undefined>>();

/** A fixed input or a setting. */
export function settingOf<Value>(part: UiPart, row: number, name: string): Value {
  let known = keys.get(part);
  if (!known) keys.set(part, (known = {}));
  const key = (known[name] ??= `${part.id}.inputs.${name}`);
  return ((part.config as Record<string, unknown>)[name] ?? part.table.read(key, row)) as Value;
}

/** Fires one of a part's branches, if it is wired. */
export function raiseBranch({ outputs }: UiPart, name: string, row: number): void {
  (outputs as Partial<Record<string, EventOutput>>)[name]?.raise(row);
}

export function keysOf({ conduct }: Root, all: readonly MenuKey[]): readonly MenuKey[] {
  return conduct.modal?.back?.wired ? all : all.filter((key) => key !== 'back');
}

export class Board {
  readonly styles: UiPart[] = [];
  readonly entries: Entry[] = [];
  private readonly tops: Entry[] = [];
  /** By the node of their panel, in their order. */
  private readonly children = new Map<number, Entry[]>();
  private readonly ranks = new Map<UiPart, number>();

  constructor(private readonly game: Game) {}

  add(entry: Entry): void {
    const placeOf = ({ part }: Entry): number[] => settingOf<number[] | undefined>(part, 0, 'in') ?? [];
    const [panel] = placeOf(entry);
    this.entries.push(entry);
    if (panel === undefined) this.tops.push(entry);
    else
      this.children.set(
        panel,
        [...(this.children.get(panel) ?? []), entry].sort((a, b) => placeOf(a)[1] - placeOf(b)[1]),
      );
  }

  /** Rises in the order in which controls are laid out, and stays the same while others come and go. */
  rankOf({ owner, item = 0 }: Cell<Entry>): number {
    const visit = (entry: Entry): void => {
      this.children.get(entry.part.index)?.forEach(visit);
      this.ranks.set(entry.part, this.ranks.size);
    };
    if (this.ranks.size === 0) this.tops.forEach(visit);
    return ((owner && this.ranks.get(owner.part)) ?? 0) * RANKS_OF_A_NODE + item;
  }

  /** Whether it, or anything in it, can be pressed. */
  isPressable({ part, conduct }: Entry): boolean {
    const { press, drag, type, modal } = conduct;
    return (
      Boolean(press ?? drag ?? type ?? modal) ||
      (this.children.get(part.index) ?? []).some((child) => this.isPressable(child))
    );
  }

  /** From back to front. `isWanted` is asked of those that lie at an instance. */
  roots(isWanted: (entry: Entry, row: number) => boolean, mayBeWanted?: (entry: Entry) => boolean): Root[] {
    const { scenes, clock, description } = this.game;
    const roots: Root[] = [];
    for (const entry of this.tops) {
      const { table, active, limits } = entry.part;
      const { modal } = entry.conduct;
      const isOnScreen = table.kind !== 'object' || modal !== undefined;
      for (let row = 0, rows = isOnScreen || (mayBeWanted?.(entry) ?? true) ? table.started : 0; row < rows; row++) {
        if (active.data[row] === 0 || modal?.turn?.data[row] === 0 || table.id.data[row] < 0) continue;
        if (!isOnScreen && description.layers[table.layer.data[row]]?.hidden) continue;
        const isGames = table.kind === 'game';
        // In the game's graph, what is limited to states goes by those. A pause stops the other menus.
        const runs =
          limits.length > 0 ? limits.some((state) => state.runningFor(row)) : !(isGames && modal && clock.paused);
        const isLive = row >= table.first && runs;
        if ((modal && !isLive) || (!isOnScreen && !isWanted(entry, row))) continue;
        const height = isGames || (modal && table.kind === 'object') ? 100 : scenes.heightOf(table.layer.data[row]);
        roots.push({
          ...entry,
          row,
          isOnScreen,
          isLive,
          depth: 4 * height + Number(isOnScreen) + (modal ? (modal.turn ? 2 : 1) : 0),
        });
      }
    }
    const turnOf = ({ conduct, row }: Root): number => conduct.modal?.turn?.data[row] ?? Infinity;
    const first = roots.reduce((least, root) => Math.min(least, turnOf(root)), Infinity);
    return roots
      .filter((root) => !root.conduct.modal?.turn || turnOf(root) === first)
      .sort((a, b) => a.depth - b.depth);
  }

  /** The menu or the dialogue that has the keys. */
  modal(): Root | undefined {
    return this.roots(
      () => false,
      () => false,
    ).findLast(({ conduct }) => conduct.modal);
  }

  /** The UI Style of its own graph, or else of its scene or of the game. */
  stylerOf({ part: { table }, row }: Root): [part: UiPart, row: number] | undefined {
    const { instances, scenes } = this.game;
    const scene = table.kind === 'object' ? scenes.sceneOf(table.layer.data[row]) : NONE;
    for (const [owner, at] of [
      [table, row],
      [instances.scenes[scene], 0],
      [instances.game, 0],
    ] as const) {
      const styler = this.styles.findLast(
        (one) => one.table === owner && owner.count > at && one.active.data[at] !== 0,
      );
      if (styler) return [styler, at];
    }
    return undefined;
  }

  layOut(root: Root): Laid {
    const { description } = this.game;
    const [styler, usual] = [this.stylerOf(root), usualStyle(description.height)];
    const own = styler && Object.fromEntries(STYLED.map((name) => [name, settingOf<number>(...styler, name)]));
    const style = { ...usual, ...own, size: (styler && Math.max(0, settingOf(...styler, 'size'))) || usual.size };
    const screen = { x: description.width, y: description.height };
    const [anchor, offset] = [
      settingOf<Anchor>(root.part, root.row, 'anchor'),
      settingOf<Vector>(root.part, root.row, 'offset'),
    ];
    const { placed, scale } = layOut(
      this.cellOf(root, root, style, screen, false),
      anchor,
      offset,
      root.isOnScreen ? screen : undefined,
    );
    const controls = placed.filter(({ cell }) => cell.item !== undefined && !cell.isOff);
    return { root, style, scale, placed, controls };
  }

  private cellOf(entry: Entry, root: Root, style: Style, screen: Vector, isBacked: boolean): Cell<Entry> {
    const { description, translator } = this.game;
    const [{ part, conduct }, { row, isOnScreen }] = [entry, root];
    const shown = (conduct.shown?.(row) ?? {}) as Record<string, unknown>;
    const get = <Value>(name: string): Value => (shown[name] ?? settingOf(part, row, name)) as Value;
    const children = (this.children.get(part.index) ?? [])
      .filter((child) => child.part.active.data[row] !== 0)
      .map((child) => this.cellOf(child, root, style, screen, isBacked || get('background')) as Cell<never>);
    const translate = (text: string): string => translator.of(text);
    const sizeOf = (image: number): Vector | undefined =>
      image === NONE
        ? undefined
        : { x: imageAt(description, image).frameWidth, y: imageAt(description, image).frameHeight };
    const owned = (cell: Cell<Entry>): Cell<Entry> =>
      cell.owner ? cell : { ...cell, owner: entry, children: cell.children?.map(owned) };
    return owned(
      PLANS[description.nodes[part.index].type]?.({
        get,
        translate,
        sizeOf,
        style,
        screen,
        isOnScreen,
        isBacked,
        children,
      }) ?? {},
    );
  }
}
