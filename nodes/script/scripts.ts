// Runs designers' scripts: loads their files, counts their steps, and catches their faults, each at its own line.
import {
  type Column,
  type EventOutput,
  type Game,
  type Handle,
  type Library,
  type LogLevel,
  NOBODY,
  NONE,
  type NodeBehaviour,
  type Plain,
  portableMath,
  pow,
  reasonOf,
  type ScriptPlace,
} from '../../runtime/index.ts';
import { SCRIPT_PORTS, type ScriptContext } from './api.ts';
import { gameFor, readAction } from './game.ts';
import { type Links, namesFrom } from './links.ts';
import type { Caller } from './node-calls.ts';
import { copied, freezeAll, refuseChange, show, typed } from './values.ts';

/** Calls within calls. It is counted, because each engine runs out of stack at another depth. */
const MAX_CALL_DEPTH = 1000;
/** What the program calls itself in a stack trace. */
export const PROGRAM_NAME = 'wirecade-program.js';

const FROZEN = /not extensible|read.only|non-configurable|cannot delete/i;

type Exports = Readonly<Record<string, unknown>>;

/** A script's file, as the program holds it. */
export interface ScriptFile {
  readonly file: string;
  /** Its first line in the program, and how many it has. */
  readonly line: number;
  readonly lines: number;
  readonly imports: readonly string[];
  /** The nodes that it defines, and all that cannot run without it. */
  readonly nodes: readonly number[];
  readonly users: readonly number[];
}

const same = (value: unknown): unknown => value;

function wholePower(a: bigint, b: bigint): bigint {
  let result = 1n;
  for (const bit of b.toString(2)) result = result * result * (bit === '1' ? a : 1n);
  return result;
}

function programLines(error: unknown): number[] {
  const stack = error instanceof Error ? String(error.stack) : '';
  return stack
    .split(`${PROGRAM_NAME}:`)
    .slice(1)
    .map((rest) => Number.parseInt(rest, 10));
}

export class Scripts implements Caller {
  node = NONE;
  self: Handle = NOBODY;
  /** What the running code may do. Top levels run before there is a game to reach. */
  private may: 'nothing' | 'read' | 'change' = 'nothing';
  private depth = 0;
  private readonly definitions = new Map<number, unknown>();
  private readonly exports = new Map<string, Exports>();
  private readonly files: ScriptFile[] = [];
  private readonly given: object;
  /** How many lines the engine puts before the program's first. */
  private readonly preamble: number;

  /** `first` was made on the program's first line. */
  constructor(
    private readonly game: Game,
    library: Library,
    first: Error,
    links: Links,
  ) {
    const { budget, random } = game;
    const logAs =
      (level: LogLevel) =>
      (...values: unknown[]): void =>
        this.log(values, level);
    const step = (): void => {
      if (--budget.left <= 0) throw new Error('out of steps');
    };
    this.preamble = programLines(first)[0] - 1;
    this.given = {
      ...namesFrom(game, links, { allow: this.allow, action: (action) => readAction(game, library, this, action) }),
      ...Object.fromEntries(['defineNode', ...SCRIPT_PORTS].map((name) => [name, (value: unknown) => value])),
      game: gameFor(game, library, this),
      Math: portableMath(() => {
        this.allow(false);
        return random.next();
      }),
      console: Object.freeze({
        debug: logAs('debug'),
        log: logAs('info'),
        info: logAs('info'),
        warn: logAs('warning'),
        error: logAs('error'),
      }),
      __power: (a: number, b: number) => (typeof a === 'bigint' ? wholePower(a, BigInt(b)) : pow(a, b)),
      __step: step,
      __enter: (): void => {
        step();
        if (this.depth >= MAX_CALL_DEPTH)
          throw new Error(`a function calls itself over ${MAX_CALL_DEPTH} deep. Give the recursion an end.`);
        this.depth++;
      },
      __leave: (): number => this.depth--,
      __isLoading: () => this.may === 'nothing',
      __change: (wasLoading: boolean) => (wasLoading && this.may !== 'nothing' ? refuseChange() : same),
      __freeze: freezeAll,
    };
  }

  readonly allow = (change: boolean): void => {
    if (this.may === 'nothing') throw new Error('the game, and chance, can be reached only from a handler.');
    if (change && this.may === 'read') throw new Error('a value cannot change the game. Make it an action or a part.');
  };

