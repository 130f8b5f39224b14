// Takes the values of one field out of every record of its kind, wherever the project writes one.
import { findOverride } from '../../compiler/check/references.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { lookUp, scenesOf } from '../../compiler/project/project.ts';
import { recordIdIn } from '../../compiler/project/records.ts';
import { type Edit, editProject, setOrClear } from '../project/edit.ts';

export function forgetField(kindId: string, id: string): Edit {
  const forget = (type: string | undefined, value: unknown): void => {
    if (recordIdIn(type ?? '') !== kindId) return;
    for (const record of [value].flat()) if (typeof record === 'object' && record) Reflect.deleteProperty(record, id);
  };
  return editProject((draft, project) => {
    const forgetOverrides = (object: string, set: Record<string, unknown> = {}): void => {
      const graph = lookUp(project.graphs, object);
      for (const key of graph ? Object.keys(set) : [])
        forget(graph && findOverride(project, graph, key)?.port.type, set[key]);
    };
    for (const row of Object.values(lookUp(draft.tables, kindId)?.rows ?? {})) setOrClear(row, id, undefined);
    const declared = [
      draft.settings.options,
      draft.settings.variables,
      ...Object.values(draft.graphs).flatMap((graph) => [
        graph.variables,
        graph.kind === 'subgraph' ? graph.inputs : {},
      ]),
    ];
    for (const { type, value } of declared.flatMap((variables) => Object.values(variables ?? {}))) forget(type, value);
    for (const { object, set } of scenesOf(draft).flatMap(({ instances }) => Object.values(instances)))
      forgetOverrides(object, set);
    for (const graph of Object.values(draft.graphs)) {
      forgetOverrides(graph.id, graph.set);
      for (const [nodeId, node] of Object.entries(graph.nodes)) {
        const inputs = shapeOf(project, project.graphs[graph.id], nodeId)?.inputs ?? {};
        for (const [name, { type, memberOf }] of Object.entries(inputs)) {
          if (memberOf?.key === id && recordIdIn(inputs[memberOf.port].type) === kindId)
            setOrClear(node, name, undefined);
          else forget(type, lookUp(node.set, name));
        }
      }
    }
  });
}
