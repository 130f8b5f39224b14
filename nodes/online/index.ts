export { leaveRoom, onlineGame } from './online-game.ts';
export { onPlayerJoined, onPlayerLeft, owner, players } from './players.ts';
export { connection, localPlayer } from './local.ts';
export { onRoomMessage, sendToRoom } from './messages.ts';
