// The cosine and the sine of an angle at once, for hot loops, where each call of `cos` or `sin` would box two numbers.
import { cos, sin } from './maths.ts';

/** A quarter turn in two pieces. The first has so few bits that its small multiples are exact. */
const QUARTER = 1.5707963267341256;
const QUARTER_REST = 6.077100506506192e-11;

/** It follows the method of `cos` and `sin`, which is FreeBSD's, and gives the same bits. Delicate angles are left to those. */
export class Bearing {
  x = 0.5;
  y = 0.5;
  private radians = 0.5;

  along(radians: number): this {
    this.radians = radians;
    return this.workOut();
  }

  private workOut(): this {
    const { radians } = this;
    const quarters = Math.round(radians / (Math.PI / 2));
    const rough = radians - quarters * QUARTER;
    // What is left of the angle, and what rounding took from that.
    const a = rough - quarters * QUARTER_REST;
    const lost = rough - a - quarters * QUARTER_REST;
    if (!(Math.abs(a) > 0.002 && Math.abs(a) < 0.785 && Math.abs(radians) < 64)) {
      this.x = cos(radians);
      this.y = sin(radians);
      return this;
    }
    const a2 = a * a;
    const a3 = a2 * a;
    const a4 = a2 * a2;
    const odd =
      0.00833333333332249 +
      a2 * (-0.0001984126982985795 + a2 * 0.0000027557313707070068) +
      a2 * a4 * (-2.5050760253406863e-8 + a2 * 1.58969099521155e-10);
    const sixth = -0.16666666666666632;
    const sine = lost === 0 ? a + a3 * (sixth + a2 * odd) : a - (a2 * (0.5 * lost - a3 * odd) - lost - a3 * sixth);
    const even =
      a2 * (0.0416666666666666 + a2 * (-0.001388888888887411 + a2 * 0.00002480158728947673)) +
      a4 * a4 * (-2.7557314351390663e-7 + a2 * (2.087572321298175e-9 + a2 * -1.1359647557788195e-11));
    const most = 1 - 0.5 * a2;
    const cosine = most + (1 - most - 0.5 * a2 + (a2 * even - a * lost));
    const sign = quarters & 2 ? -1 : 1;
    this.x = sign * (quarters & 1 ? -sine : cosine);
    this.y = sign * (quarters & 1 ? cosine : sine);
    return this;
  }
}
