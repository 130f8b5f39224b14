// A running game: the world, the services that act on it, and the list of what happens in a tick.
import { Attachments } from './attachments.ts';
import { Clock } from './clock.ts';
import { fixBoxes } from './collision/body-shape.ts';
import { Scenery } from './collision/scenery.ts';
import { Solids } from './collision/solids.ts';
import { Touches } from './collision/touches.ts';
import { Components } from './components.ts';
import { NONE, type SceneDescription } from './description.ts';
import { Drawing, type Mark } from './drawing.ts';
import { EventQueue } from './events.ts';
import { Flows } from './flows.ts';
import type { Gauge } from './gauge.ts';
import { Groups } from './groups.ts';
import { Input, type InputRecord, NO_INPUT } from './input/input.ts';
import { Instances } from './instances.ts';
import { Kernel } from './kernel.ts';
import { type Linking, linkProgram } from './linking.ts';
import { Log, reasonOf } from './log.ts';
import { Messages } from './messages.ts';
import { Outbox } from './outbox.ts';
import { Parts } from './parts.ts';
import { Phases } from './phases.ts';
import { Picker } from './picking.ts';
import type { Library, Program } from './program.ts';
import { Codec } from './saves/codec.ts';
import { PlayerProfile, type Profile } from './saves/profile.ts';
import { Slots } from './saves/slots.ts';
import { Director } from './stage/director.ts';
import { Scenes } from './stage/scenes.ts';
import { Scope } from './stage/scope.ts';
import { States } from './stage/states.ts';
import { Tiles } from './stage/tiles.ts';
import { StepBudget } from './step-budget.ts';
import { Translator } from './translator.ts';
import { Random } from './world/random.ts';
import { World } from './world/world.ts';

/** All that a game's course depends on, besides its input. */
export interface Start extends Profile {
  seed?: number;
  /** The id or name of a state of the game, and of a scene, to begin there and not in the first. */
  state?: string;
  scene?: string;
  /** The texts of the saves that exist, by slot. */
  slots?: Record<string, string>;
}

export interface GameOptions extends Start, Linking {
  /** A clock in milliseconds for the meter. */
  readonly now?: () => number;
  readonly gauge?: Gauge;
  /** The world is left empty, for the host to fill or to `begin`. */
  readonly blank?: boolean;
}

export const DEFAULT_SEED = 1;

export class Game {
  readonly world = new World();
  readonly components = new Components();
  readonly outbox = new Outbox(() => this.tick);
  /** States and tasks, by node. */
  readonly scopes = new Map<number, Scope>();
  readonly gauge: Gauge | undefined;
  readonly kernel: Kernel;
  readonly clock: Clock;
  readonly log: Log;
  readonly budget: StepBudget;
  readonly drawing: Drawing;
  readonly random: Random;
  readonly input: Input;
  readonly instances: Instances;
  readonly groups: Groups;
  readonly scenes: Scenes;
  readonly tiles: Tiles;
  readonly scenery: Scenery;
  readonly solids: Solids;
  readonly events: EventQueue;
  readonly codec: Codec;
  readonly translator: Translator;
  readonly profile: PlayerProfile;
  readonly slots: Slots;
  readonly program: Program;
  readonly parts: Parts;
  readonly phases = new Phases();
  readonly picker = new Picker(this);
  readonly flows = new Flows(this);
  readonly states = new States(this);
  readonly director = new Director(this);
  readonly touches = new Touches(this);
  readonly attachments = new Attachments(this);
  readonly messages = new Messages(this);
  private readonly commands = this.world.single('commands');
  private readonly services = new Map<unknown, unknown>();
  private record: InputRecord = NO_INPUT;

  constructor(
    readonly description: SceneDescription,
    library: Library,
    start: GameOptions = {},
  ) {
    const { world } = this;
    this.gauge = start.gauge;
    this.kernel = new Kernel(start.now ?? (() => 0), (task, error) => this.fail(`The ${task.name} task`, error));
    this.kernel.memory.set('world', () => world.bytes);
    this.clock = new Clock(world, description.tickRate);
    this.log = new Log(this.outbox, description);
    this.budget = new StepBudget(world, this.log);
    this.drawing = new Drawing(this.log);
    this.random = new Random(world, start.seed ?? DEFAULT_SEED);
    this.input = new Input(world, description);
    this.instances = new Instances(world, description);
    this.groups = new Groups(this.instances, description);
    this.scenes = new Scenes(this);
    this.tiles = new Tiles(this);
    this.scenery = new Scenery(this);
    this.events = new EventQueue(world, this.instances);
    this.codec = new Codec(description, this.events.keys);
    world.nameOf = (type = 'data', value) => (value === null ? value : this.codec.write(type, value));
    this.translator = new Translator(description.translations, this.instances.game);
    this.profile = new PlayerProfile(this, start);
    this.slots = new Slots(this, start.slots ?? {});
    for (const kind of ['state', 'task'] as const) {
      for (const { node } of description[`${kind}s`]) {
        const { id, table } = description.nodes[node];
        this.scopes.set(node, new Scope(this.instances.tables[table], kind, id));
      }
    }

    this.program = linkProgram(this, library, start);
    // A new instance is in its first state, gets its settings, starts its parts, runs On Start, then runs `enter`.
    for (const [table, run] of this.program.firstSettings) this.instances.tables[table].starters.push(run);
    this.parts = new Parts(this, library, this.program);
    for (const [table, flow] of this.program.starts) this.instances.tables[table].starters.push(flow);
    this.states.addStarters();
    this.components.link();
    fixBoxes(this);
    this.groups.link(this.components.listeners);
    this.solids = new Solids(this);
    this.touches.pairUp();
    this.schedule();
    if (!start.blank) this.begin(start);
  }

