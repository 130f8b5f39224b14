// The last stage of compiling: writes the scene description.
import { familyOf } from '../../nodes/library.ts';
import {
  DESCRIPTION_FORMAT,
  type GroupDescription,
  type NodeDescription,
  NONE,
  type SceneDescription,
  type ScopeDescription,
} from '../../runtime/description.ts';
import type { LoweredGraph, Operation } from '../lower/form.ts';
import { isListed, type Numbering } from '../lower/numbering.ts';
import { declarerOf } from '../flatten/open.ts';
import { objectsIn } from '../project/bases.ts';
import { compareText, GAME, type Graph, objectsOf, replayPath, scenesOf } from '../project/project.ts';
import { parseReplay } from '../project/replay-file.ts';
import { DEFAULT_AI_STEPS, DEFAULT_VOICES } from '../project/schema.ts';
import { describeGraph } from './fields.ts';
import { type Linked, linkScripts } from './modules.ts';
import { emitProgram, type Outline } from './program.ts';
import { addMasks } from './masks.ts';
import { bakeScenery } from './scenery.ts';
import { describeContents, describeLayers } from './scenes.ts';
import { describeActions, describeAsset } from './settings.ts';
import { typeOfKept } from './suspensions.ts';
import { fieldsSetBy, uniformSettings } from './uniform.ts';

function describeNode(
  operation: Operation,
  uniform: string[],
  records: SceneDescription['records'],
  { project }: Numbering,
): NodeDescription {
  const { node, role, table, inputs, place } = operation;
  const { id, shape, label, graph, sources, entered } = node;
  const fixed = [...inputs].flatMap(([name, given]) =>
    shape.inputs[name].fixed && given.kind === 'constant' ? [[name, given.value] as const] : [],
  );
  const [locals, holds] = [typeOfKept(graph.id, id, 'locals'), typeOfKept(graph.id, id, 'held')];
  const data = role === 'queued' ? Object.values(shape.outputs).find(({ fields }) => fields)?.type : undefined;
  return {
    id,
    type: shape.definition.id,
    label,
    file: declarerOf(project, graph, 'nodes', id).file,
    table,
    config: Object.fromEntries(fixed),
    wired: [...sources.keys(), ...entered],
    uniform,
    carries: locals in records ? locals : data,
    glides: place && holds in records ? { key: place.key, holds } : undefined,
  };
}

function describeGroups(
  operations: readonly Operation[],
  { tagsChanged }: Linked,
  numbering: Numbering,
): GroupDescription[] {
  const { project } = numbering;
  const objects = objectsOf(project);
  const changed = new Set(
    operations.flatMap(({ node: { shape } }) =>
      Object.keys(shape.inputs).flatMap((name) => (shape.inputs[name].type === 'tag' ? [shape.set[name]] : [])),
    ),
  );
  return numbering.groups.map((id) => ({
    id,
    objects: objectsIn(project, objects, id).map((object) => numbering.table(object)),
    changes: changed.has(id) || tagsChanged.includes(id),
  }));
}

export function emit(
  graphs: readonly LoweredGraph[],
  numbering: Numbering,
): { description: SceneDescription; outline: Outline } {
  const { project } = numbering;
  const { settings } = project;
  const operations = graphs.flatMap((graph) => graph.operations);
  const listed = operations.filter(({ node }) => isListed(node));
  const scopes = (kind: 'state' | 'task'): ScopeDescription[] =>
    listed
      .filter(({ node }) => node.shape.definition.scope === kind)
      .map(({ index }) => ({ name: nodes[index].config.name as string, node: index }));
  const describe = (graph: Graph): ReturnType<typeof describeGraph> =>
    describeGraph(graph, graphs[numbering.table(graph)], numbering);

  const linked = linkScripts(operations, numbering);
  const changed = new Set([...fieldsSetBy(operations), ...linked.fieldsSet]);
  const { program, records, outline } = emitProgram(graphs, numbering, linked);
  const objects = objectsOf(project).map(describe);
  const game = describe(project.graphs[GAME]);
  const layers = describeLayers(numbering);
  const scenes = scenesOf(project).map((scene) => ({
    ...describe(scene),
    ...describeContents(scene, layers, numbering),
  }));
  const uniformIn = uniformSettings(changed, scenes);
  const nodes = listed.map((operation) => describeNode(operation, uniformIn(operation), records, numbering));
  const states = scopes('state');
  const levels = (settings.levels ?? [])
    .map((id) => scenes.findIndex((scene) => scene.id === id))
    .filter((scene) => scene !== NONE);
  const statesLoadScenes = states.some(
    ({ node }) => nodes[node].table === objects.length && nodes[node].config.scene !== NONE,
  );
  const description: SceneDescription = {
    format: DESCRIPTION_FORMAT,
    id: settings.id ?? settings.title,
    title: settings.title,
    width: settings.resolution[0],
    height: settings.resolution[1],
    tickRate: settings.tickRate,
    players: settings.players ?? 1,
    voices: settings.voices ?? DEFAULT_VOICES,
    aiSteps: settings.aiSteps ?? DEFAULT_AI_STEPS,
    log: {
      level: settings.log?.level ?? 'debug',
      muted: settings.log?.muted ?? [],
      overlay: settings.log?.overlay ?? false,
    },
    records: { ...numbering.describeRecords(), ...records },
    // After all that can bring an asset into use.
    assets: numbering.assets.map((id) => describeAsset(project, id)),
    actions: describeActions(settings),
    objects,
    groups: describeGroups(operations, linked, numbering),
    game,
    scenes,
    layers,
    levels,
    firstScene: statesLoadScenes || scenes.length === 0 ? NONE : (levels[0] ?? 0),
    nodes,
    states,
    tasks: scopes('task'),
    replays: numbering.replays.map((name) => ({ ...parseReplay(project.texts[replayPath(name)].text), expect: [] })),
    families: [
      ...new Set([...operations.map(({ node }) => familyOf(node.shape.definition.id)), ...linked.families]),
    ].sort(compareText),
    program,
  };
  addMasks(description, graphs, project);
  bakeScenery(description, graphs, changed);
  return { description, outline };
}
