export default defineNode({
  summary: 'Coins taken in quick succession are worth more, and ring higher.',
  inputs: { hit: flow(), window: number(0.6, { unit: 's' }) },
  outputs: { scored: flow(), points: number(), pitch: number(1) },
  state: { streak: 0, last: 0 },
  hit({ inputs, outputs, state, time }) {
    state.streak = time - state.last < inputs.window ? state.streak + 1 : 1;
    state.last = time;
    outputs.points = 10 * state.streak;
    outputs.pitch = 2 ** ((state.streak - 1) / 6);
    return 'scored';
  },
});
