// What designers' scripts are given when they run, and how their faults are caught and named.
import { NONE } from './description.ts';
import type { Game } from './game.ts';
import { NOBODY } from './instances.ts';
import { type LogLevel, reasonOf } from './log.ts';
import { formatNumber, portableMath, pow } from './maths.ts';
import type { ScriptContext } from './script-context.ts';
import { copyPlain, type Plain, type Vector } from './world/plain-data.ts';

const ITEMS_PER_STEP = 4;

function show(value: unknown): string {
  if (typeof value === 'number') return formatNumber(value);
  return typeof value === 'object' ? JSON.stringify(value) : String(value as string);
}

export class Scripts {
  private readonly definitions = new Map<number, unknown>();
  /** The node whose script is running, for `console`. */
  private running = NONE;

  constructor(private readonly game: Game) {}

  /** Runs a script's top level, which returns its definition. If that fails, its nodes are switched off. */
  load(nodes: readonly number[], run: (given: object) => unknown): void {
    const { budget, random } = this.game;
    const logAs =
      (level: LogLevel) =>
      (...values: unknown[]): void =>
        this.log(this.running, values, level);
    this.running = nodes[0];
    budget.enter(nodes[0]);
    try {
      const definition = run({
        Math: portableMath(() => random.next()),
        console: {
          debug: logAs('debug'),
          log: logAs('info'),
          info: logAs('info'),
          warn: logAs('warning'),
          error: logAs('error'),
        },
        power: pow,
        identity: (value: unknown) => value,
        step(): void {
          if (--budget.left <= 0) throw new Error('out of steps');
        },
      });
      // Frozen, because what a handler kept on `this` would be outside the world.
      for (const node of nodes) this.definitions.set(node, Object.freeze(definition));
    } catch (error) {
      const why = budget.left > 0 ? reasonOf(error) : 'it loops without end';
      for (const node of nodes) budget.stop(node, `could not start: ${why}.`);
    } finally {
      budget.unwind();
    }
  }

  /** Copies a list or other data that passes between a script and the world. */
  copy(value: Plain): Plain {
    if (Array.isArray(value)) this.game.budget.charge(value.length, ITEMS_PER_STEP);
    return copyPlain(value);
  }

  /** State that begins as a number or a boolean is kept in a column of numbers, so it must stay one. */
  simple(name: string, type: string, value: unknown): number {
    if (typeof value !== type) throw new Error(`state.${name} began as a ${type}, so it cannot become ${show(value)}`);
    return Number(value);
  }

  definitionOf(node: number): unknown {
    return this.definitions.get(node);
  }

  /** Whether the node may run. If so, the budget's `leave` must follow. */
  enter(node: number): boolean {
    this.running = node;
    return this.game.budget.enter(node);
  }

  /** Sealed, because anything else that a script kept on it would be outside the world. */
  context(node: number, inputs: object, outputs: object, state: object): ScriptContext {
    const { game } = this;
    const context: ScriptContext = {
      inputs: Object.seal(inputs),
      outputs: Object.seal(outputs),
      state: Object.seal(state),
      self: NOBODY,
      get time(): number {
        return game.clock.gameTime;
      },
      get tick(): number {
        return game.tick;
      },
      get delta(): number {
        return game.delta;
      },
      random: (min = 0, max = 1) => min + game.random.next() * (max - min),
      log: (...values) => this.log(node, values),
    };
    for (const name of ['inputs', 'outputs', 'state']) Object.defineProperty(context, name, { writable: false });
    return Object.seal(context);
  }

  /** What a script wrote to an output, as a value of the port's type. Types are not checked when a script is compiled. */
  output(type: string, value: unknown): Plain | Vector {
    if (type === 'boolean') return Boolean(value);
    if (type === 'text' || type === 'choice') return show(value);
    if (type === 'object') return this.game.instances.objects[Number(value)]?.index ?? NONE;
    if (type === 'vector') return { x: Number((value as Vector).x), y: Number((value as Vector).y) };
    if (!type.startsWith('list:')) return Number(value);
    if (!Array.isArray(value)) throw new Error(`a list output was set to ${show(value)}`);
    return Array.from(value, (item) => this.output(type.slice('list:'.length), item) as Plain);
  }

  /** The flow output that a handler's result stands for. */
  exit(node: number, result: unknown, flows: readonly unknown[]): unknown {
    if (result === undefined || flows.includes(result)) return result ?? 'then';
    this.game.log.fault(node, `returned ${show(result)}, which is not one of its flow outputs.`);
    return '';
  }

  /** Reports what a handler threw. Running out of steps is reported by the budget. */
  threw(node: number, error: unknown): void {
    if (this.game.budget.left > 0) this.game.log.fault(node, `failed: ${reasonOf(error)}`);
  }

  private log(node: number, values: readonly unknown[], level: LogLevel = 'info'): void {
    this.game.log.write(level, '', node, values.map(show).join(' '));
  }
}
