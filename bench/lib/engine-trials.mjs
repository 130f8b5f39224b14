// Runs in the page: sets up the games that `../engine.mjs` measures, and ticks them.
import { readProject } from '../../compiler/project/files.ts';
import { replayIn } from '../../compiler/project/replay-file.ts';
import { library } from '../../nodes/library.ts';
import { ReplayInput } from '../../runtime/host.ts';
import { bullets, crowd, logic, movers, submit } from '../contestants/wirecade.mjs';
import { watchDrawing } from './drawing.mjs';
import { gameOf, play, projectNamed, shown } from './wirecade-games.mjs';
import { HEIGHT, ROWS, TILE, WIDTH, WORKLOADS } from './workloads.mjs';

const PROP_PITCH = 48;

/** A workload's start, laid out several times, one below another. Movers keep their one field, in which they never meet. */
function repeated(kind, start, times) {
  const pitch = { bullets: HEIGHT, crowd: ROWS * TILE }[kind] ?? 0;
  // In each, the speeds go to other instances, so that no processor can learn one copy from the last.
  const copy = (all, n) => all.map((one, i) => {
    const { vx, vy, v } = all[(i + 97 * n) % all.length];
    return kind === 'logic' ? { ...one, v, x: (one.x + 97 * n) % 1000 } : { ...one, vx, vy, y: one.y + n * pitch };
  });
  const copies = (all) => all && Array.from({ length: times }, (_, n) => copy(all, n)).flat();
  const tiles = start.tiles && new Uint8Array(times * start.tiles.length).map((_, n) => start.tiles[n % start.tiles.length]);
  return { ...start, entities: copies(start.entities), enemies: copies(start.enemies), tiles, size: [WIDTH, times * HEIGHT] };
}

const TRIALS = {
  async workload(name, times = 1) {
    const { kind, create } = WORKLOADS[name];
    const start = repeated(kind, create(), times);
    const instances = start.entities.length + (start.enemies?.length ?? 0);
    return { ...(await { bullets, crowd, logic, movers, submit }[kind](start)), counts: () => ({ instances }) };
  },

  empty: () => play(projectNamed('logic'), []),

  /** A square of props, in whose corner a walker is followed by the camera. It is drawn. */
  async scenery(count) {
    const side = Math.ceil(Math.sqrt(count));
    const props = Array.from({ length: count }, (_, n) => ({ at: [(n % side) * PROP_PITCH, Math.floor(n / side) * PROP_PITCH], angle: (n % side) % 2 ? 0 : 90 }));
    const { game } = play(projectNamed('scenery'), [{ object: 'walker', at: [600, 600] }, ...props], { size: [side * PROP_PITCH, side * PROP_PITCH] });
    const { gl, tick } = await shown(game);
    return watchDrawing(gl, tick);
  },

  async example(files) {
    const project = readProject(new Map(files.map(([path, bytes]) => [path, Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))])));
    const replay = replayIn(project.texts['replays/win.json'] ?? project.texts['replays/tour.json']);
    await library.get('rigid/body').prepare();
    const start = () => {
      const game = gameOf(project, replay), input = new ReplayInput(game.description, replay);
      const tick = () => {
        game.step(input.at(game.tick + 1));
        game.outbox.take();
      };
      const counts = () => Object.fromEntries(game.instances.objects.map(({ graph, count }) => [graph.name, count]));
      return { tick, counts, ticks: replay.ticks, restart: () => void (trial = start()) };
    };
    return start();
  },
};

let trial;

window.trial = {
  async start(name, ...given) {
    trial = await TRIALS[name](...given);
    return trial.ticks;
  },
  restart: () => trial.restart(),
  counts: () => trial.counts(),
  drawn: () => trial.drawn(),
  /** Gives the mean milliseconds of a tick, garbage collection included. */
  run(ticks) {
    const began = performance.now();
    let waited = 0;
    for (let n = 0; n < ticks; n++) {
      trial.tick();
      if (!trial.settle) continue;
      const before = performance.now();
      trial.settle();
      waited += performance.now() - before;
    }
    return (performance.now() - began - waited) / ticks;
  },
  /** Gives each tick's milliseconds, with the instances after it. */
  trace: (ticks) => Array.from({ length: ticks }, () => ({ ms: window.trial.run(1), counts: trial.counts() })),
};
