// Sharing a game among the players of a room.
export * from './local.ts';
export * from './messages.ts';
export * from './online-game.ts';
export * from './owner.ts';
export * from './players.ts';
