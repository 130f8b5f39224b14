// What a command takes where an option is left out.
export const DEFAULT_PORT = 4747;
export const DEFAULT_TICKS = 600;
export const DEFAULT_GAME_PORT = 2567;
export const DEFAULT_MAX_ROOMS = 50;
export const LOOPBACK = '127.0.0.1';
