// Brings what pasted nodes depend on into a project. What it has already, under that id or that name, is used instead.
import { describeRecursion, findRecursion } from '../../compiler/check/check-structure.ts';
import { isReference, variablesIn } from '../../compiler/check/references.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { mapFormulas } from '../../compiler/flatten/moving.ts';
import { pathsOf, readProject } from '../../compiler/project/files.ts';
import { freePath, kindOfFile, newId } from '../../compiler/project/paths.ts';
import {
  fileName,
  GAME,
  type Graph,
  lookUp,
  type Project,
  scriptsOf,
  stemOf,
  variablesOf,
} from '../../compiler/project/project.ts';
import type { NodeRecord, Variable } from '../../compiler/project/schema.ts';
import { sameBytes, unpack, withChanges } from '../../compiler/project/storage.ts';
import { itemTypeOf } from '../../compiler/project/values.ts';
import { editProject, freeName, Refusal } from '../project/edit.ts';
import { followScripts } from '../search/follow-renames.ts';
import type { Needs } from './needs.ts';

type Records<T> = Readonly<Record<string, T>>;

export interface Brought {
  readonly project: Project;
  /** The names of what was added. */
  readonly added: readonly string[];
  /** A pasted node, with what it refers to under the ids that those have here. */
  readonly adapt: (record: NodeRecord) => NodeRecord;
}

function readNeeds({ settings, texts, binaries }: Needs): Project {
  const files = Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)] as const);
  const theirs = readProject(withChanges(new Map(files), unpack(binaries)));
  const [damaged] = Object.values(theirs.damaged);
  if (damaged) throw new Refusal(`Nothing was pasted. ${damaged.message}`);
  return { ...theirs, settings };
}

/** A file keeps its path if that is free, so that scripts still find those that they import. */
function pathFor(project: Project, path: string): string {
  if (!kindOfFile(path)) throw new Refusal(`Nothing was pasted, because ${path} is no place for a project's file.`);
  const taken = pathsOf(project);
  const [, folder, stem, suffix] = /^([^/]+\/)(?:.*\/)?([^.]*)(.*)$/s.exec(path) ?? [];
  return taken.some((one) => one.toLowerCase() === path.toLowerCase()) ? freePath(taken, folder, stem, suffix) : path;
}

