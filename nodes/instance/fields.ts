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
    compute: (present) => present,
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
    update: (value) => value,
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
export const setVelocity = setter(
  'velocity',
  'Set Velocity',
  "Sets the speed at which an instance's Body moves it.",
  ['speed', 'move', 'push'],
  'physics/body',
);
export const setAngle = setter('angle', 'Set Angle', "Turns an instance's sprites. Its Body stays upright.", [
  'rotate',
  'turn',
]);

export const setSetting = defineNode({
  id: 'instance/set-setting',
  kind: 'action',
  title: 'Set Setting',
  summary: "Changes a part's setting for one instance, such as a Platformer's speed.",
  keywords: ['change', 'property', 'enable', 'disable', 'hide', 'show'],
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
  update: (value) => value,
});
