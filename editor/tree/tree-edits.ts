// Adding, renaming and removing the things that the project tree lists.
import { blankObject, blankScene } from '../../compiler/project/blank.ts';
import { newId } from '../../compiler/project/ids.ts';
import { freeName } from '../../compiler/project/names.ts';
import {
  GAME,
  lookUp,
  replayName,
  type Project,
  type Scene,
  scenesOf,
  scriptsOf,
} from '../../compiler/project/project.ts';
import { addNode } from '../graph/node-edits.ts';
import { makeRoom } from '../graph/placing.ts';
import { type Edit, editGraph, editProject, inTurn, Refusal } from '../project/edit.ts';
import { pathFor } from '../project/item-paths.ts';
import { removeInstances } from '../scene/scene-edits.ts';
import { dropSpareState } from '../scene/scene-states.ts';

export type ItemKind = 'scene' | 'object' | 'subgraph' | 'effect' | 'table' | 'script' | 'asset' | 'replay';

/** The type under which an item is dragged from the tree, as "KIND ID". */
export const DRAGGED_ITEM = 'application/x-wirecade-item';

export function isGraph(kind: ItemKind): kind is 'scene' | 'object' | 'subgraph' | 'effect' {
  return ['scene', 'object', 'subgraph', 'effect'].includes(kind);
}

export function addObject(id: string, wanted = 'Object'): Edit {
  return editProject((draft, project) => {
    const name = freeName(wanted, Object.values(project.graphs));
    draft.graphs[id] = { ...blankObject(name, pathFor(project, 'object', name)), id };
  });
}

function addStateFor({ id, name }: { id: string; name: string }, state = newId()): Edit {
  return inTurn(
    addNode(GAME, state, { type: 'state/state', at: [40, 40], set: { name, scene: id } }),
    makeRoom(GAME, state),
  );
}

/** That of the game's first state, or else the first level. */
function firstSceneOf(project: Project): Scene | undefined {
  const scenes = scenesOf(project);
  const states = Object.values(project.graphs[GAME].nodes).filter(({ set }) => set?.first === true);
  const first = states.find(({ set }) => set?.scene)?.set?.scene ?? project.settings.levels?.[0];
  return scenes.find(({ id }) => id === first) ?? scenes.at(0);
}

/** A scene comes with a state that loads it, since that is how a game gets there. */
export function addScene(id: string, wanted = 'Scene', state = newId()): Edit {
  return (project) => {
    const name = freeName(wanted, Object.values(project.graphs));
    const blank = blankScene(name, pathFor(project, 'scene', name), project.settings.resolution);
    const add = editProject((draft) => {
      draft.graphs[id] = { ...blank, id, background: (firstSceneOf(project) ?? blank).background };
    });
    const hasStates = Object.values(project.graphs[GAME].nodes).some(({ type }) => type === 'state/state');
    // A game with no states goes on opening on the scene that it did.
    const opening = hasStates ? undefined : firstSceneOf(project);
    return inTurn(add, ...(opening ? [addStateFor(opening)] : []), addStateFor({ id, name }, state))(project);
  };
}

function renameGraph(id: string, name: string): Edit {
  const renameState = editGraph(GAME, (draft, _game, project) => {
    for (const { set } of Object.values(draft.nodes))
      if (set?.scene === id && set.name === project.graphs[id].name) set.name = name;
  });
  const renameOwn = editGraph(id, (draft, graph, project) => {
    if (
      Object.values(project.graphs).some((other) => other !== graph && other.kind === graph.kind && other.name === name)
    ) {
      throw new Refusal(`Another ${graph.kind} is named ${name} already.`);
    }
    draft.name = name;
    draft.file = pathFor(project, graph.kind === 'game' ? 'object' : graph.kind, name, graph.file);
  });
  return inTurn(renameState, renameOwn);
}

/** Files follow their names. Of all that is in a graph, only a replay is referred to by its name. */
export function renameItem(kind: ItemKind, id: string, name: string): Edit {
  if (isGraph(kind)) return renameGraph(id, name);
  return editProject((draft, project) => {
    if (kind === 'asset') return void (draft.settings.assets[id].name = name);
    if (kind === 'table')
      return void Object.assign(draft.tables[id], {
        name,
        file: pathFor(project, kind, name, project.tables[id].file),
      });
    const old = kind === 'script' ? scriptsOf(project)[id] : id;
    const file = pathFor(project, kind, name.replace(/\.(ts|json)$/, ''), old);
    if (file === old || !lookUp(project.texts, old)) return;
    draft.texts[file] = project.texts[old];
    delete draft.texts[old];
    if (kind === 'script') draft.settings.scripts[id] = { ...lookUp(project.settings.scripts, id), file };
    const sets = Object.values(draft.graphs).flatMap(({ nodes }) => Object.values(nodes).map(({ set = {} }) => set));
    for (const set of sets) if (kind === 'replay' && set.replay === replayName(old)) set.replay = replayName(file);
  });
}

function removeInstancesOf(object: string): Edit {
  return (project) => {
    const edits = scenesOf(project).flatMap(({ id, instances }) => {
      const ids = Object.keys(instances).filter((key) => instances[key].object === object);
      return ids.length > 0 ? [removeInstances(id, ids)] : [];
    });
    return inTurn(...edits)(project);
  };
}

/** An object's instances go with it, and so does a scene's unused state. Other uses become problems. */
export function removeItem(kind: ItemKind, id: string): Edit {
  const remove = editProject((draft, project) => {
    if (kind === 'asset') {
      const { file } = project.settings.assets[id];
      delete draft.settings.assets[id];
      if (draft.settings.icon === id) delete draft.settings.icon;
      if (!Object.values(draft.settings.assets).some((asset) => asset.file === file)) delete draft.binaries[file];
    } else if (kind === 'script' || kind === 'replay') {
      delete draft.texts[kind === 'script' ? scriptsOf(project)[id] : id];
      if (kind === 'script') delete draft.settings.scripts[id];
    } else if (kind === 'table') {
      delete draft.tables[id];
      if (draft.settings.translations === id) delete draft.settings.translations;
    } else {
      const variant = Object.values(project.graphs).find(({ base }) => base === id);
      if (variant)
        throw new Refusal(
          `${variant.name} is based on ${project.graphs[id].name}. Remove it first, or give it another base.`,
        );
      delete draft.graphs[id];
      if (project.settings.levels?.includes(id))
        draft.settings.levels = project.settings.levels.filter((level) => level !== id);
      // The state that loaded a level goes on with the first that is left.
      for (const { type, set } of Object.values(draft.graphs[GAME].nodes))
        if (type === 'state/state' && set?.scene === id && project.settings.levels?.includes(id))
          set.scene = draft.settings.levels?.[0] ?? id;
    }
  });
  if (kind === 'object') return inTurn(removeInstancesOf(id), remove);
  return kind === 'scene' ? inTurn(dropSpareState(id), remove) : remove;
}

/** The copy of a level becomes the next level. */
export function duplicateScene(original: string, id: string): Edit {
  return editProject(({ graphs, settings }, project) => {
    const stem = project.graphs[original].name.replace(/ \d+$/, '');
    const name = freeName(stem, [...Object.values(project.graphs), { name: stem }]);
    graphs[id] = { ...project.graphs[original], id, name, file: pathFor(project, 'scene', name), source: undefined };
    if (settings.levels?.includes(original)) settings.levels.splice(settings.levels.indexOf(original) + 1, 0, id);
  });
}
