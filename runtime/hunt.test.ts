// A hunt from one list, held against a search by each instance.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placed, start } from '../compiler/testing/sketch.ts';
import { Hunt } from './hunt.ts';
import { Sighting } from './nearest.ts';

test('a crowd that hunts from one list finds what each would by itself, with ties, ranges, targets and the destroyed', () => {
  const place = fc.nat(6).map((n) => 10 * n);
  const one = fc.record({
    object: fc.constantFrom('wolf', 'sheep', 'lamb'),
    x: place,
    y: place,
    range: fc.constantFrom(0, 10, 25),
    fate: fc.nat(9),
  });
  const objects = { lamb: { base: 'sheep' }, sheep: {}, wolf: {} };
  const [hunt, alone] = [new Hunt(), new Sighting('hunts')];
  let found = 0;
  const property = fc.property(fc.array(one, { maxLength: 20, size: 'max' }), fc.nat(2), (all, nearest) => {
    const instances = Object.fromEntries(all.map(({ object, x, y }, n) => [`i${n}`, placed(object, x, y)]));
    const { game } = start({ objects, scenes: { level: { instances } } });
    const [, sheep, table] = game.instances.objects;
    const target = {
      data: Float64Array.from(all, ({ fate }, n) => (fate === 0 && n < sheep.count ? sheep.id.data[n] : 0)),
    };
    for (let row = 0; row < sheep.count; row++) if (all[row].fate < 2) game.instances.destroyRow(sheep, row);
    const [seeker, ranges] = [
      { table, wired: [], config: { nearest }, inputs: { target } },
      Float64Array.from(all, ({ range }) => range),
    ];
    const seen = (sighting, isThere) => isThere && [sighting.handle, sighting.x, sighting.y, sighting.distance];
    hunt.begin(seeker);
    for (let row = 0; row < table.count; row++) {
      const expected = seen(alone, alone.find(game, seeker, row, ranges[row]));
      expect(seen(hunt, hunt.next(game, seeker, row, ranges))).toEqual(expected);
      found += Number(Boolean(expected));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(found).toBeGreaterThan(100);
});
