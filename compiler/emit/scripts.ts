// Emits the guarded calls of scripts' handlers.
import type { Ports } from '../../nodes/ports.ts';
import type { Operation } from '../lower/form.ts';
import { indexOf, literal, member } from './code.ts';
import {
  contextOf,
  declareOutputs,
  fillContext,
  resultsOf,
  stateColumns,
  storageOfInput,
  storeOutputs,
} from './contexts.ts';
import { localsOf } from './operands.ts';
import { emitHalt, emitTimed } from './probes.ts';
import { type Lanes, read, type Writer } from './writer.ts';

/** Sets `exit` to the flow output to go on with, or leaves it empty if the handler fails. */
export function emitScriptCall(out: Writer, operation: Operation, port: string, exit: string): void {
  const { node } = operation;
  const context = contextOf(out, operation);
  const flows = Object.keys(node.shape.outputs).filter((name) => node.shape.outputs[name].type === 'flow');
  const setting = (name: string): Lanes =>
    read(out.field(operation, `inputs.${name}`, storageOfInput(operation, name)));
  const returned = out.temporary('returned');
  out.line(`let ${exit} = "";`);
  const emitCall = (): void => {
    out.block('try', () => {
      fillContext(out, operation, operation.role === 'part' ? setting : undefined);
      out.line(
        `const ${returned} = ${out.bind('script', `scripts.definitionOf(${indexOf(operation)})`)}[${port}](${context});`,
      );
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
      out.line(`${exit} = scripts.exit(${indexOf(operation)}, ${returned}, ${out.constant('data', flows)[0]});`);
    });
    out.block('catch (error)', () => out.line(`scripts.threw(${indexOf(operation)}, error);`));
    out.line(`if (!budget.leave(${indexOf(operation)})) ${exit} = "";`);
  };
  const entering = `if (scripts.enter(${indexOf(operation)}, ${out.self(operation)}, ${operation.role !== 'value'}))`;
  emitTimed(out, operation, () => out.block(entering, emitCall));
}

/** Returns the entry that lets the runtime run the script as it does any part. */
export function emitScriptPart(out: Writer, operation: Operation): string {
  const { index, node } = operation;
  const flows = (ports: Ports): string => literal(Object.keys(ports).filter((name) => ports[name].type === 'flow'));
  out.block(`function part${index}(row, port)`, () =>
    out.about(operation, () => {
      declareOutputs(out, operation);
      emitHalt(out, operation);
      emitScriptCall(out, operation, 'port', 'exit');
      out.line('return exit;');
    }),
  );
  const { inputs, outputs, script } = node.shape;
  return `[${indexOf(operation)}]: scripts.part(${flows(inputs)}, ${flows(outputs)}, ${literal([...(script?.handlers ?? [])])}, part${index})`;
}
