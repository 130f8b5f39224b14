// The On Touch event.
import { type EventOutput, NOBODY, type Touch } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed, group, IMPACT, nameOf, ofEvent, SIDE_FILTER } from '../engine-ports.ts';
import { flow, instance } from '../ports.ts';

/** With `witnessed`, the event is dropped if the other is gone by the time that it runs. */
function teller(output: EventOutput, witnessed: boolean): ((touch: Touch) => boolean) | undefined {
  return output.wired
    ? (touch) => output.report(touch.row, touch.other, touch, witnessed ? touch.other : NOBODY, touch.joined)
    : undefined;
}

export const onTouch = defineNode({
  id: 'physics/on-touch',
  kind: 'event',
  title: 'On Touch',
  summary: "Fires when this instance's Body meets another's, however fast they pass.",
  keywords: ['collision', 'overlap', 'hit', 'collide', 'pick up', 'trigger', 'sensor', 'contact'],
  subtitle: 'with',
  graphs: ['object'],
  needs: ['physics/body'],
  inputs: {
    with: fixed(
      group({ summary: 'An object or a tag. With none, anything that has a Body counts.', needs: 'physics/body' }),
    ),
    side: { ...SIDE_FILTER, advanced: true },
    body: fixed(
      nameOf('body', {
        advanced: true,
        summary: 'The name of the one of its own Bodies that counts. With none, all do.',
      }),
    ),
    otherBody: fixed(nameOf('body', { advanced: true, summary: "The same for the other instance's Bodies." })),
  },
  outputs: {
    began: flow({ summary: 'Fires once for each instance that it meets.' }),
    touching: flow({ advanced: true, summary: 'Fires every tick while they touch.' }),
    ended: flow({ advanced: true, summary: 'Fires when they part, or the other is gone.' }),
    other: ofEvent('other', instance()),
    ...IMPACT,
  },
  install({ index, id, table, config, outputs: { began, touching, ended } }, game) {
    const hearing = { began: teller(began, true), touching: teller(touching, true), ended: teller(ended, false) };
    const watcher = { ...config, ...hearing, node: index, id, table, other: config.with };
    game.touches.watch(watcher);
    // Who is not told that a touch began is not told that it ended, or a count of touches would fall below zero.
    if (ended.wired) began.whenMissed((owner, other) => game.touches.forget(watcher, owner, other));
  },
});
