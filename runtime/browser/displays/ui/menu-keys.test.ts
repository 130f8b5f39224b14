// Which presses a menu takes, and which it leaves to the game.
import { expect, test } from 'vitest';
import { formula, start } from '../../../../compiler/testing/sketch.ts';
import { MenuKeys } from './menu-keys.ts';

/** `hold` holds controls for some ticks, and returns what the menu got. Its only button closes it. */
function openMenu() {
  const run = start({
    variables: { open: true },
    game: {
      nodes: {
        menu: ['ui/menu', { buttons: ['Done'], enabled: formula('open') }],
        close: ['variable/toggle', { variable: 'open' }],
      },
      wires: ['menu.button1 close.do'],
    },
  }).step(1);
  const keys = new MenuKeys();
  const hold = (controls, ticks) =>
    Array.from({ length: ticks }, () => {
      const taken = keys.take(run.game, controls, [0, 0]);
      run.game.step({ actions: [0, 0, 0, 0], ...taken });
      return taken.menu ?? [];
    }).flat();
  return { keys, hold };
}

test('a held direction repeats after a while', () => {
  const { hold } = openMenu();
  expect([hold(['ArrowDown'], 24), hold(['ArrowDown'], 12)]).toEqual([['down'], ['down', 'down']]);
});

test('the game gets a direction that is still held when a menu closes, and not the press that closed it', () => {
  const { keys, hold } = openMenu();
  hold(['ArrowRight'], 2);
  expect(keys.has('ArrowRight')).toBe(true);
  expect(hold(['ArrowRight', 'Space'], 4)).toEqual(['accept']);
  expect([keys.has('ArrowRight'), keys.has('Space')]).toEqual([false, true]);
  hold([], 1);
  expect(keys.has('Space')).toBe(false);
});
