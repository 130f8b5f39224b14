// The Rigid Body part, its impacts, and setting it spinning.
import { NOBODY, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed, group, IMPACT, ofEvent, target } from '../engine-ports.ts';
import { boolean, flow, instance, number } from '../ports.ts';
import { prepare } from './engine.ts';
import { Simulation } from './simulation.ts';

export const rigidBody = defineNode({
  id: 'rigid/body',
  kind: 'part',
  title: 'Rigid Body',
  summary: "Falls, tumbles, stacks and pushes by real physics, in its Body's shape. It adds about 2 MB to the export.",
  keywords: ['physics', 'rapier', 'box2d', 'mass', 'crate', 'ragdoll', 'topple', 'friction', 'dynamic'],
  graphs: ['object'],
  needs: ['physics/body'],
  needsWith: { kind: 'solid' },
  single: true,
  motion: 'mover',
  ignoresDrivers: true,
  prepare,
  inputs: {
    gravity: number(600, { unit: 'px/s²', min: -1e6, max: 1e6 }),
    density: number(1, { min: 0.001, summary: 'Its mass is this times its area.' }),
    friction: number(0.7, { min: 0 }),
    bounciness: number(0.1, { min: 0, max: 1 }),
    drag: number(0, { unit: '/s', min: 0, advanced: true, summary: 'How quickly it loses speed, as in air or water.' }),
    spinDrag: number(0.5, { unit: '/s', min: 0, advanced: true, summary: 'Without it, a ball rolls for ever.' }),
    turns: boolean(true, { advanced: true, summary: 'Otherwise it stays upright.' }),
    pushable: boolean(true, {
      advanced: true,
      summary: 'A Platformer or a Top-down that walks into it pushes it along.',
    }),
    asleep: boolean(false, { advanced: true, summary: 'It begins at rest, and stays so until something hits it.' }),
  },
  outputs: {
    rested: flow({ summary: 'Fires when it has come to rest.' }),
    speed: number(0, { unit: 'px/s', advanced: true }),
    spin: number(0, { unit: '°/s', advanced: true }),
    resting: boolean(false, { advanced: true }),
  },
  state: { wasResting: true },
  install(part, game) {
    part.table.trackMotion();
    game.components.rigid.set(part.table, part.inputs.pushable);
    game.service(Simulation).mirror.rigid[part.table.index] = part;
  },
  loops: {
    settle({ table, outputs, state }) {
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (outputs.resting.data[row] > state.wasResting.data[row]) outputs.rested.raise(row);
        state.wasResting.data[row] = outputs.resting.data[row];
      }
    },
  },
});

export const onImpact = defineNode({
  id: 'rigid/on-impact',
  kind: 'event',
  title: 'On Impact',
  summary: 'Fires when this Rigid Body strikes something, or is struck, hard enough. Tiles count too.',
  keywords: ['collision', 'crash', 'smash', 'hit', 'break', 'contact', 'physics', 'thud'],
  subtitle: 'with',
  graphs: ['object'],
  needs: ['rigid/body'],
  inputs: {
    with: fixed(group({ summary: 'An object or a tag.' })),
    leastSpeed: fixed(number(60, { unit: 'px/s', min: 0, summary: 'A gentler touch does not count.' })),
  },
  outputs: {
    hit: flow(),
    other: ofEvent('other', instance({ summary: 'Nobody, if it was a tile.' })),
    ...IMPACT,
    speed: { ...IMPACT.speed, advanced: false },
  },
  install({ table, config, outputs }, game) {
    game.service(Simulation).watchers.push({
      table,
      hear: (row, other, impact, joined) =>
        impact.amount >= config.leastSpeed &&
        (config.with === NONE || game.groups.has(config.with, other)) &&
        outputs.hit.report(row, other, impact, NOBODY, joined),
    });
  },
});

export const addSpin = defineNode({
  id: 'rigid/add-spin',
  kind: 'action',
  title: 'Add Spin',
  summary: 'Sets a Rigid Body turning faster, clockwise. Add Impulse and Set Velocity push it.',
  keywords: ['torque', 'angular velocity', 'rotate', 'flipper', 'physics'],
  inputs: { do: flow(), by: number(360, { unit: '°/s' }), target: target({ needs: 'rigid/body' }) },
  outputs: { then: flow() },
  install: (_, game) => void game.service(Simulation),
  do({ inputs, game, node }) {
    const row = game.instances.rowOf(inputs.target);
    const spin =
      row === NONE
        ? undefined
        : game.service(Simulation).mirror.rigid[game.instances.tableOf(inputs.target)]?.outputs.spin;
    if (!Number.isFinite(inputs.by)) game.refuse(node, 'the spin');
    else if (spin) spin.data[row] += inputs.by;
  },
});
