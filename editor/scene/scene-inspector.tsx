// The settings of a scene, and of the layer that is worked on.
import type { ReactNode } from 'react';
import type { Scene } from '../../compiler/project/project.ts';
import { MAX_SCENE_SIZE } from '../../compiler/project/schema-terms.ts';
import { SizeField } from '../fields/typed-field.tsx';
import { editScene } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { Row } from '../shell/controls.tsx';
import { LayerSettings } from './layer-inspector.tsx';
import { activeLayer, useTools } from './tools.ts';

export function SceneInspector({ scene }: { scene: Scene }): ReactNode {
  const active = activeLayer(
    scene,
    useTools(({ layer }) => layer),
  );
  const change = (changes: Partial<Scene>): void =>
    void transact(
      'Edit scene',
      editScene(scene.id, (draft) => Object.assign(draft, changes)),
      Object.keys(changes)[0],
    );
  return (
    <>
      <Row label="Size">
        <SizeField label="Scene" value={scene.size} max={MAX_SCENE_SIZE} onChange={(size) => change({ size })} />
      </Row>
      <Row label="Background">
        <input
          type="color"
          aria-label="Background"
          value={scene.background}
          onChange={({ target }) => change({ background: target.value })}
        />
      </Row>
      {active && <LayerSettings key={active} scene={scene} id={active} />}
    </>
  );
}
