// Tags on instances. An object's own tags are set in its inspector.
import { NONE } from '../../runtime/index.ts';
import { defineNode, type NodeDefinition } from '../define-node.ts';
import { group, pick, target } from '../engine-ports.ts';
import { boolean, flow } from '../ports.ts';

function tagger(id: string, title: string, summary: string, has: boolean): NodeDefinition {
  return defineNode({
    id: `instance/${id}`,
    kind: 'action',
    title,
    summary,
    keywords: ['group', 'mark', 'label'],
    subtitle: 'tag',
    inputs: { do: flow(), tag: pick('tag', { missing: 'error' }), target: target() },
    outputs: { then: flow() },
    do: ({ inputs, game }) => game.groups.tag(inputs.tag, inputs.target, has),
  });
}

export const addTag = tagger('add-tag', 'Add Tag', 'Gives one instance a tag.', true);
export const removeTag = tagger('remove-tag', 'Remove Tag', 'Takes a tag from one instance.', false);

export const is = defineNode({
  id: 'instance/is',
  kind: 'value',
  title: 'Is A',
  summary: 'Whether an instance has a tag, or is of an object or of one that is based on it.',
  keywords: ['has tag', 'type', 'kind', 'instance of', 'group'],
  subtitle: 'group',
  inputs: { group: group({ missing: 'warning' }), target: target() },
  outputs: { result: boolean() },
  args: ['group', 'target', 'game'],
  compute: (which, handle, game) => which !== NONE && game.groups.has(which, handle),
});
