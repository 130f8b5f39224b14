// Lays out the columns of a graph's table: its variables, and whatever its nodes keep for each instance.
import type { FieldDescription, GraphDescription, Storage, VariableDescription } from '../../runtime/description.ts';
import type { Plain } from '../../runtime/index.ts';
import { SCRATCH } from '../../runtime/world/table.ts';
import { type Field, variablesIn } from '../check/references.ts';
import { valueOf } from '../check/shape.ts';
import { originOf } from '../flatten/origin.ts';
import { type Operation, storageOf, storageOfValue } from '../lower/form.ts';
import type { Numbering } from '../lower/numbering.ts';
import { OPTION } from '../project/options.ts';
import { compareText, type Graph, lookUp, type Project } from '../project/project.ts';

function field(key: string, type: string, storage: Storage, initial: Plain): FieldDescription {
  return {
    key,
    type,
    storage,
    initial: typeof initial === 'number' && !Number.isFinite(initial) ? String(initial) : initial,
  };
}

function fieldsOf({ node, role, defaults, stored, states }: Operation, numbering: Numbering): FieldDescription[] {
  const { id, graph, shape, sources } = node;
  const isPart = role === 'part';
  const inputs = Object.entries(shape.inputs).filter(([name, port]) =>
    isPart ? !port.fixed : role === 'polled' && sources.has(name),
  );
  const outputs = [...defaults].filter(([name]) => isPart || stored.has(name));
  return [
    ...inputs.map(([name, { type, streamed, default: fallback }]) => {
      const initial =
        type === 'flow'
          ? 0
          : numbering.constant(graph, type, sources.has(name) ? fallback : valueOf(shape, name), streamed);
      return field(`${id}.inputs.${name}`, type === 'flow' ? 'number' : type, storageOf(type), initial);
    }),
    ...outputs.map(([name, initial]) => {
      const { type } = shape.outputs[name];
      return field(`${id}.outputs.${name}`, node.draws ? SCRATCH : type, storageOf(type), initial);
    }),
    ...Object.entries(shape.state).map(([name, initial]) =>
      field(`${id}.state.${name}`, storageOfValue(initial), storageOfValue(initial), initial),
    ),
    ...(isPart && states.length > 0 ? [field(`${id}.part.active`, 'boolean', 'boolean', false)] : []),
  ];
}

function describeVariable(
  project: Project,
  { kind }: Graph,
  { id, name: own, key, port, variable }: Field,
): VariableDescription {
  // Reports and replays go by name, and a subgraph's variable must not hide one of the game's.
  const subgraph = kind === 'game' && lookUp(project.graphs, originOf(variable)?.graph);
  const name = subgraph ? `${subgraph.name} ${own}` : own;
  const { type, min, max, options } = port;
  const limits = (min ?? max ?? options) === undefined ? undefined : { min, max, options };
  if (kind === 'game' && id.startsWith(OPTION))
    return { id: id.slice(OPTION.length), name, key, type, limits, lasts: 'option' };
  const resets = kind === 'game' ? variable?.resets : undefined;
  return { id, name, key, type, limits, lasts: resets === 'never' ? 'saved' : resets };
}

export function describeFields(
  graph: Graph,
  operations: readonly Operation[],
  numbering: Numbering,
): Pick<GraphDescription, 'fields' | 'variables'> {
  const variables = variablesIn(numbering.project, graph).sort((a, b) => compareText(a.id, b.id));
  return {
    fields: [
      ...variables.map(({ key, port }) =>
        field(key, port.type, storageOf(port.type), numbering.constant(graph, port.type, port.default)),
      ),
      ...operations.flatMap((operation) => {
        const fields = fieldsOf(operation, numbering);
        return operation.node.shape.definition.cosmetic ? fields.map((one) => ({ ...one, isCosmetic: true })) : fields;
      }),
    ],
    variables: variables.map((variable) => describeVariable(numbering.project, graph, variable)),
  };
}
