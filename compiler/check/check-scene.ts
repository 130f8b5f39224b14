// Checks a scene's layers and the instances that are placed in it.
import { MAX_CELLS } from '../../runtime/index.ts';
import { MAX_RECORDS } from '../project/limits.ts';
import { byId, lookUp, type Project, type Scene } from '../project/project.ts';
import { cellsOf, imagesOf } from '../project/tiles.ts';
import { checkValue } from './check-value.ts';
import type { Reporter } from './problem.ts';
import { findOverride } from './references.ts';

export function checkScene(project: Project, scene: Scene, report: Reporter): void {
  for (const [, { name, tiles, backdrop }] of byId(scene.layers)) {
    const subject = `${scene.name}: the layer ${name}`;
    for (const image of [...imagesOf(tiles ?? {}), backdrop?.image])
      checkValue(project, scene, { type: 'image' }, image ?? null, subject, report);
    const rows = cellsOf(tiles?.rows ?? []);
    if (rows.some(({ length }) => length * rows.length > MAX_CELLS))
      report.add('error', 'bad-value', `${subject} has over ${MAX_CELLS} cells. Split it, or use larger tiles.`);
  }
  const instances = byId(scene.instances);
  if (instances.length > MAX_RECORDS.instances)
    report.add('error', 'too-large', `${scene.name} has over ${MAX_RECORDS.instances} instances. Remove some.`);
  for (const [, { object: objectId, layer, at, set = {} }] of instances) {
    const object = lookUp(project.graphs, objectId);
    const where = `at ${at.join(', ')}`;
    if (object?.kind !== 'object') {
      report.add(
        'error',
        'missing-reference',
        `${scene.name}: the instance ${where} is of an object that is not in the project. Remove it.`,
        { gone: objectId },
      );
      continue;
    }
    const subject = `${scene.name}: the ${object.name} ${where}`;
    if (layer !== undefined && !lookUp(scene.layers, layer))
      report.add('warning', 'missing-reference', `${subject} is on a layer that is gone. Pick another.`);
    for (const [key, value] of Object.entries(set)) {
      const field = findOverride(project, object, key);
      if (field) checkValue(project, object, field.port, value, `${subject}: ${field.name}`, report);
      if (field?.port.type === 'instance' && typeof value === 'string' && !lookUp(scene.instances, value)) {
        report.add(
          'warning',
          'missing-reference',
          `${subject}: ${field.name} points at an instance that is gone. Pick another.`,
        );
      }
    }
  }
}
