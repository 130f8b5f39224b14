// The last stage of compiling: writes the scene description.
import { familyOf } from '../../nodes/library.ts';
import {
  type AssetDescription,
  DESCRIPTION_FORMAT,
  type InputActionDescription,
  type NodeDescription,
  NONE,
  type SceneDescription,
  type ScopeDescription,
} from '../../runtime/description.ts';
import { describeImage, measureImage, soundFormat } from '../assets/measure.ts';
import type { LoweredGraph, Operation } from '../lower/form.ts';
import type { Numbering } from '../lower/numbering.ts';
import { byId, compareText, GAME, type Graph, objectsOf, type Project, scenesOf } from '../project/project.ts';
import type { InputAction } from '../project/schema.ts';
import { describeGraph } from './fields.ts';
import { emitProgram } from './program.ts';
import { describeContents } from './scenes.ts';
import { uniformSettings } from './uniform.ts';

function describeAction(id: string, action: InputAction): InputActionDescription {
  const push = (codes: string[], x: number, y: number): InputActionDescription['keys'] =>
    codes.map((code) => ({ code, x, y }));
  const keys =
    action.kind === 'button'
      ? push(action.keys, 1, 0)
      : [
          ...push(action.left, -1, 0),
          ...push(action.right, 1, 0),
          ...push(action.up, 0, -1),
          ...push(action.down, 0, 1),
        ];
  return { id, name: action.name, keys };
}

function describeAsset({ settings, binaries }: Project, id: string): AssetDescription {
  const asset = settings.assets[id];
  const bytes = binaries[asset.file];
  if (asset.kind === 'sound')
    return { kind: 'sound', id, name: asset.name, mime: soundFormat(bytes)?.mime ?? '', duration: asset.duration };
  const facts = measureImage(bytes);
  if (!facts) throw new Error(`The checker let through ${asset.file}, which is not an image.`);
  return describeImage(id, asset, facts);
}

function describeNode({ node, table, inputs }: Operation, uniform: string[]): NodeDescription {
  const { id, shape, label, graph, sources, entered } = node;
  const fixed = [...inputs].flatMap(([name, given]) =>
    shape.inputs[name].fixed && given.kind === 'constant' ? [[name, given.value] as const] : [],
  );
  return {
    id,
    type: shape.definition.id,
    label,
    file: graph.file,
    table,
    config: Object.fromEntries(fixed),
    wired: [...sources.keys(), ...entered],
    uniform,
  };
}

export function emit(graphs: readonly LoweredGraph[], numbering: Numbering): SceneDescription {
  const { project } = numbering;
  const { title, resolution, tickRate, inputs } = project.settings;
  const operations = graphs.flatMap((graph) => graph.operations);
  const listed = operations.filter(({ role }) => role !== 'value');
  const scopes = (kind: 'state' | 'task'): ScopeDescription[] =>
    listed
      .filter(({ node }) => node.shape.definition.scope === kind)
      .map(({ index }) => ({ name: nodes[index].config.name as string, node: index }));
  const describe = (graph: Graph): ReturnType<typeof describeGraph> =>
    describeGraph(graph, graphs[numbering.table(graph)], numbering);

  const objects = objectsOf(project).map(describe);
  const game = describe(project.graphs[GAME]);
  const scenes = scenesOf(project).map((scene) => ({ ...describe(scene), ...describeContents(scene, numbering) }));
  const uniformIn = uniformSettings(operations, scenes);
  const nodes = listed.map((operation) => describeNode(operation, uniformIn(operation)));
  const states = scopes('state');
  const statesLoadScenes = states.some(
    ({ node }) => nodes[node].table === objects.length && nodes[node].config.scene !== NONE,
  );
  return {
    format: DESCRIPTION_FORMAT,
    title,
    width: resolution[0],
    height: resolution[1],
    tickRate,
    // After the graphs and the scenes, which are what bring assets into use.
    assets: numbering.assets.map((id) => describeAsset(project, id)),
    actions: byId(inputs).map(([id, action]) => describeAction(id, action)),
    objects,
    game,
    scenes,
    firstScene: statesLoadScenes || scenes.length === 0 ? NONE : 0,
    nodes,
    states,
    tasks: scopes('task'),
    families: [...new Set(operations.map(({ node }) => familyOf(node.shape.definition.id)))].sort(compareText),
    program: emitProgram(graphs),
  };
}
