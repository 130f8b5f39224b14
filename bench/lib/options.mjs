// Reads a benchmark's command line.
import { parseArgs } from 'node:util';

/** Ends the command as one that was used wrongly. */
export function fail(message) {
  console.error(message);
  process.exit(2);
}

export function roundsFrom(text) {
  const rounds = Number(text);
  if (!Number.isInteger(rounds) || rounds < 1) fail('--rounds takes a whole number of 1 or more.');
  return rounds;
}

/** For a benchmark whose only option is `--rounds`. */
export function askedRounds(usual) {
  return roundsFrom(parseArgs({ options: { rounds: { type: 'string', default: String(usual) } } }).values.rounds);
}
