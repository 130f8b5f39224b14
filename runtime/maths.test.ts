// The scripts' portable Math, held against the native one.
import { expect, test } from 'vitest';
import { portableMath } from './maths.ts';

const portable = portableMath(() => 0.5);
const names = Object.getOwnPropertyNames(Math).filter((name) => !['random', 'f16round', 'sumPrecise'].includes(name));

test.each(names)('a script’s Math.%s agrees with the native one', (name) => {
  for (const x of [-2.5, -0.3, 0.7, 1, 8, 100]) {
    const [own, native] = [portable, Math].map((maths) =>
      typeof Math[name] === 'number' ? maths[name] : maths[name](x, 1.5),
    );
    if (Number.isFinite(native)) expect(Math.abs(own - native)).toBeLessThanOrEqual(Math.abs(native) * 1e-13);
    else expect(own).toBe(native);
  }
});
