// Particles that are drawn alike. Where one is follows from its age, so none is ever stepped, and the frame rate has no say.
import { alongList, clamp, RADIANS_PER_DEGREE, type Recipe } from '../../../index.ts';

/** Its place, velocity, time of birth, life, share of the full size, angle and spin. */
const FIELDS = 9;
/** Seconds of its way that a streak shows. */
const STREAK = 0.04;

/** One particle as it is now. `share` is how much of its life is over. */
export interface Dab {
  x: number;
  y: number;
  width: number;
  height: number;
  turn: number;
  colour: number;
  opacity: number;
  share: number;
}

const dab: Dab = { x: 0.5, y: 0.5, width: 0.5, height: 0.5, turn: 0.5, colour: 0, opacity: 0.5, share: 0.5 };

function around(length: number): number {
  return (Math.random() - 0.5) * length;
}

/** How far from where it is born a particle can be seen. */
export function reachOf({ area, speed, gravity, life, sizes }: Recipe): number {
  const fall = ((Math.abs(gravity.x) + Math.abs(gravity.y)) * life * life) / 2;
  return Math.abs(area.x) + Math.abs(area.y) + Math.abs(speed) * life + fall + Math.max(0, ...sizes.slice(0, 64));
}

export class Swarm {
  private data = new Float64Array(0);
  private readonly recipes: Recipe[] = [];

  get count(): number {
    return this.recipes.length;
  }

  /** `heading` is in radians. */
  emit(recipe: Recipe, x: number, y: number, heading: number, born: number, area = recipe.area): void {
    const at = this.recipes.push(recipe) * FIELDS - FIELDS;
    if (at === this.data.length) {
      const grown = new Float64Array(Math.max(2 * at, 16 * FIELDS));
      grown.set(this.data);
      this.data = grown;
    }
    const { data } = this;
    const variation = clamp(recipe.variation, 0, 1);
    const speed = recipe.speed * (1 - variation * Math.random());
    const way = heading + around(recipe.spread * RADIANS_PER_DEGREE);
    data[at] = x + around(area.x);
    data[at + 1] = y + around(area.y);
    data[at + 2] = speed * Math.cos(way);
    data[at + 3] = speed * Math.sin(way);
    data[at + 4] = born;
    data[at + 5] = recipe.life * (1 - (variation * Math.random()) / 2);
    data[at + 6] = 1 - (variation * Math.random()) / 2;
    data[at + 7] = recipe.spin === 0 ? 0 : around(2 * Math.PI);
    data[at + 8] = around(2 * recipe.spin * RADIANS_PER_DEGREE);
  }

  /** Lets go of those whose life is over. The others keep their order. */
  prune(now: number): void {
    const { data, recipes } = this;
    let kept = 0;
    for (let n = 0; n < recipes.length; n++) {
      if (!(now - data[n * FIELDS + 4] < data[n * FIELDS + 5])) continue;
      if (kept !== n) data.copyWithin(kept * FIELDS, n * FIELDS, (n + 1) * FIELDS);
      recipes[kept++] = recipes[n];
    }
    recipes.length = kept;
  }

  /** From the oldest on. The dab lasts until the next one. */
  each(now: number, show: (dab: Dab) => void): void {
    const { data, recipes } = this;
    for (let n = 0, at = 0; n < recipes.length; n++, at += FIELDS) {
      const { drag, gravity, colours, sizes, opacities, form } = recipes[n];
      const age = Math.max(0, now - data[at + 4]);
      const left = drag > 0 ? Math.exp(-drag * age) : 1;
      const gone = drag > 0 ? (1 - left) / drag : age;
      dab.share = age / data[at + 5];
      if (!(dab.share < 1)) continue;
      dab.x = data[at] + data[at + 2] * gone + (gravity.x * age * age) / 2;
      dab.y = data[at + 1] + data[at + 3] * gone + (gravity.y * age * age) / 2;
      dab.width = dab.height = Math.max(0, alongList(sizes, dab.share, 4)) * data[at + 6];
      dab.colour = alongList(colours, dab.share, 0xffffff, true);
      dab.opacity = clamp(alongList(opacities, dab.share, 1), 0, 1);
      dab.turn = data[at + 7] + data[at + 8] * age;
      if (form === 'streak') {
        const x = data[at + 2] * left + gravity.x * age;
        const y = data[at + 3] * left + gravity.y * age;
        dab.turn = Math.atan2(y, x);
        dab.width += Math.sqrt(x * x + y * y) * STREAK;
      }
      show(dab);
    }
  }
}
