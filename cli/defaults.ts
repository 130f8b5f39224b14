// What a command takes where an option is left out.
export const DEFAULT_PORT = 4747;
export const DEFAULT_TICKS = 600;
