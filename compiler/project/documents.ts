// A project's JSON files in their one form. However a file's keys are ordered, it is read, and written again, the same.
import type * as z from 'zod';
import { unlessEmpty } from '../plain-data.ts';
import { formatJson, withSortedKeys } from './json-layout.ts';
import { checkSyntax, validate } from './json.ts';
import { MAX_RECORDS } from './limits.ts';
import type { FileKind } from './paths.ts';
import { compareWires } from './project.ts';
import { graphSchema, sceneSchema, settingsSchema, subgraphSchema, tableSchema, type Wire } from './schema.ts';

const SCHEMAS = {
  settings: settingsSchema,
  game: graphSchema,
  object: graphSchema,
  scene: sceneSchema,
  subgraph: subgraphSchema,
  effect: graphSchema,
  table: tableSchema,
};

export type DocumentKind = keyof typeof SCHEMAS;
export type Document<Kind extends DocumentKind = DocumentKind> = z.output<(typeof SCHEMAS)[Kind]>;

export function isDocument(kind: FileKind | undefined): kind is DocumentKind {
  return kind !== undefined && kind in SCHEMAS;
}

export function parseDocument<Kind extends DocumentKind>(kind: Kind, text: string): Document<Kind> {
  checkSyntax(text, MAX_RECORDS);
  return validate<unknown>(withSortedKeys(JSON.parse(text)), SCHEMAS[kind]) as Document<Kind>;
}

export function formatDocument(kind: DocumentKind, document: object): string {
  // What does not fit its schema is written all the same: a file that must be repaired is better than a lost edit.
  const whole: Record<string, unknown> = SCHEMAS[kind].safeParse(withSortedKeys(document)).data ?? { ...document };
  if (kind === 'settings') return formatJson(whole);
  const { id, name, variables, nodes, wires, ...rest } = whole;
  if (kind === 'table') return formatJson({ id, name, ...whole });
  return formatJson({
    id,
    name,
    ...rest,
    variables: unlessEmpty(variables as object),
    nodes,
    wires: (wires as Wire[]).toSorted(compareWires),
  });
}
