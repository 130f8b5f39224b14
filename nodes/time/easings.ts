// The curves that a Tween can follow. Each runs from 0 at 0 to 1 at 1.
import { cos, pow, sin } from '../../runtime/index.ts';

type Curve = (t: number) => number;

const OVERSHOOT = 1.7;

/** A ball that is dropped and bounces three times, each to a quarter of the height before, played backwards. */
function bounce(t: number): number {
  const time = (1 - t) * 2.75;
  const [middle, half] = time < 1 ? [0, 1] : time < 2 ? [1.5, 0.5] : time < 2.5 ? [2.25, 0.25] : [2.625, 0.125];
  return half * half - (time - middle) * (time - middle);
}

/** As they ease in. */
const CURVES: Readonly<Record<string, Curve>> = {
  sine: (t) => 1 - cos((t * Math.PI) / 2),
  quad: (t) => t * t,
  cubic: (t) => t * t * t,
  expo: (t) => (pow(2, 10 * t) - 1) / 1023,
  back: (t) => t * t * ((OVERSHOOT + 1) * t - OVERSHOOT),
  elastic: (t) => ((pow(2, 10 * t) - 1) / 1023) * sin((t * 6 + 0.5) * Math.PI),
  bounce,
};

export const EASINGS: Readonly<Record<string, Curve | undefined>> = Object.fromEntries([
  ['linear', (t: number) => t],
  ...Object.entries(CURVES).flatMap(([name, curve]): [string, Curve][] => [
    [`${name} in`, curve],
    [`${name} out`, (t) => 1 - curve(1 - t)],
    [`${name} in out`, (t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2)],
  ]),
]);
