// Keeps what is written by name meaning what it meant: formulas, scripts, replays, and the names of animations and the like.
import { namesIn } from '../../compiler/check/check-name.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { findOverride } from '../../compiler/check/references.ts';
import { meaningsIn, refreshed } from '../../compiler/formula/spelling.ts';
import { withoutPins, type Written } from '../../compiler/formula/written.ts';
import { type Graph, lookUp, type Project, replaysOf, scenesOf, scriptsOf } from '../../compiler/project/project.ts';
import { importOf, resolveImport } from '../../compiler/script/imports.ts';
import { spellingOf } from '../../compiler/script/spelling.ts';
import { followMention, type ScriptName, scriptNames } from '../../compiler/script/names.ts';
import { formulasIn } from '../formula/pinning.ts';
import { type Edit, editProject, inTurn } from '../project/edit.ts';
import { mentionsOfReplay, replayNames } from './replay-names.ts';

type Patch = readonly [start: number, length: number, text: string];

function patched(text: string, patches: readonly Patch[]): string {
  return patches
    .toSorted((a, b) => b[0] - a[0])
    .reduce((whole, [start, length, next]) => whole.slice(0, start) + next + whole.slice(start + length), text);
}

function followFormulas(before: Project): Edit {
  return editProject((draft, after) => {
    for (const [site, written] of Object.values(after.graphs).flatMap((graph) => formulasIn(after, graph))) {
      const { graph, node, input } = site;
      const old = { ...site, graph: lookUp(before.graphs, graph.id) as Graph };
      if (lookUp(lookUp(old.graph?.nodes, node)?.set, input) !== written) continue;
      const next = refreshed(after, site, refreshed(before, old, written));
      const idsIn = (one: Written): string =>
        [...meaningsIn(after, site, one).values()].map(({ ids }) => ids.join()).join(' ');
      const set = draft.graphs[graph.id].nodes[node].set;
      if (set && (withoutPins(next) !== withoutPins(written) || idsIn(next) !== idsIn(written))) set[input] = next;
    }
  });
}

export function followScripts(before: Project): Edit {
  return editProject((draft, after) => {
    const [oldPaths, newPaths] = [scriptsOf(before), scriptsOf(after)];
    for (const [id, path] of Object.entries(newPaths)) {
      const [oldPath, file] = [lookUp(oldPaths, id) ?? '', lookUp(after.texts, path)];
      if (!file || file !== lookUp(before.texts, oldPath)) continue;
      const spelling = spellingOf(file);
      const imports = spelling.imports.flatMap(({ name: from, start }): Patch[] => {
        const imported = Object.keys(oldPaths).find((one) => oldPaths[one] === resolveImport(oldPath, from));
        const now = lookUp(newPaths, imported);
        return now && now !== resolveImport(path, from) ? [[start, from.length, importOf(path, now)]] : [];
      });
      const names = spelling.mentions.flatMap((mention) => {
        let members: readonly ScriptName[] | undefined = scriptNames(after);
        return followMention(before, mention).flatMap(({ id: meant, name }, place): Patch[] => {
          const now = members?.find((one) => one.id === meant);
          members = now?.members?.();
          return now && now.name !== name ? [[mention.path[place].start, name.length, now.name]] : [];
        });
      });
      if (imports.length + names.length > 0) draft.texts[path] = { text: patched(file.text, [...imports, ...names]) };
    }
  });
}

/** What was renamed is given by its id from now on. */
function followReplays(before: Project): Edit {
  return editProject((draft, after) => {
    const [old, now] = [replayNames(before), replayNames(after)];
    if (JSON.stringify(old) === JSON.stringify(now)) return;
    for (const path of replaysOf(after).filter((one) => after.texts[one] === lookUp(before.texts, one))) {
      const { text } = after.texts[path];
      const patches = mentionsOfReplay(before, text).flatMap(({ key, listedAs, node }): Patch[] => {
        const meant = now[key]?.filter(([, name]) => name === node.value) ?? [];
        const holds = node.value === listedAs || (meant.length === 1 && meant[0][0] === listedAs);
        return holds || !now[key]?.some(([id]) => id === listedAs)
          ? []
          : [[node.offset, node.length, JSON.stringify(listedAs)]];
      });
      if (patches.length > 0) draft.texts[path] = { text: patched(text, patches) };
    }
  });
}

