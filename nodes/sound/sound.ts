// The Sound part, for effects. They are decoded beforehand, so that they start at once.
import { clamp, MAX_PITCH, MIN_PITCH, secondsOfSound } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { asset, pick } from '../engine-ports.ts';
import { boolean, flow, number } from '../ports.ts';

/** From -1 to 1, by a command's number. It leaves the game's generator alone, so that a sound cannot change the play. */
function wobbleOf(command: number): number {
  const mixed = Math.imul(command + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 0x8000_0000;
}

export const sound = defineNode({
  id: 'sound/sound',
  kind: 'part',
  title: 'Sound',
  summary: 'Plays a sound effect. One that plays once is heard to its end, even if its instance is destroyed.',
  keywords: ['audio', 'sfx', 'effect', 'play', 'noise'],
  subtitle: 'sound',
  inputs: {
    sound: asset('sound', { missing: 'warning' }),
    play: flow(),
    stop: flow({ advanced: true }),
    autoplay: boolean(false, { advanced: true, summary: 'Plays when its owner begins.' }),
    volume: number(1, { min: 0, max: 2, advanced: true }),
    pitch: number(1, {
      min: MIN_PITCH,
      max: MAX_PITCH,
      advanced: true,
      summary: '2 is an octave higher, and twice as fast.',
    }),
    pitchVariation: number(0, {
      min: 0,
      max: 0.9,
      advanced: true,
      summary: '0.1 plays it up to a tenth higher or lower.',
    }),
    pan: number(0, { min: -1, max: 1, advanced: true, summary: '-1 is left, and 1 is right.' }),
    range: number(0, {
      unit: 'px',
      min: 0,
      advanced: true,
      summary:
        'It is heard from where its instance is, and fades to nothing this far from the camera. 0 is everywhere.',
    }),
    loop: boolean(false, { advanced: true }),
    voices: number(8, {
      min: 1,
      advanced: true,
      summary: 'How many of this sound are heard at once, over all instances.',
    }),
    bus: pick('bus', {
      default: 'effects',
      advanced: true,
      summary: 'The volume, under Options, that it goes through.',
    }),
  },
  outputs: {
    ended: flow({ summary: 'Fires at its end, but not when it is stopped.' }),
    playing: boolean(false, { advanced: true }),
  },
  state: { ticksLeft: 0, looping: 0, starts: false },
  install({ index, table, config, inputs, state }, game) {
    game.components.loops.push({ ...inputs, ...config, node: index, table, looping: state.looping });
  },
  start({ inputs, state }, row) {
    state.starts.data[row] = inputs.autoplay.data[row];
  },
  loops: {
    looks({ index: node, table, active, config, inputs, outputs, state }, game) {
      const { playing } = outputs;
      const { data: plays } = inputs.play;
      const { data: due } = state.starts;
      const { data: heard } = playing;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (plays[row] === 0 && due[row] === 0 && heard[row] === 0) continue;
        const owner = Math.abs(table.id.data[row]);
        const on = active.data[row] !== 0;
        const stop = inputs.stop.data[row];
        const starts = on && state.starts.data[row] !== 0;
        const play = inputs.play.data[row] || (starts && stop === 0 ? game.nextCommand() : 0);
        if (starts) state.starts.data[row] = 0;
        if (playing.data[row] !== 0 && (stop !== 0 || !on)) {
          game.outbox.send({ kind: 'stop', node, owner });
          playing.data[row] = state.looping.data[row] = 0;
        }
        if (playing.data[row] !== 0 && --state.ticksLeft.data[row] <= 0) {
          playing.data[row] = 0;
          outputs.ended.raise(row);
        }
        if (!on || play <= stop) continue;

        playing.data[row] = 1;
        if (inputs.loop.data[row] !== 0) {
          state.looping.data[row] ||= play;
          state.ticksLeft.data[row] = Infinity;
          continue;
        }
        const which = inputs.sound.data[row];
        const varied = inputs.pitch.data[row] * (1 + inputs.pitchVariation.data[row] * wobbleOf(play));
        const pitch = clamp(varied, MIN_PITCH, MAX_PITCH) || 1;
        state.looping.data[row] = 0;
        state.ticksLeft.data[row] = Math.ceil(
          (secondsOfSound(game.description, which) / pitch) * game.description.tickRate,
        );
        game.outbox.send({
          kind: 'play',
          node,
          owner,
          sound: which,
          volume: inputs.volume.data[row],
          pitch,
          pan: inputs.pan.data[row],
          bus: config.bus,
          voices: inputs.voices.data[row],
          range: game.scenes.isInLevel(table, row) ? inputs.range.data[row] : 0,
          x: table.position.x.data[row],
          y: table.position.y.data[row],
        });
      }
    },
  },
});
