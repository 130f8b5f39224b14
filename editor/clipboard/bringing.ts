// Brings what pasted nodes depend on into a project. What it has already, under that id or that name, is used instead.
import { describeRecursion, findRecursion } from '../../compiler/check/check-structure.ts';
import { isReference, variablesIn } from '../../compiler/check/references.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { mapFormulas } from '../../compiler/flatten/moving.ts';
import { declarerOf, openedOf } from '../../compiler/flatten/open.ts';
import { pathsOf, readProject } from '../../compiler/project/files.ts';
import { freePath, kindOfFile, newId } from '../../compiler/project/paths.ts';
import {
  fileName,
  GAME,
  type Graph,
  lookUp,
  type Project,
  scenesOf,
  scriptsOf,
  stemOf,
  variablesOf,
} from '../../compiler/project/project.ts';
import type { NodeRecord, Variable } from '../../compiler/project/schema.ts';
import { sameBytes, unpack, withChanges } from '../../compiler/project/storage.ts';
import { subgraphsIn } from '../../compiler/project/subgraphs.ts';
import { itemTypeOf } from '../../compiler/project/values.ts';
import { editProject, freeName, Refusal } from '../project/edit.ts';
import { followScripts } from '../search/follow-renames.ts';
import type { Needs } from './needs.ts';
import { addStandIns, namedNodesOf } from './stand-ins.ts';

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
  /** Things of different kinds may have the same id. */
  const idsByKind = new Map<string, string>();
  const note = (kind: string, id: string, own: string): void => {
    idsByKind.set(`${kind}.${id}`, own);
    if (own !== id) ids.set(id, own);
  };
  /** Those that the project lacks. The others are noted under the ids that they have here. */
  const lacking = <T extends { name: string; kind?: string }>(
    kind: string | undefined,
    all: Records<T> = {},
    here: Records<T> = {},
    isSame = (_a: T, _b: T): boolean => true,
  ): [string, T][] =>
    Object.entries(all).flatMap(([id, one]): [string, T][] => {
      const holder = lookUp(here, id);
      const twin =
        holder && holder.kind === one.kind
          ? id
          : Object.keys(here).find((other) => here[other].name === one.name && isSame(one, here[other]));
      const own = twin ?? (holder ? newId() : id);
      note(kind ?? one.kind ?? '', id, own);
      const isEmpty = one.kind === 'scene' || one.kind === 'state';
      if (twin === undefined) added.push(isEmpty ? `an empty ${one.kind} ${one.name}` : one.name);
      return twin === undefined ? [[own, { ...one, name: freeName(one.name, Object.values(here)) }]] : [];
    });
  /** A subgraph that is given its owner's variable names that one, since a second of that id would clash with it. */
  const target = ours.graphs[graphId];
  const owners = Object.values(ours.graphs).filter((one) => subgraphsIn(ours, one).some(({ id }) => id === graphId));
  const lent = new Map(
    Object.keys(needs.variables ?? {}).flatMap((id) => {
      const owner = owners.find((one) => lookUp(openedOf(ours, one).variables, id));
      return owner && !lookUp(openedOf(ours, target).variables, id)
        ? [[id, `${declarerOf(ours, owner, 'variables', id).id}.${id}`]]
        : [];
    }),
  );
  const sameType = (a: Variable, b: Variable): boolean => a.type === b.type;
  const adapt = (record: NodeRecord): NodeRecord => {
    const inputs = shapeOf(
      theirs,
      { ...theirs.graphs[GAME], nodes: { it: record }, variables: needs.variables },
      'it',
    )?.inputs;
    const follow = (type: string, value: unknown): unknown => {
      if (typeof value !== 'string') return Array.isArray(value) ? value.map((one) => follow(type, one)) : value;
      const whole =
        (type === 'variable' || type === 'property' ? lent.get(value) : undefined) ?? idsByKind.get(`${type}.${value}`);
      return whole ?? value.replace(/[^.]+/g, (id) => ids.get(id) ?? id);
    };
    const set = Object.entries(record.set ?? {}).map(([name, value]) => {
      const type = lookUp(inputs, name)?.type;
      const item = type === 'states' ? 'state' : type && (itemTypeOf(type) ?? type);
      return [
        name.replace(/(?<=^variable:).*/s, (id) => ids.get(id) ?? id),
        item && isReference(item) ? follow(item, value) : value,
      ];
    });
    return mapFormulas(record.set ? { ...record, set: Object.fromEntries(set) } : record, (id) => ids.get(id) ?? id);
  };

  const scripts: Project['settings']['scripts'] = {};
  const states = lacking(
    'state',
    namedNodesOf(theirs.graphs[GAME]),
    namedNodesOf(ours.graphs[GAME]),
    (a, b) => a.kind === b.kind,
  );
  const filled = editProject((draft) => {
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
      lacking('input', from.inputs, here.inputs, (a, b) => a.kind === b.kind),
    );
    put(draft.settings.variables, lacking('member', from.variables, here.variables, sameType));
    if (from.tags) put((draft.settings.tags ??= {}), lacking('tag', from.tags, here.tags));
    if (from.messages)
      put(
        (draft.settings.messages ??= {}),
        lacking('message', from.messages, here.messages, ({ fields }) => Object.keys(fields).length === 0),
      );
    for (const [id, option] of Object.entries(from.options ?? {})) (draft.settings.options ??= {})[id] ??= option;
    const bytesOf = (one: Project, { file }: { file: string }): Uint8Array | undefined => lookUp(one.binaries, file);
    for (const [id, asset] of lacking(undefined, from.assets, here.assets, (a, b) =>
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
      note('script', id, own);
      scripts[own] = { file };
      if (twin === undefined)
        added.push(fileName((draft.settings.scripts[own] = { file: putFile('texts', file) }).file));
    }
    for (const [id, table] of lacking('table', theirs.tables, ours.tables, () => false))
      draft.tables[id] = { ...table, file: pathFor(draft, table.file) };

    const wanted = Object.fromEntries(Object.entries(needs.variables ?? {}).filter(([id]) => !lent.has(id)));
    const own = Object.fromEntries(variablesIn(ours, target).map(({ id, variable }) => [id, variable as Variable]));
    put(variablesOf(draft, draft.graphs[graphId]), lacking('member', wanted, own, sameType));
    const carried = Object.fromEntries(Object.entries(theirs.graphs).filter(([id]) => id !== GAME));
    const graphs = lacking<Graph>(
      undefined,
      carried,
      ours.graphs,
      (a, b) => a.kind === b.kind && a.kind !== 'subgraph',
    );
    // An object or a scene that is here under the same name stands in, with its variables of the same names.
    for (const [id, { kind, variables }] of Object.entries(carried)) {
      const twin = lookUp(draft.graphs, idsByKind.get(`${kind}.${id}`));
      if (twin && twin.id !== id)
        put(twin.variables, lacking('member', variables, ours.graphs[twin.id].variables, sameType));
    }
    for (const [id, graph] of graphs) {
      const nodes = Object.fromEntries(Object.entries(graph.nodes).map(([node, record]) => [node, adapt(record)]));
      const [base, tags] = [
        graph.base && (ids.get(graph.base) ?? graph.base),
        graph.tags?.map((tag) => ids.get(tag) ?? tag),
      ];
      draft.graphs[id] = { ...graph, id, nodes, base, tags, file: pathFor(draft, graph.file) };
    }
  })(ours);
  const project = addStandIns(ours, states, scenesOf(filled).length > scenesOf(ours).length)(filled);
  const cycle = findRecursion(project);
  if (cycle && !findRecursion(ours))
    throw new Refusal(`Nothing was pasted, because a subgraph would contain itself: ${describeRecursion(cycle)}`);
  // A script must still find what had to take another name here.
  return { project: followScripts({ ...theirs, settings: { ...theirs.settings, scripts } })(project), added, adapt };
}
