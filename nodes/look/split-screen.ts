// The Split Screen part.
import { Table } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed } from '../engine-ports.ts';
import { choice } from '../ports.ts';
import { Cameras, SPLITS } from './cameras.ts';

export const splitScreen = defineNode({
  id: 'look/split-screen',
  kind: 'part',
  title: 'Split Screen',
  summary:
    'Gives each instance whose Camera is on, up to four, a part of the screen. They go in the order of their players.',
  keywords: ['several cameras', 'two players', 'co-op', 'versus', 'viewport', 'multiplayer'],
  shownBy: 'views',
  lastsThroughPause: true,
  inputs: { how: fixed(choice(SPLITS, { summary: 'For two. More get a quarter each.' })) },
  install(part, game) {
    game.service(Cameras).splits.push(part);
    if (game.scenes.views) return;
    const table = game.world.addTable('views', new Table());
    const [x, y, zoom, isPlaced, owner] = ['x', 'y', 'zoom', 'isPlaced', 'owner'].map((key) => table.column(key));
    const [corner, size] = ['corner', 'size'].map((key) => table.vectorColumns(key));
    game.scenes.views = { table, x, y, zoom, isPlaced, owner, corner, size };
  },
});
