// What an input can have made for it on the spot: a variable, a tag, a message or a table.
import { newId } from '../../compiler/project/ids.ts';
import { GAME, type Graph } from '../../compiler/project/project.ts';
import type { Port } from '../../nodes/ports.ts';
import { addMessage, addTable, addTag } from '../data/record-edits.ts';
import type { Edit } from '../project/edit.ts';
import { addVariable } from '../settings/variable-edits.ts';

export interface Creation {
  readonly noun: string;
  /** For a variable: "the game" or "this graph". */
  readonly owner?: string;
  /** What the input is then set to. */
  readonly value: string;
  readonly make: (name?: string) => Edit;
}

const ADDERS = { table: addTable, message: addMessage, tag: addTag };

/** The likeliest comes first. */
export function creationsFor(graph: Graph, { type, options }: Port): Creation[] {
  const id = newId();
  if (type === 'table' || type === 'message' || type === 'tag')
    return [{ noun: type, value: id, make: (name) => ADDERS[type](id, name) }];
  if (type !== 'variable') return [];
  const isEffect = graph.kind === 'effect';
  return [...new Set([isEffect ? graph.id : GAME, graph.id])].map((owner) => ({
    noun: isEffect ? 'parameter' : 'variable',
    owner: isEffect ? undefined : owner === GAME ? 'the game' : 'this graph',
    value: owner === graph.id ? id : `${owner}.${id}`,
    make: (name) => addVariable(owner, id, isEffect ? undefined : options?.[0], name),
  }));
}
