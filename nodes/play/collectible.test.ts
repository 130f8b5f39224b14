import { expect, test } from 'vitest';
import { play, thrown } from '../../compiler/testing/level.ts';
import { placed, PLAYER } from '../../compiler/testing/sketch.ts';

test('a Collectible goes to one of two players, once, and to nobody else', () => {
  const coin = { nodes: { take: ['play/collectible', { addsTo: 'game.score', amount: 5 }] }, logs: 'take.collected' };
  const instances = [placed('coin'), placed('player'), placed('player'), placed('coin', 100), placed('slime', 100)];
  const game = play([], { coin, player: PLAYER, slime: thrown([0, 0]) }, { instances, variables: { score: 0 } }).step(
    5,
  );
  expect([game.variables.score, game.lines, game.count('coin')]).toEqual([5, ['collected'], 1]);
});

test("a Collectible can add to its collector's own variable", () => {
  const objects = {
    key: { nodes: { take: ['play/collectible', { addsTo: 'player.keys' }] } },
    player: { ...PLAYER, variables: { keys: 0 } },
  };
  const game = play([], objects, { instances: [placed('player', 99), placed('player'), placed('key')] }).step(2);
  expect(game.all('player', 'variable.keys')).toEqual([0, 1]);
});

test('a Collectible that adds to a variable of its own says that this is lost', () => {
  const coin = { variables: { score: 0 }, nodes: { take: ['play/collectible', { addsTo: 'score' }] } };
  const game = play([], { coin, player: PLAYER }, { instances: [placed('coin'), placed('player')] });
  expect(game.step(2).lines).toEqual([expect.stringContaining("not the game's, the scene's or its collector's")]);
});
