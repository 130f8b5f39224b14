// How Wirecade must compare with the other contestants of one run.
import { atLeast, atMost, printRows } from './report.mjs';

const ENGINES = ['phaser', 'excalibur', 'kaplay', 'littlejs', 'gdevelop'];
/** For each workload: the contestants of which the fastest counts, and how many times as fast as that, or as slow. */
const TARGETS = {
  'movers-10k': { peers: ENGINES, faster: 10 },
  'movers-100k': { peers: ENGINES, faster: 10 },
  bullets: { peers: ENGINES, faster: 10 },
  crowd: { peers: ENGINES, faster: 5 },
  logic: { peers: ['js-soa', 'js-objects', 'js-compiled'], slower: 2 },
  'submit-moving': { peers: ['pixi-particle-swap'], slower: 1.5 },
  'submit-churn': { peers: ['pixi-particle-swap'], slower: 1.5 },
};

export function printTargets(results) {
  const rows = Object.entries(TARGETS).flatMap(([workload, { peers, faster, slower }]) => {
    const timed = results.filter((result) => result.workload === workload && result.ms).toSorted((a, b) => a.ms - b.ms);
    const [own, other] = [['wirecade'], peers].map((names) => timed.find(({ peer }) => names.includes(peer)));
    if (!own || !other) return [];
    const verdict = faster ? ['as fast', ...atLeast(other.ms / own.ms, faster)] : ['as long', ...atMost(own.ms / other.ms, slower)];
    return [[workload, own.ms, other.peer, other.ms, ...verdict]];
  });
  if (rows.length > 0) printRows(['workload', 'wirecade, ms', 'against', 'ms', 'times', 'ratio', 'target'], rows);
}