  /** How many ticks have begun. It is 0 while the first scene starts. */
  get tick(): number {
    return this.clock.tick;
  }

  /** The seconds that this tick stands for. */
  get delta(): number {
    return this.clock.delta;
  }

  scopeOf(node: number): Scope {
    const scope = this.scopes.get(node);
    if (!scope) throw new Error(`${this.description.nodes[node].label} is neither a state nor a task.`);
    return scope;
  }

  /** The game's one service of a class, which the nodes of a family share. One that has tables must be asked for in `install`. */
  service<T>(Service: new (game: Game) => T): T {
    if (!this.services.has(Service)) this.services.set(Service, new Service(this));
    return this.services.get(Service) as T;
  }

  /** A number that is higher than any before. It tells which of a part's commands came later. */
  nextCommand(): number {
    return ++this.commands.data[0];
  }

  step(record: InputRecord = NO_INPUT): void {
    this.record = record;
    if (this.director.ended) this.clock.advance();
    else this.kernel.run('tick');
  }

  /** Runs what happens once for each drawn frame. None of it changes the world. */
  present(): void {
    this.drawing.begin('frame', () => false);
    this.budget.drawing = true;
    this.kernel.run('frame');
    this.budget.drawing = false;
  }

  /** Names a node whose code threw. The rest of the tick goes on. */
  failed(node: number, error: unknown): void {
    this.budget.abandon(node);
    this.log.fault(node, `failed: ${reasonOf(error)}`);
  }

  /** Names a node that tried to put NaN or an infinity where a real number must be. */
  refuse(node: number, what: string): void {
    this.log.fault(
      node,
      `got a value for ${what} that is not a number, so it is ignored. Look for a division by zero.`,
    );
  }

  /** A tick, in order. A designer's Task takes its place by its priority, after `input` and before `spawns`. */
  private schedule(): void {
    const { program, phases } = this;
    const add = (name: string, priority: number, run: () => void, idle?: () => void): unknown =>
      this.kernel.add(name, priority, 'tick', run, idle);
    const isPaused = ({ table, layer }: Mark): boolean => table.kind !== 'game' && this.scenes.isPaused(layer);
    const wipe = (): void => this.drawing.begin('tick', isPaused);
    const sense = (record: InputRecord): void => {
      (this.components.party ?? this.input).take(record);
      program.sense();
    };

    add('clock', 0, () => this.clock.advance());
    add(
      'input',
      100,
      () => sense(this.record),
      () => sense(NO_INPUT),
    );
    add(
      'states',
      200,
      () => {
        this.director.run();
        this.states.change();
        wipe();
        program.scopeSettings();
      },
      wipe,
    );
    add('logic', 300, () => {
      phases.run('think');
      this.flows.resumeDue(program);
      program.poll();
      this.states.update();
    });
    add('settings', 400, () => {
      program.settings();
      phases.run('script');
    });
    add(
      'AI',
      500,
      () => this.decide(),
      () => this.forgetWishes(),
    );
    add('movement', 600, () => this.move());
    add(
      'collision',
      700,
      () => {
        this.touches.detect();
        phases.run('meet');
      },
      () => this.touches.forgetStrikes(),
    );
    add('events', 800, () => this.events.drain());
    add('spawns', 900, () => this.instances.startNew());
    // After every flow and before removals, so that a frame shows this tick's score and a destroyed coin still rings.
    add('looks', 950, () => this.updateLooks());
    add('removals', 1000, () => this.finishTick());
  }

  private forgetWishes(): void {
    const { objects } = this.instances;
    for (let n = 0; n < objects.length; n++) {
      if (objects[n].count === 0) continue;
      objects[n].steering?.clear();
      objects[n].motion?.clear();
    }
  }

  /** While time stands still, nothing decides or moves, and the commands of those parts wait. */
  private decide(): void {
    this.forgetWishes();
    if (this.delta === 0) return;
    this.solids.bodies.hold('still');
    this.phases.run('decide');
    this.solids.bodies.release();
  }

  private move(): void {
    const { phases } = this;
    const { bodies } = this.solids;
    if (this.delta > 0) {
      bodies.hold('moving');
      phases.run('steer');
      bodies.hold('moving');
      phases.run('lead');
      bodies.hold('still');
      phases.run('move');
      bodies.release();
      phases.run('settle');
    }
    this.attachments.follow(true);
  }

  private updateLooks(): void {
    this.program.lookSettings();
    this.phases.run('looks');
    this.attachments.follow();
  }

  private finishTick(): void {
    this.instances.removeDestroyed();
    if (this.clock.paused) this.instances.setApart(this.scenes.isPaused);
    this.events.forgetTally();
    this.profile.tell();
    this.slots.carryOut();
  }

  /** Starts the game and its first scene, so that there is something to draw before the first tick. */
  begin({ state, scene }: Start): void {
    const named = <T extends { id: string; name: string }>(what: string, all: T[], key?: string): T | undefined => {
      const found = all.find(({ id }) => id === key) ?? all.find(({ name }) => name === key);
      if (key !== undefined && !found)
        throw new Error(`It begins in the ${what} "${key}", which this game does not have.`);
      return found;
    };
    const level = named('scene', this.description.scenes, scene);
    this.director.open(
      named('state', this.states.main?.states ?? [], state),
      level ? this.description.scenes.indexOf(level) : NONE,
    );
    try {
      this.program.sense();
      this.instances.startNew();
      this.updateLooks();
      this.finishTick();
    } catch (error) {
      this.fail('Starting the game', error);
    }
  }

  private fail(what: string, error: unknown): void {
    this.budget.unwind();
    this.clock.stride = 1;
    this.log.fault(NONE, `${what} failed: ${reasonOf(error)}`);
  }
}
