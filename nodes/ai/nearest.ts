// The Nearest With Tag node.
import { type Game, type Handle, NOBODY, Sighting } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { group, running } from '../engine-ports.ts';
import { boolean, instance, number, vector } from '../ports.ts';

const sighting = new Sighting();

function nearestOf(members: number, x: number, y: number, range: number, self: Handle, game: Game): Sighting {
  sighting.seek(game, members, self, x, y, range);
  return sighting;
}

export const nearest = defineNode({
  id: 'ai/nearest',
  kind: 'value',
  title: 'Nearest With Tag',
  summary: 'The nearest other instance with a tag, or of an object, in this scene.',
  keywords: ['closest', 'find', 'target', 'distance to', 'enemy', 'search'],
  subtitle: 'tag',
  inputs: {
    tag: group({ missing: 'warning', label: 'object or tag' }),
    near: { ...vector(0, 0, { unit: 'px', advanced: true, summary: 'Where to measure from.' }), self: 'position' },
    range: number(0, { unit: 'px', min: 0, summary: '0 has no limit.' }),
    self: running(),
  },
  outputs: {
    instance: instance(),
    found: boolean(),
    position: vector(0, 0, { unit: 'px', summary: 'With none found, it is where it was sought.' }),
    distance: number(0, { unit: 'px', advanced: true }),
  },
  args: ['tag', 'near', 'range', 'self', 'game'],
  compute: {
    instance: (...args) => nearestOf(...args).handle,
    found: (...args) => nearestOf(...args).handle !== NOBODY,
    position: [(...args) => nearestOf(...args).x, (...args) => nearestOf(...args).y],
    distance: (...args) => nearestOf(...args).distance,
  },
});
