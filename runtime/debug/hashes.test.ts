// Whatever the meter and the debugger do, the game goes through the states that an export would.
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { EXAMPLES, exampleFolder } from '../../cli/testing/command.ts';
import { readProject } from '../../compiler/project/files.ts';
import { replayIn } from '../../compiler/project/replay-file.ts';
import { inputAt, SKETCH } from '../../compiler/testing/every-part.ts';
import { COUNTING_SCRIPT } from '../../compiler/testing/plain-evaluator.ts';
import { randomGraphs, SHARED_VARIABLES } from '../../compiler/testing/random-graphs.ts';
import { Play, play, recordOf } from '../../compiler/testing/session.ts';
import { placed, projectFrom, start, startProject } from '../../compiler/testing/sketch.ts';
import { library } from '../../nodes/library.ts';
import { ReplayInput } from '../replay.ts';
import { Timeline } from './timeline.ts';

beforeAll(() => library.get('rigid/body').prepare());

const RUNS = { seed: 20261229, endOnFailure: true };
const draw = fc.noBias(fc.nat(100_000));
const sketchOf = (graph) => ({
  objects: { thing: graph },
  scenes: { level: { instances: { first: placed('thing'), second: placed('thing') } } },
  variables: SHARED_VARIABLES,
  scripts: { counting: COUNTING_SCRIPT },
});

/** Plays a project plainly and with every instrument, and returns the hash of each tick, which must be the same in both. */
function playBoth(project, ticks, inputFor, options = {}) {
  const { game } = startProject(project, options.start);
  const running = new Play(project, options);
  const hashes = [game.world.hash()];
  expect(running.hash).toBe(hashes[0]);
  const input = inputFor(game.description);
  for (let tick = 1; tick <= ticks; tick++) {
    const record = input(tick);
    game.step(record);
    running.session.step(() => record);
    running.settle().session.present();
    expect(running.hash, `tick ${tick}`).toBe((hashes[tick] = game.world.hash()));
  }
  return { running, hashes };
}

function expectScrubbing({ running, hashes }, numRuns) {
  const { first, end } = running.session.timeline;
  const property = fc.property(draw, fc.integer({ min: -2, max: 2 }), (far, near) => {
    const tick = first + (far % (end - first + 1));
    expect(running.seek(tick).hash).toBe(hashes[tick]);
    expect(running.seek(tick + near).hash).toBe(hashes[Math.max(first, Math.min(end, tick + near))]);
  });
  fc.assert(property, { ...RUNS, numRuns });
}

test.each(EXAMPLES)(
  '%s: metering changes no hash, and scrubbing to any tick gives that of the first pass',
  async (name) => {
    const project = readProject((await FolderStorage.open(exampleFolder(name)).read()).files);
    const replay = replayIn(project.texts['replays/win.json'] ?? project.texts['replays/tour.json']);
    const inputFor = (description) => {
      const input = new ReplayInput(description, replay);
      return (tick) => input.at(tick);
    };
    const graph = Object.values(project.graphs).find(({ kind }) => kind === 'object')?.id;
    const played = playBoth(project, Math.min(replay.ticks, 500), inputFor, { start: replay, wishes: { graph } });
    expect(played.running.session.rig.stopwatch.take().sampled.tick).toBe(played.hashes.length - 1);
    expectScrubbing(played, 15);
  },
);

const everyPart = (options) => playBoth(projectFrom(SKETCH), 300, () => (tick) => recordOf(inputAt(tick)), options);

test('with every part in play, scrubbing to any tick gives the hash of the first pass, and so does playing on', () => {
  const played = everyPart({ wishes: { graph: 'hero' } });
  expectScrubbing(played, 60);
  played.running.seek(131);
  for (let tick = 132; tick <= 300; tick++)
    expect(played.running.step(1, inputAt(tick)).hash).toBe(played.hashes[tick]);
});

test('a timeline with little room keeps within it, and still reaches every tick', () => {
  const room = everyPart().running.session.timeline.bytes / 2;
  const played = everyPart({ timeline: new Timeline(room) });
  expect(played.running.session.timeline.bytes).toBeLessThanOrEqual(room);
  expect(played.running.session.timeline.first).toBe(0);
  expectScrubbing(played, 10);
});

test('in a random graph, scrubbing gives the hashes of the first pass', () => {
  const property = fc.property(randomGraphs, fc.nat(), (graph, seed) => {
    const options = { start: { seed }, wishes: { graph: 'thing' } };
    expectScrubbing(
      playBoth(projectFrom(sketchOf(graph)), 40, () => () => recordOf(), options),
      4,
    );
  });
  fc.assert(property, { ...RUNS, numRuns: 60 });
});

test('in a random graph, breakpoints and steps change no hash, and each line is logged once', () => {
  let halts = 0;
  const property = fc.property(randomGraphs, fc.array(draw, { minLength: 12, maxLength: 12 }), (graph, draws) => {
    const [nodes, seed] = [Object.keys(graph.nodes), draws[0]];
    const breakpoints = draws.slice(0, 4).map((n) => ({ graph: 'thing', node: nodes[n % nodes.length] }));
    const plain = start(sketchOf(graph), { seed });
    const hashes = [plain.report.hash, ...plain.trace(5, {}, ({ report }) => report.hash)];
    fc.pre(plain.lines.length < 200);
    const running = play(sketchOf(graph), { start: { seed }, wishes: { breakpoints } });
    for (let turn = 0; running.game.tick < 5 || running.session.halt; turn++) {
      if (!running.session.halt) expect(running.hash).toBe(hashes[running.game.tick]);
      halts += Number(running.session.halt !== undefined);
      if (turn === 40) running.wish({ breakpoints: [] });
      if (turn < 40 && running.game.tick < 5 && draws[turn % 12] % 3 === 0) running.stepNode();
      else running.step();
    }
    expect([running.hash, running.told]).toEqual([hashes[5], plain.told]);
  });
  fc.assert(property, { ...RUNS, numRuns: 120 });
  expect(halts).toBeGreaterThan(1000);
});

test('with every part in play, halting at every node changes no hash', () => {
  const { hashes } = everyPart();
  const breakpoints = Object.entries(SKETCH.objects).flatMap(([graph, { nodes = {} }]) =>
    Object.keys(nodes).map((node) => ({ graph, node })),
  );
  const running = play(SKETCH);
  const haltedAt = new Set();
  for (let tick = 1; tick <= 300; tick++) {
    running.wish({ breakpoints: tick % 30 === 2 ? breakpoints : [] });
    while (running.step(1, inputAt(tick)).session.halt) haltedAt.add(running.session.halt.label);
    expect(running.hash, `tick ${tick}`).toBe(hashes[tick]);
  }
  expect(haltedAt.size).toBeGreaterThan(3);
});

test('with every part in play, an edit that bears on nothing leaves the future as it was', () => {
  const { hashes, running } = everyPart();
  for (let tick = 20; tick < 275; tick += 37) {
    running.seek(tick).edit((graphs) => {
      // Unlike a new title, this has every graph's instances looked over for what has changed.
      for (const graph of Object.values(graphs)) graph.name = `${graph.id} ${tick}`;
    });
    expect([running.notes, running.hash]).toEqual([[], hashes[tick]]);
    expect(running.seek(tick + 25).hash, `edited at ${tick}`).toBe(hashes[tick + 25]);
  }
});
