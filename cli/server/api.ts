// The routes through which the editor lists, makes, reads and saves projects.
import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { InputError, parseJson } from '../../compiler/project/json.ts';
import { pack, unpack } from '../../compiler/project/storage.ts';
import type { Shelf } from './shelf.ts';

const MAX_BODY_MEGABYTES = 400;
const createSchema = z.object({ title: z.string().min(1), template: z.string() });
const commitSchema = z.object({ baseRevision: z.string(), changes: z.record(z.string(), z.string().nullable()) });

export type Answer = readonly [status: number, body: object];

async function bodyOf<T>(request: IncomingMessage, schema: z.ZodType<T>): Promise<T> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of request as AsyncIterable<Buffer>) {
    size += part.length;
    if (size > MAX_BODY_MEGABYTES * 1e6)
      throw new InputError(`More than ${MAX_BODY_MEGABYTES} MB cannot be saved at once.`);
    parts.push(part);
  }
  return parseJson(Buffer.concat(parts).toString(), schema);
}

/** `path` is what follows /api/projects, split at its slashes. */
export async function answer(
  shelf: Shelf,
  request: IncomingMessage,
  [id, action = '']: readonly string[],
): Promise<Answer> {
  if (id === undefined) {
    if (request.method !== 'POST') return [200, shelf.list()];
    const { title, template } = await bodyOf(request, createSchema);
    return [200, { id: await shelf.create(title, template) }];
  }
  const storage = shelf.storageOf(id);
  if (!storage) return [404, { error: `There is no project "${id}". Its folder may have been moved.` }];
  switch (`${request.method} ${action}`) {
    case 'GET ': {
      const { revision, files } = await storage.read();
      return [200, { revision, files: pack(files) }];
    }
    case 'GET revision':
      return [200, { revision: await storage.revision() }];
    case 'POST commit': {
      const { baseRevision, changes } = await bodyOf(request, commitSchema);
      return [200, { revision: await storage.commit(unpack(changes), baseRevision) }];
    }
    default:
      return [404, { error: 'There is no such route.' }];
  }
}
