// The `defineNode` that scripts call. The script editor reads this file as typings.
import type { ScriptContext } from '../../runtime/script-context.ts';
import type { FlowNames, Ports, Values } from '../ports.ts';

/** The functions of `ports.ts` that a script may declare its ports with. */
export const SCRIPT_PORTS = [
  'flow',
  'number',
  'boolean',
  'text',
  'vector',
  'colour',
  'choice',
  'instance',
  'object',
  'list',
] as const;

/** `[]` in `state` would otherwise be a list that can hold nothing. */
type Kept<State> = { [Name in keyof State]: State[Name] extends never[] ? unknown[] : State[Name] };

export type DefineScript = <
  Inputs extends Ports,
  Outputs extends Ports = Record<never, never>,
  State = Record<never, never>,
>(
  node: {
    /** Shown on the node in place of "Script". */
    title?: string;
    /** A sentence on what it does. */
    summary?: string;
    /** Each flow input needs a handler of the same name. */
    inputs: Inputs;
    outputs?: Outputs;
    /** Kept for each instance between calls. The values are the initial ones. */
    state?: State;
  } & {
    [Name in FlowNames<Inputs>]: (
      context: ScriptContext<Readonly<Values<Inputs>>, Values<Outputs>, Kept<State>>,
    ) => FlowNames<Outputs> | undefined | void;
  },
) => unknown;
