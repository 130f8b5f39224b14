// Puts the scripts that are in use into the program, with what each of the names in them stands for.
import { API_FAMILIES } from '../../nodes/script/game-api.ts';
import type { Link } from '../../nodes/script/links.ts';
import { PROGRAM_NAME, type ScriptFile } from '../../nodes/script/scripts.ts';
import type { Plain } from '../../runtime/index.ts';
import { OUTPUT } from '../check/references.ts';
import type { Operation } from '../lower/form.ts';
import type { Numbering } from '../lower/numbering.ts';
import { GAME, scriptsOf } from '../project/project.ts';
import { recordType } from '../project/records.ts';
import { resolveImport } from '../script/imports.ts';
import { HOOKS } from '../script/instrument.ts';
import { moduleAt, withImports } from '../script/modules.ts';
import { followMention, type ScriptName } from '../script/names.ts';
import type { Module } from '../script/read-script.ts';
import { GIVEN } from '../script/rules.ts';
import { addTo } from '../walk.ts';
import { literal } from './code.ts';

interface Used {
  readonly path: string;
  readonly module: Module;
  /** The nodes that it defines, and all that need it. */
  readonly nodes: readonly Operation[];
  readonly users: readonly Operation[];
}

interface Linked {
  /** Each comes after those that it imports. */
  readonly files: readonly Used[];
  readonly links: Readonly<Record<string, Link>>;
  readonly families: readonly string[];
  /** "TABLE KEY" of each field that a script may set, and the ids of the tags that one may add or remove. */
  readonly fieldsSet: readonly string[];
  readonly tagsChanged: readonly string[];
}

/** Each user's graph is noted as needing the object or the asset. */
function linkOf({ id, name, target }: ScriptName, users: readonly Operation[], numbering: Numbering): Link {
  const game = numbering.project.graphs[GAME];
  if (!target || target.kind === 'key') return { kind: 'constant', value: id };
  if (target.kind !== 'constant') {
    const { owner, key, port, variable } = target.field;
    const initial = numbering.constant(owner, port.type, port.default, port.streamed);
    for (const { node } of users) numbering.borrow(node.graph, owner, port);
    const limits = { options: port.options, ...(variable && { min: port.min, max: port.max }) };
    const isOutput = id.includes(`.${OUTPUT}`);
    return {
      kind: target.kind,
      name,
      key,
      type: port.type,
      tables: numbering.family(owner),
      initial,
      isOutput,
      ...limits,
    };
  }
  const { type } = target;
  for (const { node } of users) numbering.constant(node.graph, type, target.value);
  const value = numbering.constant(users[0].node.graph, type, target.value);
  if (type === 'input')
    return { kind: 'action', action: value as number, nodes: users.map((user) => numbering.indexOf(user)) };
  if (type !== 'message') return { kind: 'constant', value };
  numbering.constant(game, recordType(id), {});
  return { kind: 'constant', value: { index: value, type: recordType(id) } };
}

export function linkScripts(operations: readonly Operation[], numbering: Numbering): Linked {
  const { project } = numbering;
  const [paths, nodes, users] = [scriptsOf(project), new Map<string, Operation[]>(), new Map<string, Operation[]>()];
  for (const operation of operations) {
    const { script, set, definition } = operation.node.shape;
    if (script) addTo(nodes, paths[set[definition.definedBy ?? ''] as string], operation);
  }
  for (const [path, own] of nodes)
    for (const needed of withImports(project, [path]).order) for (const user of own) addTo(users, needed, user);
  const files = withImports(project, nodes.keys()).order.map(
    (path): Used => ({
      path,
      module: moduleAt(project, path) as Module,
      nodes: nodes.get(path) ?? [],
      users: users.get(path) ?? [],
    }),
  );

  const named = new Map<string, { last: ScriptName; users: Operation[] }>();
  for (const { module, users: own } of files) {
    for (const found of module.mentions.map((mention) => followMention(project, mention))) {
      const path = found.map(({ name }) => name).join('.');
      named.set(path, {
        last: found[found.length - 1],
        users: [...new Set([...(named.get(path)?.users ?? []), ...own])],
      });
    }
  }
  const links = Object.fromEntries(Array.from(named, ([path, one]) => [path, linkOf(one.last, one.users, numbering)]));
  const calls = new Set(files.flatMap(({ module }) => module.calls));
  const readsInput = Object.values(links).some(({ kind }) => kind === 'action');
  const changesTags = calls.has('addTag') || calls.has('removeTag');
  return {
    files,
    links,
    families: [...Array.from(calls, (call) => API_FAMILIES[call]), ...(readsInput ? ['input'] : [])],
    fieldsSet: Object.values(links).flatMap((link) =>
      link.kind === 'field' && calls.has('set') ? link.tables.map((table) => `${table} ${link.key}`) : [],
    ),
    tagsChanged: [...named].flatMap(([path, { last }]) => (changesTags && path.startsWith('tags.') ? [last.id] : [])),
  };
}

/** The first unit of the program. A script sees only what it is given, since any other name in it is an error. */
export function emitModules({ files, links }: Linked, numbering: Numbering): { code: string; placed: ScriptFile[] } {
  if (files.length === 0) return { code: '', placed: [] };
  const lines = [
    '"use strict"; const top = new Error();',
    'scripts = new (library.get("script/script").Scripts)(game, library, top, {',
  ];
  for (const [path, link] of Object.entries(links)) lines.push(`  ${literal(path)}: ${literal(link as Plain)},`);
  lines.push('});');
  const placed = files.map(({ path, module, nodes, users }) => {
    const own = module.code.split(/\r\n|[\r\n]/);
    const file: ScriptFile = {
      file: path,
      line: lines.length + 2,
      lines: own.length - 1,
      imports: module.imports.map(({ from }) => resolveImport(path, from) as string),
      nodes: nodes.map((node) => numbering.indexOf(node)),
      users: users.map((user) => numbering.indexOf(user)),
    };
    const given = [...module.globals.filter((name) => GIVEN.includes(name)), ...HOOKS];
    lines.push(`scripts.load(${literal(file as unknown as Plain)}, function ({ ${given.join(', ')} }, __imports) {`);
    for (const line of own) lines.push(line);
    lines.push('});');
    return file;
  });
  return { code: [...lines, 'return scripts;', `//# sourceURL=${PROGRAM_NAME}`].join('\n'), placed };
}
