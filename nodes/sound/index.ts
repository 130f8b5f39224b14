// The Sound part. When a sound ends is worked out from its measured length, never asked of the audio device.
import { clamp, secondsOfSound } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { asset } from '../engine-ports.ts';
import { boolean, flow, number } from '../ports.ts';

const MIN_PITCH = 0.1;
const MAX_PITCH = 8;

export const sound = defineNode({
  id: 'sound/sound',
  kind: 'part',
  title: 'Sound',
  summary: 'Plays a sound. One that plays once is heard to its end, even if its instance is destroyed.',
  keywords: ['audio', 'music', 'sfx', 'effect', 'play', 'noise'],
  subtitle: 'sound',
  inputs: {
    sound: asset('sound', { missing: 'warning' }),
    play: flow(),
    stop: flow({ advanced: true }),
    volume: number(1, { min: 0, max: 2, advanced: true }),
    pitch: number(1, { min: MIN_PITCH, max: MAX_PITCH, advanced: true }),
    loop: boolean(false, { advanced: true }),
  },
  outputs: { ended: flow(), playing: boolean(false, { advanced: true }) },
  state: { endTick: 0, looping: 0 },
  install({ index, table, inputs, state }, game) {
    game.components.loops.push({ ...inputs, node: index, table, looping: state.looping });
  },
  loops: {
    looks({ index: node, table, active, inputs, outputs, state }, game) {
      const { playing } = outputs;
      for (let row = 0, rows = table.started; row < rows; row++) {
        const owner = Math.abs(table.id.data[row]);
        const on = active.data[row] !== 0;
        const play = inputs.play.data[row];
        const stop = inputs.stop.data[row];
        if (playing.data[row] !== 0 && (stop !== 0 || !on)) {
          game.outbox.send({ kind: 'stop', node, owner });
          playing.data[row] = state.looping.data[row] = 0;
        }
        if (playing.data[row] !== 0 && state.endTick.data[row] <= game.tick) {
          playing.data[row] = 0;
          outputs.ended.raise(row);
        }
        if (!on || play <= stop) continue;

        playing.data[row] = 1;
        if (inputs.loop.data[row] !== 0) {
          state.looping.data[row] ||= play;
          state.endTick.data[row] = Infinity;
          continue;
        }
        const which = inputs.sound.data[row];
        const pitch = clamp(inputs.pitch.data[row], MIN_PITCH, MAX_PITCH) || 1;
        state.looping.data[row] = 0;
        state.endTick.data[row] = game.tick + Math.ceil(secondsOfSound(game.description, which) / pitch / game.delta);
        game.outbox.send({ kind: 'play', node, owner, sound: which, volume: inputs.volume.data[row], pitch });
      }
    },
  },
});
