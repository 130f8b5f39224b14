// Runs in the page: plays one project as an export does and as the preview does, in turns, and times both.
import { compile } from '../../compiler/compile.ts';
import { readProject } from '../../compiler/project/files.ts';
import { replayIn } from '../../compiler/project/replay-file.ts';
import { library } from '../../nodes/library.ts';
import { Meter } from '../../runtime/browser/preview/meter.ts';
import { Moments } from '../../runtime/browser/preview/moments.ts';
import { Session } from '../../runtime/debug/session.ts';
import { NO_WISHES, Watch } from '../../runtime/debug/watch.ts';
import { Game, ReplayInput } from '../../runtime/host.ts';
import { calibrate } from '../../runtime/meter/stopwatch.ts';

/** Ticks between two of the preview's readings, and two of its reports of the watched instance. */
const [READING, MOMENT] = [15, 7.5];
const BLOCK = 30;
const WARM_UP = 300;
/** Nothing is drawn or heard. */
const PRESENTER = { media: { bytesOf: () => 0 }, video: { painter: { sprites: { drawn: 0 } }, displays: [] }, speaker: { voices: { count: 0 } } };

window.measure = (files, watched) => {
  const project = readProject(new Map(files.map(([path, bytes]) => [path, Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))])));
  const replay = replayIn(project.texts['replays/win.json']);
  const [plain, probed] = ['plain', 'probed'].map((flavour) => structuredClone(compile(project, flavour).build.description));
  const watch = new Watch();
  watch.wish({ ...NO_WISHES, graph: Object.values(project.graphs).find(({ name }) => name === watched).id });
  const game = new Game(plain, library, replay);
  const session = new Session({ description: probed, library, files: [] }, replay, { clock: calibrate(() => performance.now()), watch });
  const [meter, moments] = [new Meter(document.createElement('canvas'), PRESENTER), new Moments(structuredClone.bind(window))];
  const inputs = [new ReplayInput(plain, replay), new ReplayInput(probed, replay)];
  const contestants = [
    (tick) => {
      game.step(inputs[0].at(tick));
      game.outbox.take();
    },
    (tick) => {
      session.step(() => inputs[1].at(tick));
      session.game.outbox.take();
      watch.settle(session.game);
      if (tick % READING === 0) structuredClone(meter.read(session));
      if (tick % MOMENT < 1) moments.tell(session, false, true);
    },
  ];
  const spent = [0, 0];
  let ticks = 0;
  for (let block = 0; (block + 1) * BLOCK <= replay.ticks; block++) {
    for (const which of block % 2 ? [1, 0] : [0, 1]) {
      const began = performance.now();
      for (let tick = 1; tick <= BLOCK; tick++) contestants[which](block * BLOCK + tick);
      if (block * BLOCK >= WARM_UP) spent[which] += performance.now() - began;
    }
    if (block * BLOCK >= WARM_UP) ticks += BLOCK;
  }
  if (game.world.hash() !== session.game.world.hash()) throw new Error('The two games have parted.');
  const { bytes, first, end } = session.timeline;
  return { plain: spent[0] / ticks, metered: spent[1] / ticks, ticks, bytes, seconds: (end - first) / plain.tickRate };
};
