// What an input can have made for it on the spot: a variable, a tag, a message, a table or an object.
import { newId } from '../../compiler/project/ids.ts';
import { GAME, type Graph } from '../../compiler/project/project.ts';
import type { Port } from '../../nodes/ports.ts';
import { addMessage, addTable, addTag } from '../data/record-edits.ts';
import type { Edit } from '../project/edit.ts';
import { addVariable } from '../settings/variable-edits.ts';
import { addObjectFor } from './fitting.ts';

export interface Creation {
  readonly noun: string;
  /** For a variable: "the game" or "this graph". */
  readonly owner?: string;
  /** The name that is offered. */
  readonly name: string;
  /** What the input is then set to. */
  readonly value: string;
  readonly make: (name: string) => Edit;
}

function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

const ADDERS = { table: addTable, message: addMessage, tag: addTag };

/** The likeliest comes first. */
export function creationsFor(graph: Graph, input: string, port: Port): Creation[] {
  const [id, { type, options }] = [newId(), port];
  if (type === 'object' && port.missing)
    return [{ noun: input, name: capitalised(input), value: id, make: (name) => addObjectFor(id, name, input, port) }];
  if (type === 'table' || type === 'message' || type === 'tag')
    return [{ noun: type, name: type === 'table' ? 'Table' : type, value: id, make: (name) => ADDERS[type](id, name) }];
  if (type !== 'variable') return [];
  const isEffect = graph.kind === 'effect';
  return [...new Set([isEffect ? graph.id : GAME, graph.id])].map((owner) => ({
    noun: isEffect ? 'parameter' : 'variable',
    name: 'variable',
    owner: isEffect ? undefined : owner === GAME ? 'the game' : 'this graph',
    value: owner === graph.id ? id : `${owner}.${id}`,
    make: (name) => addVariable(owner, id, isEffect ? undefined : options?.[0], name),
  }));
}
