// Reading and changing what every instance has, and the settings of its parts.
import { defineNode, type NodeDefinition } from '../define-node.ts';
import { field, generic, pick, target } from '../engine-ports.ts';
import { flow, type OwnField } from '../ports.ts';

function getter(name: OwnField, title: string, summary: string, keywords: string[]): NodeDefinition {
  return defineNode({
    id: `instance/${name}`,
    kind: 'value',
    title,
    summary,
    keywords: ['get', ...keywords],
    inputs: { target: target(), present: field(name) },
    outputs: { [name]: generic() },
    args: ['present'],
    compute: '$present',
  });
}

function setter(name: OwnField, title: string, summary: string, keywords: string[], needs?: string): NodeDefinition {
  return defineNode({
    id: `instance/set-${name}`,
    kind: 'action',
    title,
    summary,
    keywords,
    inputs: { do: flow(), value: generic(), target: target({ needs }), present: field(name) },
    outputs: { then: flow() },
    args: ['value'],
    update: '$value',
  });
}

export const position = getter('position', 'Position', 'Where an instance is, in pixels. y points down.', [
  'x',
  'y',
  'where',
]);
export const velocity = getter('velocity', 'Velocity', 'How fast an instance moves, in pixels a second.', ['speed']);
export const angle = getter('angle', 'Angle', 'How far an instance is turned, in degrees clockwise.', ['rotation']);
export const setPosition = setter('position', 'Set Position', 'Puts an instance somewhere else at once.', [
  'teleport',
  'move',
]);
export const setVelocity: NodeDefinition = {
  ...setter(
    'velocity',
    'Set Velocity',
    "Sets the speed at which an instance's Body moves it.",
    ['speed', 'move', 'push', 'dash'],
    'physics/body',
  ),
  setups: { 'flap, as a flappy bird': { value: [0, -220] } },
};
export const setAngle = setter(
  'angle',
  'Set Angle',
  'Turns an instance. A Body that is a box stays upright, unless it is set to turn.',
  ['rotate', 'turn', 'tilt'],
);

export const player = getter('player', 'Player', "Whose controls an instance's Input nodes read, from 1.", ['owner']);
export const setPlayer = setter(
  'player',
  'Set Player',
  'Gives an instance to a player. What it spawns is theirs too.',
  ['owner', 'multiplayer'],
);

function adder(
  id: string,
  name: OwnField,
  title: string,
  summary: string,
  keywords: string[],
  needs?: string,
): NodeDefinition {
  return defineNode({
    id: `instance/${id}`,
    kind: 'action',
    title,
    summary,
    keywords,
    inputs: { do: flow(), by: generic<number>(), target: target({ needs }), present: field<number>(name) },
    outputs: { then: flow() },
    args: ['present', 'by'],
    update: '$present + $by',
  });
}

export const addImpulse = adder(
  'add-impulse',
  'velocity',
  'Add Impulse',
  "Gives an instance's Body a push, which is added to its velocity.",
  ['force', 'kick', 'knock', 'push', 'jetpack', 'accelerate'],
  'physics/body',
);
export const moveBy = adder('move-by', 'position', 'Move By', 'Shifts an instance at once.', [
  'translate',
  'nudge',
  'step',
]);
export const turnBy = adder('turn-by', 'angle', 'Turn By', 'Turns an instance further, clockwise.', ['rotate', 'spin']);

export const getSetting = defineNode({
  id: 'instance/setting',
  kind: 'value',
  title: 'Setting',
  summary: "What a part's setting is for one instance.",
  keywords: ['get', 'read', 'property'],
  subtitle: 'setting',
  inputs: {
    setting: pick('setting', { missing: 'error' }),
    target: target({ advanced: true }),
    present: field({ pickedBy: 'setting' }),
  },
  outputs: { value: generic() },
  args: ['present'],
  compute: '$present',
});

export const setSetting = defineNode({
  id: 'instance/set-setting',
  kind: 'action',
  title: 'Set Setting',
  summary: "Changes a part's setting for one instance, such as a Platformer's speed.",
  keywords: [
    'change',
    'property',
    'enable',
    'disable',
    'hide',
    'show',
    'visible',
    'set text',
    'set colour',
    'set color',
  ],
  subtitle: 'setting',
  inputs: {
    do: flow(),
    setting: pick('setting', { missing: 'error' }),
    value: generic(),
    target: target({ advanced: true }),
    present: field({ pickedBy: 'setting' }),
  },
  outputs: { then: flow() },
  args: ['value'],
  update: '$value',
});
