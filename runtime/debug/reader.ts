// Brings a game to any tick of a timeline, by the build that played that tick.
import type { Build } from '../host.ts';
import type { Rig } from './rig.ts';
import type { Timeline } from './timeline.ts';
import { type Work } from './work.ts';

export class Reader {
  /** A rig whose world is the timeline's at its tick, from which the next can be reached without going back. */
  place?: Rig;

  constructor(
    private readonly timeline: Timeline,
    private readonly rigFor: (build: Build) => Rig,
  ) {}

  *reach(tick: number): Work<Rig> {
    const { timeline, place } = this;
    const { build, world, paused, tick: from } = timeline.keyframeFor(tick);
    const isOnTheWay = place?.build === build && place.game.tick >= from && place.game.tick <= tick;
    const rig = isOnTheWay ? place : this.rigFor(build);
    const { game } = (this.place = rig);
    if (!isOnTheWay) {
      game.world.restore(world);
      game.drawing.begin('tick', () => false);
      rig.paused = paused;
      // So that the next change to a saved variable is told, whatever a run that was given up has told.
      game.profile.tell();
      rig.hush();
    }
    while (game.tick < tick) {
      rig.step(timeline.inputs.at(game.tick + 1, game.description));
      rig.hush();
      timeline.passed(rig);
      yield;
    }
    return rig;
  }
}
