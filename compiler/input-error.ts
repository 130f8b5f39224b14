// The error for what is wrong with what a user gave.

/** Its message is written for the user. */
export class InputError extends Error {}