  /** Runs a file's top level, after those that it imports. If that fails, the nodes that need it are switched off. */
  load(file: ScriptFile, run: (given: object, imports: Exports[]) => Exports): void {
    const { budget } = this.game;
    const imports = file.imports.map((path) => this.exports.get(path)).filter((one) => one !== undefined);
    this.files.push(file);
    if (imports.length < file.imports.length) return;
    this.node = file.users[0];
    budget.enter(NONE);
    try {
      const exports = run(this.given, imports);
      this.exports.set(file.file, Object.freeze(exports));
      for (const node of file.nodes) this.definitions.set(node, exports.default);
    } catch (error) {
      const why = budget.left > 0 ? reasonOf(error) : 'it loops without end.';
      for (const node of file.users) budget.stop(node, `could not start: ${why}`, this.placeOf(error));
    } finally {
      budget.unwind();
    }
  }

  definitionOf(node: number): unknown {
    return this.definitions.get(node);
  }

  /** Whether the node may run. If so, the budget's `leave` must follow. */
  enter(node: number, self: Handle, changes: boolean): boolean {
    this.node = node;
    this.self = self;
    this.may = changes ? 'change' : 'read';
    this.depth = 0;
    return this.game.budget.enter(node);
  }

  /** Sealed, because anything else that a script kept on it would be outside the world. */
  context(inputs: object, outputs: object, state: object): ScriptContext {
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
      log: (...values) => this.log(values),
    };
    for (const name of ['inputs', 'outputs', 'state']) Object.defineProperty(context, name, { writable: false });
    return Object.seal(context);
  }

  copy(value: Plain): Plain {
    return copied(this.game, value);
  }

  output(type: string, value: unknown): Plain {
    return typed(this.game, type, value);
  }

  /** State that begins as a number or a boolean is kept in a column of numbers, so it must stay one. */
  simple(name: string, type: string, value: unknown): number {
    if (typeof value !== type) throw new Error(`state.${name} began as a ${type}, so it cannot become ${show(value)}.`);
    return Number(value);
  }

  /** The flow output that a handler's result stands for. */
  exit(node: number, result: unknown, flows: readonly unknown[]): unknown {
    if (result === undefined || flows.includes(result)) return result ?? 'then';
    const advice =
      flows.length > 0 ? 'which is not one of its flow outputs' : 'which goes nowhere. Write values to outputs';
    this.game.log.fault(node, `returned ${show(result)}, ${advice}.`);
    return '';
  }

  /** Reports what a handler threw. Running out of steps is reported by the budget. */
  threw(node: number, error: unknown): void {
    const { budget, log } = this.game;
    const isFrozen = error instanceof TypeError && FROZEN.test(error.message);
    const advice = isFrozen ? '. Only outputs, and what is declared in state, can be changed in place.' : '';
    if (budget.left > 0) log.fault(node, `failed: ${reasonOf(error)}${advice}`, this.placeOf(error));
    else budget.stoppedAt = this.placeOf(error);
  }

  /** What the runtime needs to run a script as a part. `run` calls a handler for a row, and returns the flow output. */
  part(
    commands: string[],
    events: string[],
    handlers: string[],
    run: (row: number, port: string) => string,
  ): NodeBehaviour {
    const flows = (names: string[]): NodeBehaviour['inputs'] =>
      Object.fromEntries(names.map((name) => [name, { type: 'flow' }]));
    const call = (outputs: object, row: number, handler: string): void => {
      const exit = run(row, handler);
      if (events.includes(exit)) (outputs as Record<string, EventOutput>)[exit].raise(row);
    };
    const updates = handlers.includes('update');
    return {
      id: 'script/script',
      inputs: flows(commands),
      outputs: flows(events),
      start: ({ outputs, active }, row) =>
        handlers.includes('start') && active.data[row] !== 0 && call(outputs, row, 'start'),
      loops: {
        script({ table, active, inputs, outputs, wired }) {
          const given = commands.filter((name) => wired.includes(name));
          const when = (name: string, row: number): number => (inputs[name] as Column).data[row];
          for (let row = table.first, rows = table.started; row < rows; row++) {
            if (table.id.data[row] < 0 || active.data[row] === 0) continue;
            if (given.length > 1) given.sort((a, b) => when(a, row) - when(b, row));
            for (const name of given) if (when(name, row) !== 0) call(outputs, row, name);
            if (updates) call(outputs, row, 'update');
          }
        },
      },
    };
  }

  /** The innermost line of a script that an error came through. Not every engine tells. */
  private placeOf(error: unknown): ScriptPlace | undefined {
    for (const at of programLines(error).map((line) => line - this.preamble)) {
      const found = this.files.find(({ line, lines }) => at >= line && at < line + lines);
      if (found) return { file: found.file, line: at - found.line + 1 };
    }
    return undefined;
  }

  private log(values: readonly unknown[], level: LogLevel = 'info'): void {
    this.game.log.write(level, '', this.node, values.map(show).join(' '));
  }
}