export function bring(ours: Project, graphId: string, needs: Needs): Brought {
  const theirs = readNeeds(needs);
  const [ids, added] = [new Map<string, string>(), [] as string[]];
  /** Those that the project lacks. The others are noted under the ids that they have here. */
  const lacking = <T extends { name: string }>(
    all: Records<T> = {},
    here: Records<T> = {},
    isSame = (_a: T, _b: T): boolean => true,
  ): [string, T][] =>
    Object.entries(all).flatMap(([id, one]): [string, T][] => {
      const twin = lookUp(here, id)
        ? id
        : Object.keys(here).find((other) => here[other].name === one.name && isSame(one, here[other]));
      if (twin !== undefined) ids.set(id, twin);
      else added.push(one.name);
      return twin === undefined ? [[id, { ...one, name: freeName(one.name, Object.values(here)) }]] : [];
    });
  const sameType = (a: Variable, b: Variable): boolean => a.type === b.type;
  const adapt = (record: NodeRecord): NodeRecord => {
    const inputs = shapeOf(
      theirs,
      { ...theirs.graphs[GAME], nodes: { it: record }, variables: needs.variables },
      'it',
    )?.inputs;
    const follow = (value: unknown): unknown =>
      Array.isArray(value)
        ? value.map(follow)
        : typeof value === 'string'
          ? value.replace(/[^.]+/g, (id) => ids.get(id) ?? id)
          : value;
    const set = Object.entries(record.set ?? {}).map(([name, value]) => {
      const type = lookUp(inputs, name)?.type;
      return [
        name.replace(/(?<=^variable:).*/s, (id) => ids.get(id) ?? id),
        type && isReference(itemTypeOf(type) ?? type) ? follow(value) : value,
      ];
    });
    return mapFormulas(record.set ? { ...record, set: Object.fromEntries(set) } : record, (id) => ids.get(id) ?? id);
  };

  const scripts: Project['settings']['scripts'] = {};
  const project = editProject((draft) => {
    const [from, here] = [theirs.settings, ours.settings];
    const put = <T>(list: Record<string, T>, entries: [string, T][]): unknown =>
      Object.assign(list, Object.fromEntries(entries));
    const putFile = (kind: 'texts' | 'binaries', path: string): string => {
      const [file, content] = [pathFor(draft, path), lookUp<unknown>(theirs[kind], path)];
      if (content) Object.assign(draft[kind], { [file]: content });
      return file;
    };
    put(
      draft.settings.inputs,
      lacking(from.inputs, here.inputs, (a, b) => a.kind === b.kind),
    );
    put(draft.settings.variables, lacking(from.variables, here.variables, sameType));
    if (from.tags) put((draft.settings.tags ??= {}), lacking(from.tags, here.tags));
    if (from.messages)
      put(
        (draft.settings.messages ??= {}),
        lacking(from.messages, here.messages, ({ fields }) => Object.keys(fields).length === 0),
      );
    for (const [id, option] of Object.entries(from.options ?? {})) (draft.settings.options ??= {})[id] ??= option;
    const bytesOf = (one: Project, { file }: { file: string }): Uint8Array | undefined => lookUp(one.binaries, file);
    for (const [id, asset] of lacking(from.assets, here.assets, (a, b) =>
      sameBytes(bytesOf(theirs, a), bytesOf(ours, b)),
    ))
      draft.settings.assets[id] = { ...asset, file: putFile('binaries', asset.file) };
    for (const [id, { file }] of Object.entries(from.scripts)) {
      const paths = scriptsOf(ours);
      const isSame = (one: string): boolean =>
        paths[one] === file && lookUp(ours.texts, file)?.text === lookUp(theirs.texts, file)?.text;
      // A script that goes by its file's name has no id of its own to be known by.
      const twin = lookUp(paths, id) && id !== stemOf(file) ? id : Object.keys(paths).find(isSame);
      const own = twin ?? (lookUp(paths, id) ? newId() : id);
      ids.set(id, own);
      scripts[own] = { file };
      if (twin === undefined)
        added.push(fileName((draft.settings.scripts[own] = { file: putFile('texts', file) }).file));
    }
    for (const [id, table] of lacking(theirs.tables, ours.tables, () => false))
      draft.tables[id] = { ...table, file: pathFor(draft, table.file) };

    const target = ours.graphs[graphId];
    const own = Object.fromEntries(variablesIn(ours, target).map(({ id, variable }) => [id, variable as Variable]));
    put(variablesOf(draft, draft.graphs[graphId]), lacking(needs.variables, own, sameType));
    const carried = Object.fromEntries(
      Object.entries(theirs.graphs).filter(([, { kind }]) => kind === 'object' || kind === 'subgraph'),
    );
    const graphs = lacking<Graph>(carried, ours.graphs, (a, b) => a.kind === 'object' && b.kind === 'object');
    // An object that is here under the same name stands in, with its variables of the same names.
    for (const [id, { variables }] of Object.entries(carried).filter(([one]) => ids.has(one) && ids.get(one) !== one))
      for (const [key, variable] of lacking(variables, ours.graphs[ids.get(id) as string].variables, sameType))
        draft.graphs[ids.get(id) as string].variables[key] = variable;
    for (const [id, graph] of graphs) {
      const nodes = Object.fromEntries(Object.entries(graph.nodes).map(([node, record]) => [node, adapt(record)]));
      const [base, tags] = [
        graph.base && (ids.get(graph.base) ?? graph.base),
        graph.tags?.map((tag) => ids.get(tag) ?? tag),
      ];
      draft.graphs[id] = { ...graph, nodes, base, tags, file: pathFor(draft, graph.file) };
    }
  })(ours);
  const cycle = findRecursion(project);
  if (cycle && !findRecursion(ours))
    throw new Refusal(`Nothing was pasted, because a subgraph would contain itself: ${describeRecursion(cycle)}`);
  // A script must still find what had to take another name here.
  return { project: followScripts({ ...theirs, settings: { ...theirs.settings, scripts } })(project), added, adapt };
}
