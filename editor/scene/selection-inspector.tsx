// What can be done to several placed instances at once.
import type { ReactNode } from 'react';
import { layersOf, lookUp, type Project, type Scene } from '../../compiler/project/project.ts';
import { transact } from '../project/store.ts';
import { Row, Select } from '../shell/controls.tsx';
import { placedIn } from './placed.ts';
import { editInstances } from './scene-edits.ts';
import { duplicate, type Selection, turnSelected } from './scene-keys.ts';

export function LayerRow({ scene, ids }: { scene: Scene; ids: readonly string[] }): ReactNode {
  const layers = layersOf(scene).map(([id, { name }]) => [id, name] as const);
  const own = new Set(
    ids.map((id) => (lookUp(scene.layers, scene.instances[id].layer) ? scene.instances[id].layer : layers.at(0)?.[0])),
  );
  const [layer = ''] = own.size === 1 ? own : [];
  const move = (next: string): unknown =>
    next &&
    transact(
      'Move to layer',
      editInstances(scene.id, ids, (instance) => (instance.layer = next)),
    );
  return (
    <Row label="Layer">
      <Select
        label="Layer"
        value={layer}
        options={[...(layer ? [] : [['', layers.length > 0 ? 'several' : 'none'] as const]), ...layers.toReversed()]}
        onChange={move}
      />
    </Row>
  );
}

const ACTIONS: readonly [title: string, keys: string, run: (selection: Selection) => void][] = [
  ['Duplicate', 'Ctrl+D', duplicate],
  ['Flip across', 'X', (selection) => turnSelected(selection, 'across')],
  ['Flip down', 'Y', (selection) => turnSelected(selection, 'down')],
  ['Rotate', 'Z', (selection) => turnSelected(selection, 'clockwise')],
];

export function InstancesInspector({
  project,
  scene,
  ids,
}: {
  project: Project;
  scene: Scene;
  ids: readonly string[];
}): ReactNode {
  const selection = (): Selection => ({
    project,
    scene,
    selected: placedIn(project, scene).filter(({ id }) => ids.includes(id)),
  });
  return (
    <>
      <LayerRow scene={scene} ids={ids} />
      <div className="ticks spaced">
        {ACTIONS.map(([title, keys, run]) => (
          <button key={title} type="button" title={keys} onClick={() => run(selection())}>
            {title}
          </button>
        ))}
      </div>
    </>
  );
}
