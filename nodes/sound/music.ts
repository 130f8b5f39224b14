// The Music part. Its sound is streamed, so a long piece takes little memory.
import { secondsOfSound } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { asset, pick } from '../engine-ports.ts';
import { boolean, flow, number } from '../ports.ts';

export const music = defineNode({
  id: 'sound/music',
  kind: 'part',
  title: 'Music',
  summary:
    'Plays music for as long as its owner or its state lasts, fading from what played before. The latest is heard.',
  keywords: ['audio', 'song', 'soundtrack', 'background', 'theme', 'crossfade', 'stream'],
  subtitle: 'music',
  lastsThroughPause: true,
  inputs: {
    music: asset('sound', { missing: 'warning', streamed: true }),
    volume: number(1, { min: 0, max: 2 }),
    fade: number(1, { unit: 's', min: 0, summary: 'How long it takes to come in over other music, and to go out.' }),
    loop: boolean(true, { advanced: true }),
    play: flow({ advanced: true, summary: 'If this is wired, it waits for it.' }),
    stop: flow({ advanced: true }),
    bus: pick('bus', { default: 'music', advanced: true, summary: 'The volume, under Options, that it goes through.' }),
  },
  outputs: {
    ended: flow({ advanced: true, summary: 'Fires at its end, unless it loops.' }),
    playing: boolean(false, { advanced: true }),
  },
  state: { began: 0, played: 0, wasOn: false },
  install({ index, table, config, inputs, state }, game) {
    game.components.music.push({ ...inputs, ...config, ...state, node: index, table, sound: inputs.music });
  },
  loops: {
    // Music plays on through a pause, so this begins at the first row of all.
    looks({ table, active, wired, inputs, outputs, state: { began, played, wasOn } }, game) {
      for (let row = 0; row < table.started; row++) {
        const on = active.data[row] !== 0;
        const starts = on && wasOn.data[row] === 0 && !wired.includes('play');
        wasOn.data[row] = on ? 1 : 0;
        if (began.data[row] !== 0) played.data[row] += 1 / game.description.tickRate;
        if (starts || inputs.play.data[row] > inputs.stop.data[row]) {
          began.data[row] = game.nextCommand();
          played.data[row] = 0;
        }
        if (!on || inputs.stop.data[row] > inputs.play.data[row]) began.data[row] = 0;
        inputs.play.data[row] = inputs.stop.data[row] = 0;
        const isOver = played.data[row] >= secondsOfSound(game.description, inputs.music.data[row]);
        if (began.data[row] !== 0 && isOver && inputs.loop.data[row] === 0) {
          began.data[row] = 0;
          outputs.ended.raise(row);
        }
        outputs.playing.data[row] = began.data[row] === 0 ? 0 : 1;
      }
    },
  },
});
