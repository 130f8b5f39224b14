// Runs in the page: starts the projects in ../projects through the real reader, compiler and kernel, with its tasks timed.
/* global WIRECADE_PROJECTS */
import { compile } from '../../compiler/compile.ts';
import { readProject } from '../../compiler/project/files.ts';
import { library } from '../../nodes/library.ts';
import { Presenter } from '../../runtime/browser/presenter.ts';
import { Game } from '../../runtime/game.ts';

export function projectNamed(name) {
  return readProject(new Map(Object.entries(WIRECADE_PROJECTS[name]).map(([path, text]) => [path, new TextEncoder().encode(text)])));
}

export function gameOf(project, start) {
  const { build, problems } = compile(project);
  if (problems.length > 0) throw new Error(problems[0].message);
  return new Game(build.description, library, { ...start, now: () => performance.now() });
}

/** Starts a project with these instances placed in its scene. They are of the object "entity" unless they say otherwise. */
export function play(project, placed, scene = {}) {
  // Instances are placed in the order of their ids.
  const instances = Object.fromEntries(placed.map((instance, n) => [`i${String(n).padStart(7, '0')}`, { object: 'entity', ...instance }]));
  const game = gameOf({ ...project, graphs: { ...project.graphs, field: { ...project.graphs.field, ...scene, instances } } });
  const table = game.instances.objects.find(({ graph }) => graph.id === 'entity');
  return { game, table, tick: () => game.step(), rows: (read) => Array.from({ length: table.count }, (_, row) => read(row)) };
}

/** Shows a game on a canvas of its own resolution. Its `tick` is then a whole frame, as the player runs one. */
export async function shown(game) {
  const { width, height, assets } = game.description;
  const canvas = document.createElement('canvas');
  const presenter = await Presenter.create(canvas, (text) => { throw new Error(text); });
  const { video } = presenter;
  // The player fits its canvas to the window.
  Object.assign(window, { innerWidth: width, innerHeight: height });
  presenter.media.use(assets, []);
  presenter.equip(game, game);
  await presenter.prepare(game);
  const course = { game, present: () => game.present() };
  return {
    gl: video.renderer.gl,
    tick: () => {
      video.smoothing.remember(game);
      game.step();
      video.advance(game);
      video.smoothing.between = 0.5;
      presenter.present(course);
    },
  };
}
