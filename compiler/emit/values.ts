// Emits calls of value nodes: each node's own function, with positional arguments, or its expression.
import type { Operation } from '../lower/form.ts';
import { writeExpression } from '../expressions.ts';
import { resultsOf } from './contexts.ts';
import { boxed, defaultOf, localsOf, operand } from './operands.ts';
import { type Access, access } from './places.ts';
import { emitHalt, emitTimedIfHeavy, emitWireProbes } from './probes.ts';
import { emitScriptCall } from './scripts.ts';
import type { Lanes, Writer } from './writer.ts';

export function accessOf(out: Writer, operation: Operation): Access | undefined {
  const { place } = operation;
  return place && access(out, operation, place, place.whose === 'target' ? operand(out, operation, 'target')[0] : '');
}

function isBoxed({ node }: Operation): boolean {
  const { boxed: asked, inputs } = node.shape.definition;
  return asked === true || Object.values(inputs).some(({ type }) => type === 'genericList');
}

/**
 * The calls of the function at `path` in a node's definition: one, or one for x and one for y where the generic ports
 * are vectors. `given` has the arguments that do not come from the node's inputs as they are now.
 */
export function callsOf(
  out: Writer,
  operation: Operation,
  path: readonly string[],
  field?: Access,
  given?: ReadonlyMap<string, Lanes>,
): string[] {
  const { definition, inputs } = operation.node.shape;
  const args = definition.args ?? [];
  const isGeneric = (arg: string): boolean => definition.inputs[arg]?.type === 'generic';
  const splits = !isBoxed(operation) && args.some((arg) => isGeneric(arg) && inputs[arg].type === 'vector');
  const work = path.reduce<unknown>((within, key) => (within as Record<string, unknown>)[key], definition);
  return (splits ? [0, 1] : [0]).map((lane) => {
    const argument = (arg: string): Lanes => {
      if (arg === 'game') return ['game'];
      const value = given?.get(arg) ?? (field && inputs[arg].field ? field.present : operand(out, operation, arg));
      return isGeneric(arg) ? [splits ? value[lane] : boxed(value)] : value;
    };
    if (typeof work === 'string') return writeExpression(work, argument);
    return `${out.implementation(operation, ...path)}(${args.flatMap(argument).join(', ')})`;
  });
}

/** Puts each output in its variables. */
export function emitComputed(
  out: Writer,
  operation: Operation,
  declaration: string,
  field = accessOf(out, operation),
): void {
  if (operation.node.shape.script) {
    for (const result of resultsOf(operation))
      localsOf(result).forEach((local, lane) =>
        out.line(`${declaration && 'let '}${local} = ${defaultOf(out, result)[lane]};`),
      );
    return emitScriptCall(out, operation, '"compute"', out.temporary('exit'));
  }
  const isWhole = typeof operation.node.shape.definition.compute !== 'object';
  for (const port of operation.defaults.keys()) {
    const locals = localsOf({ operation, port });
    const unboxes = locals.length > 1 && isBoxed(operation);
    const byLane =
      locals.length > 1 && !unboxes
        ? [
            [port, '0'],
            [port, '1'],
          ]
        : [[port]];
    let values: Lanes = (isWhole ? [[]] : byLane).flatMap((path) =>
      callsOf(out, operation, ['compute', ...path], field),
    );
    if (unboxes) {
      const whole = out.temporary('vector');
      out.line(`const ${whole} = ${values[0]};`);
      values = [`${whole}.x`, `${whole}.y`];
    }
    locals.forEach((local, lane) => out.line(`${declaration}${local} = ${values[lane]};`));
  }
}

function emitValue(out: Writer, operation: Operation, declaration: string): void {
  out.about(operation, () => {
    emitWireProbes(out, operation);
    emitHalt(out, operation);
    if (!operation.folded) emitTimedIfHeavy(out, operation, () => emitComputed(out, operation, declaration));
  });
}

function emitAll(out: Writer, values: readonly Operation[]): void {
  for (const value of values) {
    if (value.memoised) out.line(`value${value.index}(row);`);
    else emitValue(out, value, 'const ');
  }
}

/** Computes the values that one action, round or part needs. */
export function emitValues(out: Writer, values: readonly Operation[]): void {
  if (values.some(({ memoised }) => memoised)) out.line('evaluation++;');
  emitAll(out, values);
}

export function emitMemoised(out: Writer, operation: Operation): void {
  const { index, defaults, before } = operation;
  const locals = [...defaults.keys()].flatMap((port) => localsOf({ operation, port }));
  out.line(`let computed${index} = 0, ${locals.join(', ')};`);
  out.block(`function value${index}(row)`, () => {
    out.line(`if (computed${index} === evaluation) return;`);
    out.line(`computed${index} = evaluation;`);
    emitAll(out, before);
    emitValue(out, operation, '');
  });
}
