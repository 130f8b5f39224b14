// The last stage of compiling: writes the scene description.
import type { ScriptFile } from '../../nodes/script/scripts.ts';
import {
  DESCRIPTION_FORMAT,
  type GraphDescription,
  type GroupDescription,
  type NodeDescription,
  NONE,
  type SceneDescription,
  type ScopeDescription,
} from '../../runtime/description.ts';
import { ownSceneIn } from '../check/check-online.ts';
import type { CheckedGraph } from '../check/checked.ts';
import type { Numbered, Numbering } from '../lower/numbering.ts';
import { Memory } from '../memory.ts';
import { objectsIn } from '../project/bases.ts';
import { seatsOf } from '../project/online.ts';
import { byId, compareText, GAME, type Graph, objectsOf, replayPath, scenesOf } from '../project/project.ts';
import { replayIn } from '../project/replay-file.ts';
import { describeEffects } from './effects.ts';
import { addMasks } from './masks.ts';
import { emitModules, linkScripts } from './modules.ts';
import { Baker } from './scenery.ts';
import { type Contents, describeContents } from './scenes.ts';
import { describeAsset, describeSettings, describeTranslations } from './settings.ts';
import { variedFields } from './uniform.ts';
import { makeUnit, nodesOf, type Unit } from './unit.ts';

/** What each line of the program was written for. It is for the editor, and no part of the game. */
export interface Outline {
  readonly scripts: readonly ScriptFile[];
  /** By table. */
  readonly nodes: readonly Unit['owners'][];
}

function describeGroups(changed: ReadonlySet<unknown>, numbering: Numbering): GroupDescription[] {
  const { project } = numbering;
  return numbering.groups.map((id) => ({
    id,
    objects: objectsIn(project, id).map((object) => numbering.table(object)),
    changes: changed.has(id),
  }));
}

function scopesAmong(
  units: readonly Unit[],
  nodes: NodeDescription[],
  kind: 'state' | 'task',
  numbering: Numbering,
): ScopeDescription[] {
  return units
    .flatMap(({ parts }) => parts.filter(({ node }) => node.shape.definition.scope === kind))
    .map((part) => numbering.indexOf(part))
    .map((index) => ({ name: nodes[index].config.name as string, node: index }));
}

/** What it can reuse of its last description is the same object in the next, so the two are quick to compare. */
export class Emitter {
  private readonly units = new Memory<Numbered<Unit>>();
  private readonly contents = new Memory<Numbered<Contents>>();
  private readonly nodes = new Memory<NodeDescription[]>();
  private readonly baker = new Baker();

  constructor(private readonly probed: boolean) {}

  emit(graphs: readonly CheckedGraph[], numbering: Numbering): { description: SceneDescription; outline: Outline } {
    const { project } = numbering;
    const units = graphs.map((checked) =>
      numbering.recall(this.units, checked.graph, [checked], () => makeUnit(checked, numbering, this.probed)),
    );
    const describe = (graph: Graph): GraphDescription => {
      const { fields, variables } = units[numbering.table(graph)];
      return { id: graph.id, name: graph.name, fields, variables, uses: numbering.usesOf(graph) };
    };
    const linked = linkScripts(
      units.flatMap(({ scripts }) => scripts),
      numbering,
    );
    const modules = emitModules(linked, numbering);
    const objects = objectsOf(project).map(describe);
    const layers: SceneDescription['layers'] = [];
    const scenes = scenesOf(project).map((scene, index) => {
      const given = [scene.size, scene.background, scene.parallaxOrigin, scene.layers, scene.instances, layers.length];
      const { ownLayers, ...contents } = numbering.recall(this.contents, scene, given, () =>
        describeContents(scene, index, layers.length, numbering),
      );
      layers.push(...ownLayers);
      return { ...describe(scene), ...contents };
    });

    const changed = new Set([...units.flatMap(({ fieldsSet }) => fieldsSet), ...linked.fieldsSet]);
    const varied = variedFields(changed, scenes);
    const nodes = units.flatMap((unit, table) => {
      const own = varied.get(table) ?? [];
      return this.nodes.recall(project, graphs[table].graph.id, [unit, ...own], () => nodesOf(unit, own));
    });
    const states = scopesAmong(units, nodes, 'state', numbering);
    const levels = (project.settings.levels ?? [])
      .map((id) => scenes.findIndex((scene) => scene.id === id))
      .filter((scene) => scene !== NONE);
    const statesLoadScenes = states.some(
      ({ node }) => nodes[node].table === objects.length && nodes[node].config.scene !== NONE,
    );
    const tagsChanged = new Set([...units.flatMap((unit) => unit.tagsChanged), ...linked.tagsChanged]);
    const ownScene = ownSceneIn(graphs);
    const effects = describeEffects(numbering);
    const description: SceneDescription = {
      format: DESCRIPTION_FORMAT,
      ...describeSettings(project.settings),
      seats: seatsOf(project),
      messages: byId(project.settings.messages ?? {}).map(([id]) => id),
      records: {
        ...numbering.describeRecords(),
        ...Object.fromEntries(units.flatMap(({ records }) => Object.entries(records))),
      },
      // After all that can bring an asset into use.
      assets: numbering.assets.map((id) => describeAsset(project, id)),
      objects,
      groups: describeGroups(tagsChanged, numbering),
      game: describe(project.graphs[GAME]),
      scenes,
      layers,
      levels,
      firstScene: statesLoadScenes ? NONE : (levels[0] ?? scenes.findIndex(({ id }) => id !== ownScene)),
      nodes,
      states,
      tasks: scopesAmong(units, nodes, 'task', numbering),
      replays: numbering.replays.map((name) => ({ ...replayIn(project.texts[replayPath(name)]), expect: [] })),
      families: [...new Set([...units.flatMap(({ families }) => families), ...linked.families])].sort(compareText),
      drawsVectors: units.some((unit) => unit.drawsVectors),
      displays: [...new Set(units.flatMap(({ displays }) => displays))].sort(compareText),
      effects,
      translations: describeTranslations(project),
      program: [modules.code, ...units.map(({ code }) => code)],
      ...(this.probed && { probes: units.flatMap(({ probes }) => probes ?? []) }),
    };
    addMasks(description, units, project);
    this.baker.bake(project, description, units, changed);
    return { description, outline: { scripts: modules.placed, nodes: units.map(({ owners }) => owners) } };
  }
}
