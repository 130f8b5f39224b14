// Checks a text that names something, such as an animation. A name that is nowhere in the project is a slip.
import type { Port } from '../../nodes/ports.ts';
import { consult } from '../memory.ts';
import { once } from '../once.ts';
import { type Graph, type Project, scenesOf } from '../project/project.ts';
import type { Reporter } from './problem.ts';

type Kind = NonNullable<Port['names']>;

const MAX_SUGGESTED = 8;
const WORDS = { point: 'point', animation: 'animation', event: 'frame event', layer: 'layer', body: 'Body' };

const bodyNamesIn = once((nodes: Graph['nodes']) =>
  Object.values(nodes).flatMap(({ type, set }) => (type === 'physics/body' ? [set?.name] : [])),
);

function mentionsOf(project: Project, kind: Kind): unknown[] {
  const images = Object.values(project.settings.assets).filter((asset) => asset.kind === 'image');
  const animations = images.flatMap((image) => image.animations ?? []);
  if (kind === 'animation') return animations.map(({ name }) => name);
  if (kind === 'event') return animations.flatMap(({ events = [] }) => events);
  if (kind === 'layer') return scenesOf(project).flatMap(({ layers }) => Object.values(layers).map(({ name }) => name));
  if (kind === 'point')
    return images
      .flatMap((image) => [image, ...Object.values(image.frames ?? {})])
      .flatMap(({ points }) => Object.keys(points ?? {}));
  return Object.values(project.graphs).flatMap(({ nodes }) => bodyNamesIn(nodes));
}

export function namesIn(project: Project, kind: Kind): string[] {
  return [
    ...new Set(mentionsOf(project, kind).filter((name): name is string => typeof name === 'string' && name !== '')),
  ];
}

export function checkName(project: Project, kind: Kind, name: unknown, subject: string, report: Reporter): void {
  const known = consult(project, `.${kind} names`, (now) => namesIn(now, kind));
  if (name === '' || known.some((one) => one === name)) return;
  const advice = known.length > 0 ? ` Try ${known.slice(0, MAX_SUGGESTED).join(', ')}.` : '';
  report.add(
    'warning',
    'missing-reference',
    `${subject} is ${JSON.stringify(name)}, but no ${WORDS[kind]} has that name.${advice}`,
  );
}
