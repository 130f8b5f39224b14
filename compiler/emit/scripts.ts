// Emits designers' scripts, and the guarded calls of their handlers.
import { SCRIPT_PORTS } from '../../nodes/script/api.ts';
import { addTo } from '../check/cycles.ts';
import type { Operation } from '../lower/form.ts';
import { DEFINITION, POWER, STEP } from '../script/instrument.ts';
import type { Script } from '../script/read-script.ts';
import { literal, member } from './code.ts';
import { contextOf, fillContext, resultsOf, stateColumns, storeOutputs } from './contexts.ts';
import { localsOf } from './operands.ts';
import type { Writer } from './writer.ts';

/**
 * A statement for each script in use, which loads it for its nodes. These stand outside the rest of the program, and
 * shadow its parameters, so that a script sees only what it is given.
 */
export function emitScripts(operations: readonly Operation[]): string[] {
  const users = new Map<Script, number[]>();
  for (const { node, index } of operations) if (node.shape.script) addTo(users, node.shape.script, index);
  const given = `{ Math, console, step: ${STEP}, power: ${POWER}, identity: defineNode, ${SCRIPT_PORTS.map((name) => `identity: ${name}`).join(', ')} }`;
  return Array.from(
    users,
    ([{ code }, nodes]) =>
      `game.scripts.load(${literal(nodes)}, (${given}, game, library, support) => {{\n${code}\n;return ${DEFINITION};\n}});`,
  );
}

/** Sets `exit` to the flow output to go on with, or leaves it empty if the handler fails. */
export function emitScriptCall(out: Writer, operation: Operation, port: string, exit: string): void {
  const { index, node } = operation;
  const context = contextOf(out, operation);
  const flows = Object.keys(node.shape.outputs).filter((name) => node.shape.outputs[name].type === 'flow');
  const returned = out.temporary('returned');
  out.line(`let ${exit} = "";`);
  out.block(`if (scripts.enter(${index}))`, () => {
    out.block('try', () => {
      fillContext(out, operation);
      out.line(`const ${returned} = ${out.bind('script', `scripts.definitionOf(${index})`)}[${port}](${context});`);
      // Whatever can throw comes before the first write, so that a failed call changes nothing.
      const taken = resultsOf(operation).map((result) => {
        const name = out.temporary('output');
        out.line(
          `const ${name} = scripts.output(${literal(node.shape.outputs[result.port].type)}, ${member(`${context}.outputs`, result.port)});`,
        );
        return localsOf(result).map(
          (local, lane, all) => `${local} = ${all.length > 1 ? `${name}.${'xy'[lane]}` : name};`,
        );
      });
      const state = stateColumns(out, operation).map(([name, columns]) => {
        const kept = out.temporary('state');
        const value = member(`${context}.state`, name);
        out.line(
          `const ${kept} = ${columns.storage === 'data' ? `scripts.copy(${value})` : `scripts.simple(${literal(name)}, ${literal(columns.storage)}, ${value})`};`,
        );
        return { columns, kept };
      });
      for (const line of taken.flat()) out.line(line);
      storeOutputs(out, operation);
      for (const { columns, kept } of state) out.write(columns, [kept]);
      out.line(`${exit} = scripts.exit(${index}, ${returned}, ${out.constant('data', flows)[0]});`);
    });
    out.block('catch (error)', () => out.line(`scripts.threw(${index}, error);`));
    out.line(`if (!budget.leave(${index})) ${exit} = "";`);
  });
}
