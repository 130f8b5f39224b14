// One stay in a room, as a page shows it: the shared game as this player sees it, with their own scene over it.
import { FrameClock, type Game } from '../../host.ts';
import type { InputRecord } from '../../index.ts';
import type { Client } from '../../net/client.ts';
import { OwnGame } from '../../net/own-game.ts';
import { partyOf } from '../../net/terms.ts';
import type { Stamped } from '../../outbox.ts';
import type { Profile } from '../../saves/profile.ts';
import { assetsOf } from '../kit.ts';
import type { Player, Run } from '../player.ts';
import { Controls } from './controls.ts';
import { Corrections, type Lend } from './corrections.ts';
import type { Overlay } from './overlay.ts';

/** What a shared game may tell a player's device. It stores nothing there, and asks nothing of it. */
function isShown({ kind, ...rest }: Stamped): boolean {
  return ['play', 'stop', 'effect', 'log'].includes(kind) || ('cue' in rest && rest.cue.form !== 'share');
}

export class Visit {
  readonly own: OwnGame;
  private readonly shared: Run;
  private readonly ownRun: Run;
  private readonly controls: Controls;
  private readonly corrections: Corrections;
  /** For the player's own scene, while the room's game stands still. */
  private readonly idleClock: FrameClock;
  private hasShown = false;

  constructor(
    readonly client: Client,
    private readonly player: Player,
    private readonly overlay: Overlay | undefined,
    profile: Profile,
  ) {
    const { edition, prediction } = client;
    const { game, present } = prediction.predicted;
    const { build, devices, presenter } = player;
    const own = (this.own = new OwnGame(edition, profile));
    const runOf = (its: Game, stores: boolean, draw = (): void => its.present()): Run => ({
      course: { build, game: its, step() {}, present: draw },
      stores,
    });
    this.shared = runOf(game, false, present);
    this.ownRun = runOf(own.game, true);
    this.controls = new Controls(devices, { game: own.game, taker: overlay?.taker }, game);
    this.corrections = new Corrections(game);
    this.idleClock = new FrameClock(edition.description.tickRate);
    client.onConfirmed = (record) => own.overhear(record);
    presenter.equip(game, game);
    overlay?.equip(own.game);
  }

  get game(): Game {
    return this.client.prediction.game;
  }

  frame(milliseconds: number): void {
    const { client, player, game, overlay } = this;
    const { presenter } = player;
    player.devices.serve(this.own.game);
    if (!this.hasShown) this.begin();
    if (!player.paused) this.run(milliseconds);
    else client.settle();
    if (player.devices.taker) player.devices.taker.isAhead = client.isTyping;
    this.seen(() => {
      presenter.video.smoothing.between = player.paused ? 1 : client.between;
      presenter.video.showsDemo = false;
      this.deliver();
      presenter.present(this.shared.course);
    });
    player.deliver(this.shared, game.outbox.take().filter(isShown));
    if (overlay && !presenter.prepare(game)) this.own.game.present();
  }

  end(): void {
    const { presenter, devices, game } = this.player;
    if (!this.hasShown) return;
    this.overlay?.clear(this.own.game);
    presenter.beside = new Set();
    presenter.sounds.length = 0;
    presenter.speaker.stop();
    presenter.video.begin(game, false);
    devices.serve(game);
    if (devices.taker) devices.taker.isAhead = false;
  }

  private begin(): void {
    const { presenter } = this.player;
    const { description, terms } = this.client.edition;
    presenter.beside = assetsOf(
      description,
      description.scenes.filter(({ id }) => id === terms.ownScene),
    );
    this.client.settle();
    presenter.video.begin(this.game, true);
    this.hasShown = true;
  }

  private run(milliseconds: number): void {
    const { client, corrections, game } = this;
    const { video } = this.player.presenter;
    let ticks = 0;
    client.advance(milliseconds, {
      input: () => this.stepOwn(),
      correct: (rollBack) => corrections.around(rollBack),
      tick: (step) => {
        this.seen(() => video.smoothing.remember(game));
        step();
        corrections.fade();
        ticks++;
        this.seen(() => {
          video.advance(game);
          this.deliver();
        });
      },
    });
    if (ticks > 0 || client.connection.status === 'online') return;
    for (let due = this.idleClock.advance(milliseconds); due > 0; due--) this.stepOwn();
  }

  /** Returns what is left for the room. */
  private stepOwn(): InputRecord {
    const { client, own, overlay, player } = this;
    const records = this.controls.next();
    overlay?.video.smoothing.remember(own.game);
    own.step(records.own, this.game, client.prediction.seats, client.connection);
    overlay?.video.advance(own.game);
    const rest = own.game.outbox.take().flatMap((message): Stamped[] => {
      if (message.kind === 'effect') overlay?.video.effects.add(message, own.game);
      // Its instances are in another world than the one that is heard.
      if (message.kind === 'play') return [{ ...message, range: 0 }];
      return message.kind === 'effect' || message.kind === 'attract' ? [] : [message];
    });
    player.deliver(this.ownRun, rest);
    return records.shared;
  }

  private deliver(): void {
    this.player.deliver(this.shared, this.client.take().filter(isShown));
  }

  /** The world is as this player sees it while `work` runs, and as it was afterwards. */
  private seen(work: () => void): void {
    const { game, own } = this;
    const debts: (() => void)[] = [];
    const lend: Lend = ({ data }, row, value) => {
      const was = data[row];
      debts.push(() => (data[row] = was));
      data[row] = value;
    };
    for (const { key } of game.description.game.variables.filter(({ lasts }) => lasts === 'option')) {
      const theirs = game.instances.game.lanes(key);
      own.game.instances.game
        .lanes(key)
        .forEach(({ data, initial }, n) => data[0] !== initial && lend(theirs[n], 0, data[0]));
    }
    this.corrections.apply(lend);
    try {
      partyOf(game).seenBy(this.client.connection, work);
    } finally {
      for (const repay of debts) repay();
    }
  }
}
