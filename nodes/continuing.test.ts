import { beforeAll, expect, test } from 'vitest';
import { inputAt, OBJECTS, SKETCH } from '../compiler/testing/every-part.ts';
import { start } from '../compiler/testing/sketch.ts';
import { migrate } from '../runtime/saves/migrate.ts';
import { formatSave, parseSave } from '../runtime/saves/save.ts';
import { familyOf, library } from './library.ts';

beforeAll(() => library.get('rigid/body').prepare());

const TICKS = 360;

function runOn(running, until) {
  while (running.game.tick < until) running.step(1, inputAt(running.game.tick));
  return running.report.hash;
}

test('the game has every part and event of movement, collision, play, AI and physics', () => {
  const FAMILIES = ['physics', 'movement', 'play', 'ai', 'grid', 'pointer', 'tile', 'rigid'];
  const used = new Set(
    Object.values(OBJECTS).flatMap(({ nodes }) => Object.values(nodes).map((node) => [node].flat()[0])),
  );
  const missing = [...library.values()].filter(
    ({ id, kind }) => FAMILIES.includes(familyOf(id)) && ['part', 'event'].includes(kind) && !used.has(id),
  );
  expect(missing.map(({ id }) => id)).toEqual([]);
});

test('from any tick, it goes on as it would have after a restore, in the same game and in another, and after a load', () => {
  const [straight, other] = [start(SKETCH), start(SKETCH, { seed: 5 })];
  const untouched = runOn(start(SKETCH), TICKS);
  const stops = Array.from({ length: 27 }, (_, n) => ({
    hash: runOn(straight, n * 13),
    snapshot: straight.game.world.snapshot(),
    save: formatSave(straight.game, true),
  }));
  expect([runOn(straight, TICKS), straight.lines]).toEqual([untouched, []]);
  for (const [n, { snapshot, save }] of [...stops.entries()].reverse()) {
    const [until, hash] = n + 3 < stops.length ? [(n + 3) * 13, stops[n + 3].hash] : [TICKS, untouched];
    for (const running of [straight, other]) {
      running.game.world.restore(snapshot);
      expect(runOn(running, until), `restored at ${n * 13}`).toBe(hash);
    }
    migrate(other.game, parseSave(save), true);
    expect(runOn(other, until), `loaded at ${n * 13}`).toBe(hash);
  }
});
