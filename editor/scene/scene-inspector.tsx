// The settings of a scene and of its layers.
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { newId } from '../../compiler/project/paths.ts';
import { layersOf, type Scene } from '../../compiler/project/project.ts';
import { type Layer, MAX_TILE_SIZE, type Tiles } from '../../compiler/project/scene-schema.ts';
import { MAX_SCENE_SIZE, pairOf } from '../../compiler/project/schema-terms.ts';
import { NameField, NumberField, SizeField } from '../fields/typed-field.tsx';
import { ValueField } from '../fields/value-field.tsx';
import { editScene } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { IconButton, Row } from '../shell/controls.tsx';
import { addLayer, editLayer, NO_TILES, removeLayer, setTileImage, shiftLayer } from './scene-edits.ts';
import { activeLayer, useTools } from './tools.ts';

function LayerSettings({ scene, id }: { scene: Scene; id: string }): ReactNode {
  const { name, parallax, ySort = false, tiles = NO_TILES } = scene.layers[id];
  const change = (changes: Partial<Layer>): void =>
    void transact(
      'Edit layer',
      editLayer(scene.id, id, (layer) => Object.assign(layer, changes)),
    );
  const changeTiles = (changes: Partial<Tiles>): void => change({ tiles: { ...tiles, ...changes } });
  return (
    <>
      <Row label="Layer name">
        <NameField label="Layer name" value={name} onChange={(next) => change({ name: next })} />
      </Row>
      <Row label="Tile image" hint="An image that is not cut into frames yet is cut at the tile size.">
        <ValueField
          graph={scene.id}
          port={{ type: 'image' }}
          label="Tile image"
          value={tiles.image ?? null}
          onChange={(image) =>
            transact('Set tile image', setTileImage(scene.id, id, (image as string | null) ?? undefined))
          }
        />
      </Row>
      <Row label="Tile size">
        <NumberField
          label="Tile size"
          patient
          whole
          min={1}
          max={MAX_TILE_SIZE}
          value={pairOf(tiles.size)[0]}
          onChange={(size) => changeTiles({ size })}
        />
      </Row>
      <Row label="Solid" hint="Bodies stop at this layer's tiles.">
        <input
          type="checkbox"
          aria-label="Solid"
          checked={tiles.solid !== false}
          onChange={({ target }) => changeTiles({ solid: target.checked })}
        />
      </Row>
      <Row
        label="Sort by y"
        hint="What is lower on the screen is drawn in front, as in a game that is seen from above."
      >
        <input
          type="checkbox"
          aria-label="Sort by y"
          checked={ySort}
          onChange={({ target }) => change({ ySort: target.checked || undefined })}
        />
      </Row>
      <Row label="Parallax" hint="1 moves with the camera, 0 stays still, and between them it looks far away.">
        <NumberField
          label="Parallax"
          patient
          min={0}
          max={4}
          value={pairOf(parallax)[0]}
          onChange={(next) => change({ parallax: next })}
        />
      </Row>
    </>
  );
}

export function SceneInspector({ scene }: { scene: Scene }): ReactNode {
  const active = activeLayer(
    scene,
    useTools(({ layer }) => layer),
  );
  const layers = layersOf(scene).toReversed();
  const change = (changes: Partial<Scene>): void =>
    void transact(
      'Edit scene',
      editScene(scene.id, (draft) => Object.assign(draft, changes)),
      Object.keys(changes)[0],
    );
  const add = (): void => {
    const layer = newId();
    transact('Add layer', addLayer(scene.id, layer));
    useTools.setState({ layer });
  };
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
      <h3>Layers, front first</h3>
      {layers.map(([id, { name }], place) => (
        <div key={id} className="line">
          <label className="grow">
            <input
              type="radio"
              name="layer"
              checked={id === active}
              onChange={() => useTools.setState({ layer: id })}
            />{' '}
            {name}
          </label>
          <IconButton
            icon={ArrowUp}
            label={`Bring ${name} forward`}
            disabled={place === 0}
            onClick={() => transact('Reorder layers', shiftLayer(scene.id, id, 1))}
          />
          <IconButton
            icon={ArrowDown}
            label={`Send ${name} back`}
            disabled={place === layers.length - 1}
            onClick={() => transact('Reorder layers', shiftLayer(scene.id, id, -1))}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${name}`}
            disabled={layers.length === 1}
            onClick={() => transact('Remove layer', removeLayer(scene.id, id))}
          />
        </div>
      ))}
      {active && <LayerSettings key={active} scene={scene} id={active} />}
      <button type="button" onClick={add}>
        Add layer
      </button>
    </>
  );
}
