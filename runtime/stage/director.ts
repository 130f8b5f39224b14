// Carries out the big changes, at once or behind a fade: of the game's state, of the level, and restarting or ending.
import { NONE } from '../description.ts';
import type { Game } from '../game.ts';
import type { Column } from '../world/table.ts';
import { Fade } from './fade.ts';
import type { State } from './states.ts';

const NOTHING = 0;
export const CHANGE = 1;
export const RESTART = 2;
export const END = 3;

interface Transition {
  /** Seconds, half to fade out and half to fade in. */
  readonly fade: number;
  readonly fadeColour: number;
}

export class Director {
  readonly fade: Fade;
  /** The node of a state that the game begins in, in place of its first. */
  opening = NONE;
  private readonly request: Column;
  /** What is asked for. Both may be: see `sceneFor`. */
  private readonly state: Column;
  private readonly scene: Column;
  /** The UI times of the latest request for a state or a restart, and of the latest Go To Scene. */
  private readonly stateAt: Column;
  private readonly sceneAt: Column;
  private readonly ticksLeft: Column;
  private readonly fadeTicks: Column;
  private readonly over: Column;

  constructor(private readonly game: Game) {
    const { world } = game;
    this.fade = new Fade(world);
    this.request = world.single('director.request');
    this.state = world.single('director.state', NONE, 'node');
    this.scene = world.single('director.scene', NONE, 'scene');
    this.stateAt = world.single('director.stateAt', NONE);
    this.sceneAt = world.single('director.sceneAt', NONE);
    this.ticksLeft = world.single('director.ticksLeft');
    this.fadeTicks = world.single('director.fadeTicks');
    this.over = world.single('director.ended');
  }

  /** End Game has run, and nothing happens any more. */
  get ended(): boolean {
    return this.over.data[0] !== 0;
  }

  /** It is fading out, before a change. */
  get isLeaving(): boolean {
    return this.ticksLeft.data[0] > 0;
  }

  /** Asking again during a fade changes where it leads, and not when. */
  ask(request: typeof CHANGE | typeof RESTART | typeof END, state: number, scene: number, how: Transition): void {
    if (how.fade > 0 && this.fadeTicks.data[0] === 0) {
      this.ticksLeft.data[0] = this.fadeTicks.data[0] = this.game.clock.ticksIn(how.fade / 2);
      this.fade.to(1, this.fadeTicks.data[0], how.fadeColour);
    }
    if (request < this.request.data[0]) return;
    this.request.data[0] = request;
    if (scene !== NONE) {
      this.scene.data[0] = scene;
      this.sceneAt.data[0] = NONE;
    }
    if (state === NONE && request === CHANGE) return;
    this.state.data[0] = state;
    this.stateAt.data[0] = this.game.clock.uiTime;
  }

  /** Asks for a scene that takes the place of that of any state which is asked for in the same tick. */
  choose(scene: number, how: Transition): void {
    this.ask(CHANGE, NONE, scene, how);
    this.scene.data[0] = scene;
    this.sceneAt.data[0] = this.game.clock.uiTime;
  }

  /** Makes the game's instance and loads its first scenes. Nothing is started yet. */
  open(wanted: State | undefined, scene: number): void {
    const { instances, states, scenes, description, profile } = this.game;
    instances.spawn(instances.game);
    profile.restore();
    const state = wanted ?? states.get(this.opening) ?? (states.main && states.firstOf(states.main));
    if (states.main && state) states.become(states.main, 0, state, 1);
    scenes.loadLevel([scene, state?.scene ?? NONE].find((index) => index !== NONE) ?? description.firstScene);
    scenes.showHud(state?.hud ?? NONE);
  }

  run(): void {
    this.fade.advance();
    const request = this.request.data[0];
    if (request === NOTHING || --this.ticksLeft.data[0] > 0) return;
    const state = this.game.states.get(this.state.data[0]);
    const scene = this.sceneFor(request, state);
    if (this.fadeTicks.data[0] > 0) this.fade.to(0, this.fadeTicks.data[0]);
    else if (request === RESTART) this.fade.clear();
    this.request.data[0] = this.ticksLeft.data[0] = this.fadeTicks.data[0] = 0;
    this.state.data[0] = this.scene.data[0] = this.stateAt.data[0] = this.sceneAt.data[0] = NONE;
    // A push or a pop that was asked for belongs to what is being left.
    this.game.states.main?.request.data.fill(0);
    if (request === CHANGE) this.change(state, scene);
    else this.close(request === RESTART, state, scene);
    this.game.scenes.settle();
  }

  /** A level that was asked for gives way to a restart, and to a state such as Game Over, whose scene is no level. */
  private sceneFor(request: number, state: State | undefined): number {
    const own = state?.scene ?? NONE;
    const isChosen = this.sceneAt.data[0] !== NONE && this.sceneAt.data[0] === this.stateAt.data[0];
    const suits = request === CHANGE && (own === NONE || this.game.description.levels.includes(own));
    return isChosen || suits ? this.scene.data[0] : NONE;
  }

  private change(state: State | undefined, scene: number): void {
    const { states, scenes } = this.game;
    const { main } = states;
    if (!main || !state) {
      if (scene === NONE) return;
      if (main) states.popTo(main, 0, 1);
      return scenes.loadLevel(scene);
    }
    const level = scene === NONE ? state.scene : scene;
    states.leaveAbove(main, 0, 0);
    states.become(main, 0, state, 1);
    const changesHud = level !== NONE || state.hud !== NONE;
    if (changesHud && !scenes.isLoaded(state.hud)) scenes.showHud(NONE);
    if (level !== NONE) scenes.loadLevel(level);
    if (changesHud) scenes.showHud(state.hud);
    state.enter.run(0);
  }

  private close(again: boolean, state: State | undefined, scene: number): void {
    const { states, scenes, instances, clock, profile } = this.game;
    if (states.main) states.leaveAbove(states.main, 0, again ? 0 : 1);
    scenes.showHud(NONE);
    scenes.loadLevel(NONE, false);
    this.over.data[0] = again ? 0 : 1;
    if (!again) return;
    profile.setAside();
    instances.destroyRow(instances.game, 0);
    instances.startNew();
    instances.removeDestroyed();
    clock.restart();
    this.game.budget.forgive();
    this.open(state, scene);
  }
}
