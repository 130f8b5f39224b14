// Turns a project's files into documents and back. A document that was not edited gives back the bytes it came from.
import { InputError } from '../input-error.ts';
import { formatDocument, parseDocument } from './documents.ts';
import { decodeText } from './json.ts';
import { kindOfFile } from './paths.ts';
import {
  byId,
  compareText,
  type DataTable,
  type Files,
  GAME,
  GAME_FILE,
  type Graph,
  lookUp,
  type Project,
  SETTINGS_FILE,
  stemOf,
} from './project.ts';
import { PROJECT_FORMAT, upgradeFiles } from './migrations.ts';
import { settingsSchema } from './schema.ts';

const bytesOfDocument = new WeakMap<object, Uint8Array>();
const documentOfBytes = new WeakMap<Uint8Array, { path: string; document: object }>();

function remember(document: object, path: string, bytes: Uint8Array): void {
  bytesOfDocument.set(document, bytes);
  documentOfBytes.set(bytes, { path, document });
}

/** Bytes that were read or written before give the same document again, so that nothing derived from it is redone. */
function documentIn<T extends object>(path: string, bytes: Uint8Array, parse: (text: string) => T): T {
  const known = documentOfBytes.get(bytes);
  if (known?.path === path) return known.document as T;
  const document = parse(decodeText(bytes));
  remember(document, path, bytes);
  return document;
}

/** Under this, a document keeps the unknown fields of its file that have the names of its own. */
const SHADOWED = Symbol('shadowed');

function shadowedIn(parsed: Record<string, unknown>, keys: readonly string[]): object {
  const fields = keys.flatMap((key) => (parsed[key] === undefined ? [] : [[key, parsed[key]]]));
  return fields.length > 0 ? { [SHADOWED]: Object.fromEntries(fields) as object } : {};
}

function unshadowed(document: object): object {
  return { ...document, ...(document as { [SHADOWED]?: object })[SHADOWED] };
}

function parseGraph(kind: Graph['kind'], file: string, text: string): Graph {
  const parsed = parseDocument(kind, text);
  const shadowed = shadowedIn(parsed, ['kind', 'file', ...(kind === 'game' ? ['id', 'name'] : [])]);
  const [id, name] = kind === 'game' ? [GAME, 'Game'] : [parsed.id ?? stemOf(file), parsed.name ?? stemOf(file)];
  return { ...parsed, ...shadowed, kind, file, id, name } as Graph;
}

function parseTable(file: string, text: string): DataTable {
  const parsed = parseDocument('table', text);
  return {
    ...parsed,
    ...shadowedIn(parsed, ['file']),
    file,
    id: parsed.id ?? stemOf(file),
    name: parsed.name ?? stemOf(file),
  };
}

function addUnique<T extends Graph | DataTable>(all: Record<string, T>, one: T): void {
  const twin = one.file === GAME_FILE ? undefined : lookUp(all, one.id);
  if (twin) throw new InputError(`its id "${one.id}" is also that of ${twin.file}`);
  if (one.id === '__proto__') throw new InputError(`its id "${one.id}" is a reserved name`);
  all[one.id] = one;
}

function addFile(project: Project, path: string, bytes: Uint8Array): void {
  const kind = kindOfFile(path);
  if (kind === 'binary') {
    project.binaries[path] = bytes;
  } else if (kind === 'settings') {
    project.settings = documentIn(path, bytes, (text) => parseDocument('settings', text));
  } else if (kind === 'script' || kind === 'replay') {
    project.texts[path] = documentIn(path, bytes, (text) => ({ text }));
  } else if (kind === 'table') {
    addUnique(
      project.tables,
      documentIn(path, bytes, (text) => parseTable(path, text)),
    );
  } else if (kind) {
    addUnique(
      project.graphs,
      documentIn(path, bytes, (text) => parseGraph(kind, path, text)),
    );
  }
}

/** Stands in for a file that is missing, which stays missing for as long as the document is not edited. */
const NO_SETTINGS = settingsSchema.parse({ format: PROJECT_FORMAT });
const NO_GAME = parseGraph('game', GAME_FILE, '{}');

export function missingFrom({ settings, graphs }: Project): string[] {
  return [...(settings === NO_SETTINGS ? [SETTINGS_FILE] : []), ...(graphs[GAME] === NO_GAME ? [GAME_FILE] : [])];
}

/** Never throws for a bad file: that is listed as damaged, and the rest is read. */
export function readProject(files: Files): Project {
  const project: Project = {
    settings: NO_SETTINGS,
    graphs: { [GAME]: NO_GAME },
    tables: {},
    texts: {},
    binaries: {},
    damaged: {},
  };
  for (const [path, bytes] of [...upgradeFiles(files)].sort(([a], [b]) => compareText(a, b))) {
    try {
      addFile(project, path, bytes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      project.damaged[path] = { bytes, message: `${path} cannot be read: ${error.message}.` };
    }
  }
  return project;
}

function graphText({ kind, file: _file, id, name, ...rest }: Graph): string {
  return formatDocument(kind, unshadowed(kind === 'game' ? rest : { id, name, ...rest }));
}

/** Every file of the project. The same document always gives the same `Uint8Array`, so changes show by identity. */
export function filesOf(project: Project): Files {
  const files = new Map<string, Uint8Array>(Object.entries(project.binaries));
  const write = (path: string, document: object, text: () => string): void => {
    if (document === NO_SETTINGS || document === NO_GAME) return;
    const bytes = bytesOfDocument.get(document) ?? new TextEncoder().encode(text());
    remember(document, path, bytes);
    files.set(path, bytes);
  };
  write(SETTINGS_FILE, project.settings, () => formatDocument('settings', project.settings));
  for (const [, graph] of byId(project.graphs)) write(graph.file, graph, () => graphText(graph));
  for (const [, table] of byId(project.tables))
    write(table.file, table, () => formatDocument('table', unshadowed({ ...table, file: undefined })));
  for (const [path, document] of byId(project.texts)) write(path, document, () => document.text);
  for (const [path, { bytes }] of byId(project.damaged)) files.set(path, bytes);
  return files;
}

/** The paths in use, without the work of writing the files. */
export function pathsOf({ graphs, tables, texts, binaries, damaged }: Project): string[] {
  return [
    ...[...Object.values(graphs), ...Object.values(tables)].map(({ file }) => file),
    ...[texts, binaries, damaged].flatMap(Object.keys),
  ];
}

/** The paths that a new file cannot have. An asset whose file is missing still has a claim to its own. */
export function takenPaths(project: Project): string[] {
  return [...pathsOf(project), ...Object.values(project.settings.assets).map(({ file }) => file)];
}
