// Turns a stopwatch's laps into the table of what each task, object and node costs.
import { type Game, MAX_TABLES } from '../host.ts';
import type { Task } from '../kernel.ts';
import { type Cost, type CostRow, type Costs, type NodeRef, totalOf, UNSAMPLED } from './figures.ts';
import { type Clock, ENGINE, type Lap, type Spans, type Tally } from './stopwatch.ts';

const DISPLAY_RATE = 60;
/** The share by which the calibrated cost of timing a site may be out. */
const COST_DOUBT = 0.3;
/** The share of a task's time by which its samples may differ from it and still stand for it. */
const UNEVEN = 0.25;
/** Of one object in one task. The others are summed up in one row. */
const MAX_NODES = 24;

export function refOf({ description, instances }: Game, node: number): NodeRef {
  const { id, table } = description.nodes[node];
  return { graph: instances.tables[table].graph.id, id };
}

function placeOf(game: Game, site: number): { table: number; name: string; node?: NodeRef } {
  const { description, instances } = game;
  const table = site >= 0 ? description.nodes[site].table : (-1 - site) % MAX_TABLES;
  const { id: graph, name: owner } = instances.tables[table].graph;
  const own = (label: string): string => label.slice(`${owner} › `.length);
  if (site >= 0) return { table, name: own(description.nodes[site].label), node: refOf(game, site) };
  const spot = description.probes?.[table].spots[Math.floor((-1 - site) / MAX_TABLES) - 1];
  if (!spot || !('label' in spot)) return { table, name: '' };
  return { table, name: own(spot.label), node: { graph, id: spot.node } };
}

function merged(laps: readonly Lap[], task: Task): Tally {
  const whole: Tally = { ms: 0, count: 0, sites: new Map() };
  const add = (sum: Spans, { ms, count }: Spans): void => {
    sum.ms += ms;
    sum.count += count;
  };
  for (const tally of laps.flatMap(({ tasks }) => tasks.get(task) ?? [])) {
    add(whole, tally);
    tally.sites.forEach((spans, site) => {
      const sum = whole.sites.get(site);
      if (sum) add(sum, spans);
      else whole.sites.set(site, { ...spans });
    });
  }
  return whole;
}

/** Two standard errors of a sum of spans, each of which began at an unknown point between two steps of the clock. */
function doubtOf({ ms, count }: Spans, { step }: Clock): number {
  return 2 * Math.sqrt(step * Math.min(ms + step, (count * step) / 4));
}

function byCost(a: Cost, b: Cost): number {
  return b.ms - a.ms;
}

function ownerRow(name: string, nodes: CostRow[]): CostRow {
  const named = nodes.filter(({ node }) => node).sort(byCost);
  const rest = named.splice(MAX_NODES);
  const others = rest.length > 0 ? [{ name: `${rest.length} more`, ...totalOf(rest), rows: [] }] : [];
  return { name, ...totalOf(nodes), rows: [...named, ...others] };
}

/**
 * Samples say only how a task's time is shared out, so that its rows add up to what was timed. If the sampled ticks were
 * clearly cheaper than the others, the rest is nobody's. If they were dearer, any row may be the one that was.
 */
function rowsWithin(game: Game, { sites }: Tally, task: Cost, perRun: number, clock: Clock): CostRow[] {
  const own = ({ ms, count }: Spans): number => Math.max(0, ms - count * clock.cost) * perRun;
  const marginOf = (spans: Spans): number => (doubtOf(spans, clock) + COST_DOUBT * spans.count * clock.cost) * perRun;
  const sampled = totalOf(Array.from(sites.values(), (spans) => ({ ms: own(spans), margin: marginOf(spans) })));
  const gap = task.ms - sampled.ms;
  const isUneven = Math.abs(gap) > UNEVEN * task.ms + task.margin + sampled.margin;
  const shared = isUneven ? Math.min(task.ms, sampled.ms) : task.ms;
  const costOf = (spans: Spans): Cost => {
    const ms = sampled.ms > 0 ? (shared * own(spans)) / sampled.ms : 0;
    const [least, most] = [Math.max(0, own(spans) + gap), Math.min(own(spans), task.ms)];
    const spread = isUneven && gap < 0 ? Math.max(ms - least, most - ms) : 0;
    return { ms, margin: Math.min(task.ms + task.margin, marginOf(spans) + spread) };
  };
  const byTable = new Map<number, CostRow[]>();
  for (const [site, spans] of sites) {
    if (site === ENGINE) continue;
    const { table, ...place } = placeOf(game, site);
    if (!byTable.has(table)) byTable.set(table, []);
    byTable.get(table)?.push({ ...place, ...costOf(spans), rows: [] });
  }
  const rows = Array.from(byTable, ([table, nodes]) => ownerRow(game.instances.tables[table].graph.name, nodes));
  const engine = sites.get(ENGINE);
  if (engine && rows.length > 0) rows.push({ name: 'engine', ...costOf(engine), rows: [] });
  if (isUneven && gap > 0 && rows.length > 0)
    rows.push({ name: UNSAMPLED, ms: gap, margin: task.margin + sampled.margin, rows: [] });
  return rows.sort(byCost);
}

/** A frame is one drawing and one tick, or as many ticks as a 60 Hz display gets. Unless `opened`, tasks have no rows. */
export function costsOf(game: Game, laps: readonly Lap[], clock: Clock, opened = true): Costs {
  const sum = (of: (lap: Lap) => number): number => laps.reduce((total, lap) => total + of(lap), 0);
  const tasks = game.kernel.tasks.map((task): CostRow => {
    const tally = merged(laps, task);
    const times = task.rate === 'tick' ? Math.max(1, game.description.tickRate / DISPLAY_RATE) : 1;
    const [runs, sampled] = [sum((lap) => lap.runs[task.rate]), sum((lap) => lap.sampled[task.rate])];
    const [perRun, perSample] = [times / Math.max(1, runs), times / Math.max(1, sampled)];
    const switches = [...tally.sites.values()].reduce((total, { count }) => total + count, 0);
    const timing = Math.max(0, switches - sampled) * clock.cost;
    const cost = {
      ms: Math.max(0, tally.ms - timing) * perRun,
      margin: (doubtOf(tally, clock) + COST_DOUBT * timing) * perRun,
    };
    return { name: task.name, ...cost, rows: opened ? rowsWithin(game, tally, cost, perSample, clock) : [] };
  });
  return {
    tasks,
    clockStep: clock.step,
    ticks: sum(({ runs }) => runs.tick),
    sampled: sum(({ sampled }) => sampled.tick),
  };
}
