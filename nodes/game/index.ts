// What the game asks of the page that it runs in, and of the options that the page keeps.
import { ANY_PLAYER, NONE } from '../../runtime/index.ts';
import { defineNode, type NodeDefinition } from '../define-node.ts';
import { pick } from '../engine-ports.ts';
import { choice, flow, number, text } from '../ports.ts';

function switcher(
  id: string,
  kind: 'fullScreen' | 'showLog',
  title: string,
  summary: string,
  keywords: string[],
): NodeDefinition {
  return defineNode({
    id: `game/${id}`,
    kind: 'action',
    title,
    summary,
    keywords,
    subtitle: 'how',
    inputs: { do: flow(), how: choice(['toggle', 'on', 'off']) },
    outputs: { then: flow() },
    do: ({ inputs, game }) => game.outbox.send({ kind, how: inputs.how }),
  });
}

export const fullScreen = switcher(
  'full-screen',
  'fullScreen',
  'Full Screen',
  'Enters or leaves full screen, as Alt+Enter does. Browsers allow it only just after a key, a click or a tap.',
  ['fullscreen', 'window', 'maximise'],
);

export const showLog = switcher(
  'show-log',
  'showLog',
  'Show Log',
  'Shows or hides the latest lines of the log over the game.',
  ['overlay', 'debug', 'console'],
);

export const saveLog = defineNode({
  id: 'game/save-log',
  kind: 'action',
  title: 'Save Log',
  summary: 'Hands the player the log as a text file, such as for a bug report.',
  keywords: ['download', 'file', 'debug', 'report'],
  inputs: { do: flow() },
  outputs: { then: flow() },
  do: ({ game }) => game.outbox.send({ kind: 'saveLog' }),
});

export const share = defineNode({
  id: 'game/share',
  kind: 'action',
  title: 'Share',
  summary:
    "Offers a screenshot and a line of text to the player's other apps, or else downloads the picture. It works only just after a press.",
  keywords: ['screenshot', 'social', 'post', 'brag', 'photo', 'capture', 'download'],
  shownBy: 'sharing',
  inputs: { do: flow(), text: text('Look at this!') },
  outputs: { then: flow() },
  do: ({ inputs, game, node }) =>
    game.outbox.send({ kind: 'cue', cue: { form: 'share', node, text: game.translator.of(inputs.text) } }),
});

export const resetOptions = defineNode({
  id: 'game/reset-options',
  kind: 'action',
  title: 'Reset Options',
  summary: "Gives every option the project's default again.",
  keywords: ['defaults', 'settings', 'volume'],
  inputs: { do: flow() },
  outputs: { then: flow() },
  do: ({ game }) => game.profile.resetOptions(),
});

export const attract = defineNode({
  id: 'game/attract',
  kind: 'part',
  title: 'Attract Mode',
  summary:
    'When nobody has pressed anything for a while, shows a replay until somebody does. The replay saves nothing.',
  keywords: ['demo', 'idle', 'replay', 'arcade', 'screensaver'],
  subtitle: 'replay',
  graphs: ['game', 'scene'],
  inputs: {
    replay: pick('replay', { missing: 'warning' }),
    after: number(10, { unit: 's', min: 0, summary: 'How long nobody must have pressed anything.' }),
    caption: text('DEMO · press any key'),
    play: flow({ advanced: true, summary: 'Shows it now.' }),
  },
  outputs: {
    shown: flow({ advanced: true, summary: 'Fires afterwards. This game stands still while the replay shows.' }),
  },
  state: { idleTicks: 0 },
  loops: {
    looks({ index: node, table, active, config, inputs, outputs, state: { idleTicks } }, { input, clock, outbox }) {
      const busy = input.isUsed || input.actions.some(({ ticks }) => ticks.data[ANY_PLAYER] > 0);
      const on = table.first === 0 && active.data[0] !== 0 && config.replay !== NONE;
      idleTicks.data[0] = on && !busy ? idleTicks.data[0] + 1 : 0;
      if (!on || (idleTicks.data[0] < clock.ticksIn(inputs.after.data[0]) && inputs.play.data[0] === 0)) return;
      idleTicks.data[0] = 0;
      outbox.send({ kind: 'attract', replay: config.replay, caption: inputs.caption.data[0], node });
      outputs.shown.raise(0);
    },
  },
});
