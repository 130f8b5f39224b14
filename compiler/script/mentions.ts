// Finds where a script names the project's things, as in `variables.score`, and which of the game's functions it calls.
import type { AnyNode } from 'acorn';
import { API_FAMILIES, type GameApi } from '../../nodes/script/game-api.ts';
import { lineOf, ScriptError } from './script-error.ts';
import type { Parsed } from './transpile.ts';

export const NAME_ROOTS: readonly string[] =
  'variables options objects tags actions sounds images messages states scenes tables fields'.split(' ');

export interface Mention {
  readonly line: number;
  /** The root, and each name after a full stop. The last may be a value's own. */
  readonly path: readonly { readonly name: string }[];
}

function pathFrom(root: AnyNode & { name: string }, { parentOf }: Parsed): Mention['path'] {
  const path = [{ name: root.name }];
  for (let node: AnyNode = root, outer; (outer = parentOf(node))?.type === 'MemberExpression'; node = outer) {
    if (outer.object !== node || outer.computed || outer.property.type !== 'Identifier') break;
    path.push({ name: outer.property.name });
  }
  return path;
}

/** Each must be written out in full. That is how the export knows what to hold, and how a rename finds every use. */
export function mentionsIn(parsed: Parsed): { mentions: Mention[]; calls: (keyof GameApi)[] } {
  const [mentions, calls] = [[] as Mention[], new Set<keyof GameApi>()];
  for (const { identifier } of parsed.free) {
    const root = identifier as AnyNode & { name: string };
    if (root.name !== 'game' && !NAME_ROOTS.includes(root.name)) continue;
    const path = pathFrom(root, parsed);
    if (path.length < 2)
      throw new ScriptError(root, `write ${root.name} with a full stop and a name after it, each time`);
    if (root.name !== 'game') mentions.push({ line: lineOf(root), path });
    else if (Object.hasOwn(API_FAMILIES, path[1].name)) calls.add(path[1].name as keyof GameApi);
    else throw new ScriptError(root, `game has no ${path[1].name}. Type "game." to see what it has`);
  }
  return { mentions, calls: [...calls] };
}
