// Prints a benchmark's figures as a table, and fails the command if one misses its target.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const cell = (value) => (typeof value === 'number' ? String(value >= 1000 ? Math.round(value) : Number(value.toPrecision(3))) : value);

export function printRows(head, rows) {
  console.log(`${[head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n')}\n`);
}

function judged(holds, target) {
  if (!holds) process.exitCode = 1;
  return holds ? target : `${target}: MISSED`;
}

/** These give the two cells of a figure and its target. */
export const atMost = (figure, most) => [figure, judged(figure <= most, `at most ${most}`)];
export const atLeast = (figure, least) => [figure, judged(figure >= least, `at least ${least}`)];

/** Takes a sample of each case in turn, forwards and backwards by rounds. Gives each case's samples. */
export async function inTurns(cases, rounds, sample) {
  const samples = cases.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const n of round % 2 ? [...cases.keys()].toReversed() : cases.keys()) samples[n].push(await sample(cases[n]));
  return samples;
}
