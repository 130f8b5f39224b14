import { expect, test } from 'vitest';
import { formula, PRESS, problemsOf, say, start } from '../../compiler/testing/sketch.ts';

const pressing = (variables, nodes, wires) => start({ variables, game: { nodes: { key: PRESS, ...nodes }, wires } });

test('a variable stays between its limits', () => {
  const game = pressing(
    { health: { type: 'number', value: 2, min: 0, max: 3 } },
    { hit: ['variable/add', { variable: 'health', amount: -1.5 }] },
    ['key.pressed hit.do'],
  );
  expect([1, 2].map(() => game.tap().variables.health)).toEqual([0.5, 0]);
});

test('Toggle flips a boolean and goes round a choice', () => {
  const nodes = {
    a: ['variable/toggle', { variable: 'on' }],
    b: ['variable/toggle', { variable: 'mode', backwards: true }],
  };
  const game = pressing({ on: false, mode: { type: 'choice', choices: ['x', 'y', 'z'] } }, nodes, [
    'key.pressed a.do, a.then b.do',
  ]);
  expect([1, 2].map(() => game.tap().variables)).toEqual([
    { on: true, mode: 'z' },
    { on: false, mode: 'y' },
  ]);
});

test('items are taken from one list and added to another, until it is empty', () => {
  const variables = {
    deck: {
      type: 'list:vector',
      value: [
        [1, 2],
        [3, 4],
      ],
    },
    hand: { type: 'list:vector' },
  };
  const nodes = {
    take: ['variable/take-item', { variable: 'deck', index: -1 }],
    add: ['variable/add-item', { variable: 'hand' }],
    log: say('empty'),
  };
  const game = pressing(variables, nodes, [
    'key.pressed take.do, take.then add.do, take.item add.item, take.empty log.do',
  ])
    .tap()
    .tap()
    .tap();
  expect([game.variables, game.lines]).toEqual([
    {
      deck: [],
      hand: [
        { x: 3, y: 4 },
        { x: 1, y: 2 },
      ],
    },
    ['empty'],
  ]);
});

test('For Each over vectors leaves the list as it was', () => {
  const nodes = {
    get: ['variable/get', { variable: 'path' }],
    each: ['flow/for-each', { type: 'vector' }],
    add: ['variable/add', { variable: 'sum' }],
  };
  const game = pressing(
    {
      path: {
        type: 'list:vector',
        value: [
          [1, 2],
          [3, 4],
        ],
      },
      sum: [0, 0],
    },
    nodes,
    ['key.pressed each.do, get.value each.list, each.each add.do, each.item add.amount'],
  );
  expect(game.tap().tap().variables.sum).toEqual({ x: 8, y: 12 });
});

test('an instance cannot be saved from visit to visit', () => {
  expect(problemsOf({ variables: { pet: { type: 'instance', resets: 'never' } } })).toMatchObject([
    { code: 'wrong-type' },
  ]);
});

test('Spend pays while there is enough, down to the last coin, and otherwise takes nothing', () => {
  const nodes = { buy: ['variable/spend', { variable: 'money', amount: 20 }], yes: say('paid'), no: say('too little') };
  const wires = ['key.pressed buy.do, buy.paid yes.do, buy.tooLittle no.do'];
  for (const [money, left] of [
    [40, [20, 0, 0]],
    [59, [39, 19, 19]],
  ]) {
    const game = pressing({ money }, nodes, wires);
    expect([1, 2, 3].map(() => game.tap().variables.money)).toEqual(left);
    expect(game.lines).toEqual(['paid', 'paid', 'too little']);
  }
});

test('Spend does not pay with what lies under the least that its variable may be', () => {
  const nodes = { buy: ['variable/spend', { variable: 'money', amount: 20 }], yes: say('paid'), no: say('too little') };
  const wires = ['key.pressed buy.do, buy.paid yes.do, buy.tooLittle no.do'];
  const game = pressing({ money: { type: 'number', value: 45, min: 10 } }, nodes, wires);
  expect([1, 2].map(() => game.tap().variables.money)).toEqual([25, 25]);
  expect(game.lines).toEqual(['paid', 'too little']);
});

test.each([
  ['variable/spend', 50, 'paid', 'tooLittle'],
  ['variable/take-item', { type: 'list:number', value: [1, 2, 3] }, 'then', 'empty'],
])('%s gets nothing from an instance that is gone, whatever it began with', (type, goods, got, missed) => {
  const take = [type, { variable: 'chest.goods', target: formula('chest') }];
  const chest = {
    variables: { goods },
    nodes: { key: PRESS, end: 'instance/destroy' },
    wires: ['key.released end.do'],
  };
  const thief = {
    nodes: { key: PRESS, take, yes: say('got'), no: say('missed') },
    wires: [`key.pressed take.do, take.${got} yes.do, take.${missed} no.do`],
  };
  expect(start({ objects: { chest, thief } }).step().tap().tap().lines).toEqual(['got', 'missed']);
});
