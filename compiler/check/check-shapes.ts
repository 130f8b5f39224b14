// Checks collision shapes. The game mends a bad one, so these only say what it will use instead.
import { isConvex, MAX_CORNERS, outlineAround } from '../../runtime/collision/outline.ts';
import { byId, type Project } from '../project/project.ts';
import type { Reporter } from './problem.ts';

/** No points at all is no fault: it means that there is no outline. */
export function checkOutline(written: readonly (readonly number[])[], subject: string, report: Reporter): void {
  const points = written.map(({ 0: x, 1: y }) => ({ x, y }));
  const warn = (text: string): void => report.add('warning', 'bad-shape', `${subject} ${text}`);
  if (points.length === 0) return;
  if (outlineAround(points).length === 0)
    warn('has no area, so a box stands in. Give it three corners that are not in line.');
  else if (points.length > MAX_CORNERS)
    warn(`has over ${MAX_CORNERS} corners, so the flattest are left out. Remove some.`);
  else if (!isConvex(points))
    warn('is concave, so its dents are filled in. Make it of several convex shapes to keep them.');
}

export function checkFrameShapes({ settings }: Project, report: Reporter): void {
  for (const [, image] of byId(settings.assets)) {
    if (image.kind !== 'image') continue;
    for (const [frame, { outline = [], hitBox }] of [['', image] as const, ...Object.entries(image.frames ?? {})]) {
      const subject = `The image ${image.name}${frame && `, frame ${frame}`}:`;
      checkOutline(outline, `${subject} its outline`, report);
      if (hitBox && hitBox[2] * hitBox[3] === 0)
        report.add(
          'warning',
          'bad-shape',
          `${subject} its hit box has no area, so a Body is a thin line there and a tile stops nothing. Draw it again.`,
        );
    }
  }
}
