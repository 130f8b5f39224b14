// Brings what pasted nodes depend on into a project. What it has already, under that id or that name, is used instead.
import { fromBase64, sameBytes } from '../../compiler/bytes.ts';
import { describeRecursion, findRecursion } from '../../compiler/check/check-structure.ts';
import { variablesIn } from '../../compiler/check/references.ts';
import { declarerOf, openedOf } from '../../compiler/flatten/open.ts';
import { pathsOf, readProject } from '../../compiler/project/files.ts';
import { newId } from '../../compiler/project/ids.ts';
import { freeName } from '../../compiler/project/names.ts';
import { freePath, kindOfFile } from '../../compiler/project/paths.ts';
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
import type { NodeRecord, RecordKind, Variable } from '../../compiler/project/schema.ts';
import { subgraphsIn } from '../../compiler/project/subgraphs.ts';
import { editProject, inTurn, Refusal } from '../project/edit.ts';
import { followScripts } from '../search/follow-renames.ts';
import { Adapter } from './adapting.ts';
import type { Needs } from './needs.ts';
import { addBareState, type NamedState, statesOf } from './stand-ins.ts';

type Records<T> = Readonly<Record<string, T>>;

interface Brought {
  readonly project: Project;
  /** The names of what was added. */
  readonly added: readonly string[];
  /** The ids of the empty states among that. */
  readonly standIns: readonly string[];
  /** A pasted node, with what it refers to under the ids that those have here. */
  readonly adapt: (record: NodeRecord) => NodeRecord;
}

function readNeeds({ settings, texts, binaries }: Needs): Project {
  const files = Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)] as const);
  const others = Object.entries(binaries).map(([path, text]) => [path, fromBase64(text)] as const);
  const theirs = readProject(new Map([...files, ...others]));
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

/** A subgraph that is given its owner's variable names that one, since a second of that id would clash with it. */
function lentTo(ours: Project, target: Graph, ids: readonly string[]): Map<string, string> {
  const owners = Object.values(ours.graphs).filter((one) => subgraphsIn(ours, one).some(({ id }) => id === target.id));
  return new Map(
    ids.flatMap((id) => {
      const owner = owners.find((one) => lookUp(openedOf(ours, one).variables, id));
      return owner && !lookUp(openedOf(ours, target).variables, id)
        ? [[id, `${declarerOf(ours, owner, 'variables', id).id}.${id}`]]
        : [];
    }),
  );
}

/** `pastedStates` has the new ids of the game's states that are among the pasted nodes. */
export function bring(
  ours: Project,
  graphId: string,
  needs: Needs,
  pastedStates: ReadonlyMap<string, string>,
): Brought {
  const theirs = readNeeds(needs);
  const target = ours.graphs[graphId];
  const lent = lentTo(ours, target, Object.keys(needs.variables));
  const adapter = new Adapter(theirs, needs.variables, lent);
  const added: string[] = [];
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
      adapter.note(kind ?? one.kind ?? '', id, own);
      const isEmpty = one.kind === 'scene' || one.kind === 'state';
      if (twin === undefined) added.push(isEmpty ? `an empty ${one.kind} ${one.name}` : one.name);
      return twin === undefined ? [[own, { ...one, name: freeName(one.name, Object.values(here)) }]] : [];
    });
  const sameType = (a: Variable, b: Variable): boolean => a.type === b.type;
  const scripts: Project['settings']['scripts'] = {};
  for (const [id, own] of pastedStates) adapter.note('state', id, own);
  // The other nodes are listed so that their ids are not taken.
  const others = Object.keys(ours.graphs[GAME].nodes).map((id) => [id, { kind: 'node', name: '' }]);
  const states = lacking<NamedState>(
    'state',
    Object.fromEntries(Object.entries(statesOf(theirs.graphs[GAME])).filter(([id]) => !pastedStates.has(id))),
    { ...Object.fromEntries(others), ...statesOf(ours.graphs[GAME]) },
    (a, b) => a.machine === b.machine,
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
    if (from.tags) put((draft.settings.tags ??= {}), lacking('tag', from.tags, here.tags));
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
      adapter.note('script', id, own);
      scripts[own] = { file };
      if (twin === undefined)
        added.push(fileName((draft.settings.scripts[own] = { file: putFile('texts', file) }).file));
    }
    const carried = Object.fromEntries(Object.entries(theirs.graphs).filter(([id]) => id !== GAME));
    const graphs = lacking<Graph>(
      undefined,
      carried,
      ours.graphs,
      (a, b) => a.kind === b.kind && a.kind !== 'subgraph' && a.kind !== 'effect',
    );
    const tables = lacking('table', theirs.tables, ours.tables, () => false);
    const hasNoFields = ({ fields }: RecordKind): boolean => Object.keys(fields).length === 0;
    const messages = lacking('message', from.messages, here.messages, hasNoFields);

    // Values can be adapted from here on, since all that they may name has its id.
    const putVariables = (list: Record<string, Variable>, wanted: Records<Variable>, own: Records<Variable>): void => {
      for (const [id, variable] of lacking('member', wanted, own, sameType)) list[id] = adapter.declared(variable);
    };
    putVariables(draft.settings.variables, from.variables, here.variables);
    putVariables(
      variablesOf(draft, draft.graphs[graphId]),
      Object.fromEntries(Object.entries(needs.variables).filter(([id]) => !lent.has(id))),
      Object.fromEntries(variablesIn(ours, target).map(({ id, variable }) => [id, variable as Variable])),
    );
    // An object or a scene that is here already stands in, with its variables of the same names.
    for (const [id, { kind, variables }] of Object.entries(carried)) {
      const twin = lookUp(draft.graphs, adapter.idOf(kind, id));
      if (twin) putVariables(twin.variables, variables, twin.variables);
    }
    for (const [id, message] of messages) (draft.settings.messages ??= {})[id] = adapter.recordKind(message);
    for (const [id, table] of tables) draft.tables[id] = { ...adapter.table(table), file: pathFor(draft, table.file) };
    for (const [id, graph] of graphs)
      draft.graphs[id] = { ...adapter.graph(graph), id, file: pathFor(draft, graph.file) };
  })(ours);
  const project = inTurn(...states.map(([id, state]) => addBareState(id, state)))(filled);
  const cycle = findRecursion(project);
  if (cycle && !findRecursion(ours))
    throw new Refusal(`Nothing was pasted, because a subgraph would contain itself: ${describeRecursion(cycle)}`);
  // A script must still find what had to take another name here.
  const followed = followScripts({ ...theirs, settings: { ...theirs.settings, scripts } })(project);
  return { project: followed, added, standIns: states.map(([id]) => id), adapt: adapter.node };
}
