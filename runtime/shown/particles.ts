// What Particles, Burst and Trail tell the display that shows them. No particle is part of the world.
import type { Blend, Drawn } from '../components.ts';
import type { Vector } from '../world/plain-data.ts';
import type { Column, DataColumn, VectorColumns } from '../world/table.ts';

/** How particles are made, and what becomes of them. The three lists are spread evenly over a particle's life. */
export interface Recipe {
  readonly life: number;
  readonly speed: number;
  readonly direction: number;
  readonly spread: number;
  readonly colours: readonly number[];
  readonly sizes: readonly number[];
  readonly opacities: readonly number[];
  readonly area: Vector;
  readonly gravity: Vector;
  readonly drag: number;
  readonly spin: number;
  readonly variation: number;
  readonly form: 'soft' | 'disc' | 'square' | 'streak';
  readonly image: number;
  readonly blend: Blend;
  readonly order: number;
}

type ColumnsOf<Value> = Value extends number ? Column : Value extends Vector ? VectorColumns : { data: Value[] };

export interface EmitterComponent extends Omit<Drawn, 'opacity'> {
  readonly node: number;
  readonly recipe: { readonly [Name in keyof Recipe]: ColumnsOf<Recipe[Name]> | { data: Recipe[Name][] } };
  readonly rate: Column;
  readonly fillsView: Column;
}

export interface BurstCue {
  readonly form: 'burst';
  readonly node: number;
  readonly recipe: Recipe;
  readonly count: number;
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  /** That of its instance, which its direction goes by. */
  readonly angle: number;
}

export interface TrailComponent extends Omit<Drawn, 'opacity'> {
  readonly node: number;
  readonly seconds: Column;
  readonly colours: DataColumn<number[]>;
  readonly widths: DataColumn<number[]>;
  readonly opacities: DataColumn<number[]>;
  readonly blend: DataColumn<Blend>;
}
