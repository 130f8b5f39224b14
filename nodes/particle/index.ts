// Particles and trails. They are only seen, so they change nothing in the game and cost a replay nothing.
import { defineNode } from '../define-node.ts';
import { blend, DRAWN } from '../drawn-ports.ts';
import { asset, curve, fixed } from '../engine-ports.ts';
import { boolean, choice, flow, number, vector } from '../ports.ts';
import { PRESETS } from './presets.ts';

const advanced = true;
const preset = fixed(
  choice(Object.keys(PRESETS), { summary: 'It gives the other inputs their defaults. Those that you have set stay.' }),
);

const RECIPE = {
  life: number(1, { unit: 's', min: 0, max: 60 }),
  speed: number(0, { unit: 'px/s' }),
  colours: curve(['#ffffff'], { summary: "From a particle's birth to its end." }),
  sizes: curve([4], { unit: 'px', min: 0, summary: "From a particle's birth to its end." }),
  opacities: curve([1], { min: 0, max: 1, advanced, summary: "From a particle's birth to its end." }),
  direction: number(0, {
    unit: '°',
    advanced,
    summary: '0 is right and -90 is up. It turns and mirrors with its instance.',
  }),
  spread: number(0, {
    unit: '°',
    min: 0,
    max: 360,
    advanced,
    summary: 'The fan that they fly out in. 360 is every way.',
  }),
  area: vector(0, 0, { unit: 'px', advanced, summary: 'The box in which they are born.' }),
  gravity: vector(0, 0, { unit: 'px/s²', advanced }),
  drag: number(0, { min: 0, advanced, summary: 'How quickly they lose the speed that they were born with.' }),
  spin: number(0, { unit: '°/s', advanced, summary: 'The fastest that one turns, either way.' }),
  variation: number(0, { min: 0, max: 1, advanced, summary: 'By how much their life, speed and size may fall short.' }),
  form: choice(['soft', 'disc', 'square', 'streak'], { advanced }),
  image: asset('image', {
    advanced,
    none: 'the form',
    summary: "In place of the form. Its frames play over a particle's life.",
  }),
  blend,
  order: {
    ...DRAWN.order,
    default: 1,
    summary: 'Within a layer, higher is in front. Where that sorts by y, below 0 is behind all.',
  },
};

const PARTICLES = {
  subtitle: 'preset',
  presets: { input: 'preset', defaults: PRESETS },
  shownBy: 'particles',
  cosmetic: true,
} as const;

export const emitter = defineNode({
  ...PARTICLES,
  id: 'particle/emitter',
  kind: 'part',
  title: 'Particles',
  summary:
    "Gives off particles for as long as it is on. In the game's or a scene's graph they are born in the middle of the view.",
  keywords: ['emitter', ...Object.keys(PRESETS), 'weather', 'exhaust', 'flame', 'vfx'],
  lastsThroughPause: true,
  inputs: {
    preset,
    rate: number(20, { unit: '/s', min: 0, summary: 'How many are born in a second.' }),
    ...RECIPE,
    offset: DRAWN.offset,
    fillsView: boolean(false, { advanced, summary: 'They are born all over the view, as weather is.' }),
  },
  install({ index: node, table, active, inputs }, game) {
    const { rate, offset, fillsView, order } = inputs;
    game.components.emitters.push({ node, table, active, rate, offset, fillsView, order, recipe: inputs });
  },
});

export const burst = defineNode({
  ...PARTICLES,
  id: 'particle/burst',
  kind: 'action',
  title: 'Burst',
  summary: 'Throws out some particles at once. They outlast the instance.',
  keywords: ['explosion', 'particles', 'sparks', 'dust', 'puff', 'debris', 'confetti', 'juice', 'vfx'],
  inputs: {
    do: flow(),
    preset: { ...preset, default: 'explosion' },
    count: number(20, { min: 0 }),
    ...RECIPE,
    at: { ...vector(0, 0, { unit: 'px', advanced }), self: 'position' },
    offset: vector(0, 0, { unit: 'px', advanced }),
  },
  outputs: { then: flow() },
  do({ inputs, game: { outbox, instances }, node, self }) {
    if (outbox.muted) return;
    const { count, at, offset, area, gravity } = inputs;
    const [layer, angle] = [
      instances.layerOf(self),
      instances.runningTable(self).angle.data[instances.runningRow(self)],
    ];
    // The inputs are used again by the next call.
    const recipe = { ...inputs, area: { ...area }, gravity: { ...gravity } };
    const cue = { form: 'burst', node, recipe, count, layer, angle, x: at.x + offset.x, y: at.y + offset.y } as const;
    outbox.send({ kind: 'cue', cue });
  },
});

export const trail = defineNode({
  id: 'particle/trail',
  kind: 'part',
  title: 'Trail',
  summary: 'Leaves a ribbon behind the instance, which narrows and fades.',
  keywords: ['ribbon', 'streak', 'tail', 'wake', 'swoosh', 'comet', 'motion'],
  graphs: ['object'],
  shownBy: 'particles',
  cosmetic: true,
  lastsThroughPause: true,
  inputs: {
    seconds: number(0.35, { unit: 's', min: 0, max: 60 }),
    colours: curve(['#ffffff', '#6cc8ff'], { summary: 'From its head to its tail.' }),
    widths: curve([8, 0], { unit: 'px', min: 0, summary: 'From its head to its tail.' }),
    opacities: curve([0.8, 0], { min: 0, max: 1, advanced, summary: 'From its head to its tail.' }),
    offset: DRAWN.offset,
    blend,
    order: { ...RECIPE.order, default: -1 },
  },
  install: ({ index: node, table, active, inputs }, game) =>
    void game.components.trails.push({ ...inputs, node, table, active }),
});
