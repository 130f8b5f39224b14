// Lays out a graph's flows: which actions can run, which are written in line, and which become functions.
import { actionsAfter, type CheckedGraph, type CheckedNode, type Drawing, originsIn } from '../check/checked.ts';
import { addTo, postOrder } from '../walk.ts';
import { isWaitingLoop, type Operation, type Step, stepsAfter } from './form.ts';

/** Actions nested in one function. Engines neither parse nor optimise functions of any depth. */
const MAX_DEPTH = 48;

function actsOnGame({ node }: Operation): boolean {
  const { kind, args } = node.shape.definition;
  return kind === 'action' && (args?.includes('game') ?? true);
}

function link(checked: CheckedGraph, operationOf: (node: CheckedNode) => Operation): Step[] {
  const steps = new Map<Drawing | CheckedNode, Step>();
  // Successors come first. A part's events leave through all of its drawings, so those make one step.
  for (const drawing of postOrder(originsIn(checked), (from) => actionsAfter(from)).order) {
    const operation = operationOf(drawing.node);
    const key = operation.role === 'part' ? drawing.node : drawing;
    const step = steps.get(key) ?? {
      serial: steps.size,
      operation,
      exits: new Map(),
      entries: [],
      routine: false,
      waits: false,
      mayDestroy: false,
      carried: [],
    };
    steps.delete(key);
    steps.set(key, step);
    for (const [exit, wires] of drawing.exits) {
      for (const { to, port } of wires) {
        const next = steps.get(to);
        next?.entries.push(port);
        addTo(step.exits, exit, { operation: operationOf(to.node), port, step: next });
      }
    }
    step.waits = operation.role === 'wait' || stepsAfter(step).some(({ waits }) => waits);
    step.mayDestroy = actsOnGame(operation) || stepsAfter(step).some(({ mayDestroy }) => mayDestroy);
  }
  return [...steps.values()].reverse();
}

/** The steps that can run, each before those that it leads to. */
export function planSteps(checked: CheckedGraph, operationOf: (node: CheckedNode) => Operation): Step[] {
  const steps = link(checked, operationOf);
  const depths = new Map<Step, number>();
  for (const step of steps) {
    for (const exit of step.exits.keys()) {
      const resumed = step.operation.role === 'wait' && exit === 'done';
      const depth = resumed ? 1 : (depths.get(step) ?? 0) + 1;
      for (const next of stepsAfter(step, exit)) {
        next.routine = next.entries.length > 1 || depth > MAX_DEPTH || isWaitingLoop(next);
        next.parent = next.routine || resumed ? undefined : step;
        depths.set(next, next.routine ? 0 : depth);
      }
    }
  }
  return steps;
}
