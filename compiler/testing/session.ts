// Plays a project as the editor's preview does, with no browser: compiled with probes, and edited as it runs.
import { produce } from 'immer';
import { library } from '../../nodes/library.ts';
import { inspect } from '../../runtime/debug/inspection.ts';
import { difference, patched } from '../../runtime/debug/patch.ts';
import { Session } from '../../runtime/debug/session.ts';
import { setting } from '../../runtime/debug/setting.ts';
import { Trail } from '../../runtime/debug/trail.ts';
import { Watch } from '../../runtime/debug/watch.ts';
import { finish } from '../../runtime/debug/work.ts';
import { report } from '../../runtime/report.ts';
import { Compiler } from '../compile.ts';
import { projectFrom } from './sketch.ts';

/** Timing costs nothing by it, so every tick is sampled. */
const FREE_CLOCK = { now: () => performance.now(), step: 0.001, cost: 0 };

/** The actions are x and y of Move, then of Press. */
export const recordOf = ({ x = 0, y = 0, press = false, pointer } = {}) => ({
  actions: [x, y, Number(press), 0],
  pointer,
});

export const play = (sketch, options) => new Play(projectFrom(sketch), options);

export class Play {
  compiler = new Compiler();
  watch = new Watch();
  told = [];

  constructor(project, { start = {}, clock = FREE_CLOCK, timeline, wishes } = {}) {
    this.wish(wishes);
    this.session = new Session(this.build(project), start, { clock, watch: this.watch }, timeline);
    this.trail = new Trail(this.session);
    this.settle();
  }

  /** The description is patched, as one that has come to the frame is. */
  build(project) {
    const { build, problems } = this.compiler.compile(project, 'probed');
    if (!build) throw new Error(problems.map(({ message }) => message).join('\n'));
    const description = patched(
      this.session?.build.description,
      structuredClone(difference(this.sent, build.description)),
    );
    Object.assign(this, { project, sent: build.description });
    return { description, files: build.assets, library };
  }

  settle() {
    if (!this.session.halt) this.watch.settle(this.game);
    for (const { kind, tick, text } of this.game.outbox.take()) if (kind === 'log') this.told.push(`${tick} ${text}`);
    return this;
  }

  get game() {
    return this.session.game;
  }

  get hash() {
    return this.game.world.hash();
  }

  get variables() {
    return report(this.game).variables;
  }

  get watched() {
    return inspect(this.game, this.watch, this.game.tick - 1);
  }

  /** The watched instance's trail, whole. */
  get ghosts() {
    this.trail.extend(() => true);
    return this.trail.ghosts;
  }

  all(object, key) {
    const table = this.game.instances.tables.find(({ graph }) => graph.id === object);
    return Array.from({ length: table.count }, (_, row) => table.read(key, row) ?? table.columns.get(key).data[row]);
  }

  wish(more) {
    this.watch.wish({ ...this.watch.wishes, ...more });
    return this.session ? this.settle() : this;
  }

  step(ticks = 1, input) {
    for (let tick = 0; tick < ticks; tick++) {
      this.session.step(() => recordOf(input));
      this.settle();
    }
    return this;
  }

  stepNode(input) {
    this.session.stepNode(
      () => recordOf(input),
      () => this.settle(),
    );
    return this.settle();
  }

  seek(tick) {
    finish(this.session.seek(tick));
    return this.settle();
  }

  loop(stretch) {
    finish(this.session.setLoop(stretch));
    return this.settle();
  }

  set(graph, key, value) {
    this.session.poke(setting(this.game, this.watch, graph, key, value));
    return this;
  }

  /** `change` alters a draft of the project's graphs, or of the project. What the edit said is then in `notes`. */
  edit(change) {
    return this.become(produce(this.project, (draft) => void change(draft.graphs, draft)));
  }

  become(project) {
    this.notes = finish(this.session.edit(this.build(project))).map(({ text }) => text);
    return this.settle();
  }
}