/** A scene's own graph means its own layers, even where another scene has one of the old name. */
function followOwnLayers(before: Project): Edit {
  return editProject((draft, after) => {
    const oldScenes = new Map(scenesOf(before).map((scene) => [scene.id, scene]));
    for (const scene of scenesOf(after)) {
      for (const [layer, { name }] of Object.entries(scene.layers)) {
        const old = lookUp(oldScenes.get(scene.id)?.layers, layer)?.name ?? name;
        for (const [id, { set = {} }] of old === name ? [] : Object.entries(draft.graphs[scene.id].nodes))
          for (const [key, port] of Object.entries(shapeOf(after, scene, id)?.inputs ?? {}))
            if (port.names === 'layer' && set[key] === old) set[key] = name;
      }
    }
  });
}

/** Animations, layers and the like go by their names alone. One that went as another came was renamed. */
function followPlainNames(before: Project): Edit {
  return editProject((draft, after) => {
    for (const kind of ['animation', 'event', 'layer', 'point', 'body'] as const) {
      const [old, now] = [namesIn(before, kind), namesIn(after, kind)];
      const [gone, come] = [old.filter((name) => !now.includes(name)), now.filter((name) => !old.includes(name))];
      if (gone.length !== 1 || come.length !== 1) continue;
      const follow = (set: Record<string, unknown> | undefined, namesOf: (key: string) => unknown): void => {
        for (const key of Object.keys(set ?? {}))
          if (set?.[key] === gone[0] && namesOf(key) === kind) set[key] = come[0];
      };
      const followOverrides = (set: Record<string, unknown> | undefined, id: string): void =>
        follow(set, (key) => lookUp(after.graphs, id) && findOverride(after, after.graphs[id], key)?.port.names);
      for (const graph of Object.values(draft.graphs)) {
        followOverrides(graph.set, graph.id);
        for (const [id, { set }] of Object.entries(graph.nodes))
          follow(set, (key) => lookUp(shapeOf(after, after.graphs[graph.id], id)?.inputs, key)?.names);
      }
      for (const { set, object } of scenesOf(draft).flatMap(({ instances }) => Object.values(instances)))
        followOverrides(set, object);
    }
  });
}

/** Whether an edit left every name as it was, as moving, wiring and setting a value do. */
function keepsNames(before: Project, after: Project): boolean {
  const { settings, tables, texts } = before;
  if (
    settings !== after.settings ||
    tables !== after.tables ||
    Object.keys(texts).some((path) => !(path in after.texts))
  )
    return false;
  return Object.values(after.graphs).every((graph) => {
    const old = lookUp(before.graphs, graph.id);
    if (!old || old === graph) return old === graph;
    const lists = (['name', 'base', 'variables', 'inputs', 'layers'] as const).every(
      (key) => Reflect.get(old, key) === Reflect.get(graph, key),
    );
    const ids = old.nodes === graph.nodes ? [] : Object.keys(graph.nodes);
    const isSame = (id: string): boolean => {
      const [was, is] = [lookUp(old.nodes, id), graph.nodes[id]];
      return was !== undefined && ['name', 'image', 'sound', 'script'].every((key) => was.set?.[key] === is.set?.[key]);
    };
    return lists && (ids.length === 0 || ids.length === Object.keys(old.nodes).length) && ids.every(isSame);
  });
}

/** What must follow any edit that was made to `before`. */
export function followRenames(before: Project): Edit {
  return (after) =>
    keepsNames(before, after)
      ? after
      : inTurn(
          followFormulas(before),
          followScripts(before),
          followReplays(before),
          followOwnLayers(before),
          followPlainNames(before),
        )(after);
}
