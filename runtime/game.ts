// A running game: the world, the services that act on it, and the list of what happens in a tick.
import { Touches } from './collision/touches.ts';
import { Components } from './components.ts';
import { NONE, type SceneDescription } from './description.ts';
import { EventQueue } from './events.ts';
import { Flows } from './flows.ts';
import { Input, type InputRecord, NO_INPUT } from './input.ts';
import { Instances } from './instances.ts';
import { Kernel } from './kernel.ts';
import { Log, reasonOf } from './log.ts';
import { formatNumber } from './maths.ts';
import { Outbox } from './outbox.ts';
import { ownLayout } from './own-layout.ts';
import { Parts } from './parts.ts';
import type { Library, Program } from './program.ts';
import { Scenes } from './scenes.ts';
import { Scope } from './scope.ts';
import { Scripts } from './scripts.ts';
import { States } from './states.ts';
import { StepBudget } from './step-budget.ts';
import { Random } from './world/random.ts';
import type { Column } from './world/table.ts';
import { World } from './world/world.ts';

export interface GameOptions {
  readonly seed?: number;
  /** The id or name of a State node in the game's graph, to begin there and not in the first state. */
  readonly state?: string;
  /** A clock in milliseconds for the meter. */
  readonly now?: () => number;
}

export const DEFAULT_SEED = 1;

const SUPPORT = { formatNumber, ownLayout };
type ProgramFactory = (game: Game, library: Library, support: typeof SUPPORT) => Program;

export class Game {
  readonly world = new World();
  readonly components = new Components();
  readonly outbox = new Outbox(() => this.tick);
  /** States and tasks, by node. */
  readonly scopes = new Map<number, Scope>();
  /** The length of a tick in seconds. */
  readonly delta: number;
  readonly kernel: Kernel;
  readonly log: Log;
  readonly budget: StepBudget;
  readonly random: Random;
  readonly input: Input;
  readonly instances: Instances;
  readonly scenes: Scenes;
  readonly events: EventQueue;
  readonly flows = new Flows(this);
  readonly states = new States(this);
  readonly touches = new Touches(this);
  readonly scripts = new Scripts(this);
  private readonly ticks: Column = this.world.single('tick');
  private record: InputRecord = NO_INPUT;

  constructor(
    readonly description: SceneDescription,
    library: Library,
    { seed = DEFAULT_SEED, state, now = () => 0 }: GameOptions = {},
  ) {
    this.delta = 1 / description.tickRate;
    this.kernel = new Kernel(now, (task, error) => this.fail(`The ${task.name} task`, error));
    this.log = new Log(this.outbox, description.nodes);
    this.budget = new StepBudget(this.world, description.nodes.length, this.log);
    this.random = new Random(this.world, seed);
    this.input = new Input(this.world, description.actions.length);
    this.instances = new Instances(this.world, description);
    this.scenes = new Scenes(this.world, this.instances, description.scenes, description);
    this.events = new EventQueue(this.world, this.instances);
    for (const { node } of [...description.states, ...description.tasks]) {
      const { id, table } = description.nodes[node];
      this.scopes.set(node, new Scope(this.instances.tables[table], id));
    }

    // oxlint-disable-next-line typescript/no-implied-eval -- the description carries its program as text
    const makeProgram = new Function('game', 'library', 'support', description.program) as ProgramFactory;
    const program = makeProgram(this, library, SUPPORT);
    // A new instance is in its first state, gets its settings, starts its parts, runs On Start, then runs `enter`.
    for (const [table, run] of program.firstSettings) this.instances.tables[table].starters.push(run);
    const parts = new Parts(this, library, program);
    for (const [table, flow] of program.starts) this.instances.tables[table].starters.push(flow);
    this.touches.pairUp();
    this.schedule(program, parts);
    this.begin(state, program, parts);
  }

  /** How many ticks have begun. It is 0 while the first scene starts. */
  get tick(): number {
    return this.ticks.data[0];
  }

  scopeOf(node: number): Scope {
    const scope = this.scopes.get(node);
    if (!scope) throw new Error(`${this.description.nodes[node].label} is neither a state nor a task.`);
    return scope;
  }

  step(record: InputRecord = NO_INPUT): void {
    this.record = record;
    this.kernel.run('tick');
  }

  /** A tick, in order. A designer's Task takes its place by its priority, after `input` and before `spawns`. */
  private schedule(program: Program, parts: Parts): void {
    const add = (name: string, priority: number, run: () => void): unknown =>
      this.kernel.add(name, priority, 'tick', run);
    add('clock', 0, () => this.ticks.data[0]++);
    add('input', 100, () => {
      this.input.take(this.record);
      program.sense();
    });
    add('states', 200, () => {
      this.states.change();
      program.scopeSettings();
    });
    add('logic', 300, () => {
      this.flows.resumeDue(program.resumes);
      program.poll();
      this.states.update();
    });
    add('settings', 400, program.settings);
    add('movement', 600, () => {
      parts.run('steer');
      parts.run('move');
      parts.run('settle');
    });
    add('collision', 700, () => this.touches.detect());
    add('events', 800, () => this.events.drain());
    add('spawns', 900, () => this.instances.startNew());
    // After every flow and before removals, so that a frame shows this tick's score and a destroyed coin still rings.
    add('looks', 950, () => updateLooks(program, parts));
    add('removals', 1000, () => this.instances.removeDestroyed());
  }

  /** Starts the game and its first scene, so that there is something to draw before the first tick. */
  private begin(stateId: string | undefined, program: Program, parts: Parts): void {
    const { description, instances } = this;
    const first = this.states.chooseFirst(stateId);
    instances.spawn(instances.game);
    this.scenes.load(first && first.scene !== NONE ? first.scene : description.firstScene);
    try {
      program.sense();
      instances.startNew();
      updateLooks(program, parts);
      instances.removeDestroyed();
    } catch (error) {
      this.fail('Starting the game', error);
    }
  }

  private fail(what: string, error: unknown): void {
    this.budget.unwind();
    this.log.fault(NONE, `${what} failed: ${reasonOf(error)}`);
  }
}

function updateLooks(program: Program, parts: Parts): void {
  program.lookSettings();
  parts.run('looks');
}
