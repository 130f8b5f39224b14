// What the server and its clients call things in Colyseus.

export const ROOM_NAME = 'game';
/** The one type of message, whose bytes are the protocol's. */
export const BYTES = 0;
