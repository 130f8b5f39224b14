// The settings of a layer: its tiles, how it is drawn, its backdrop and its grid.
import type { ReactNode } from 'react';
import type { Scene } from '../../compiler/project/project.ts';
import { type Backdrop, type Layer, MAX_TILE_SIZE, type Tiles } from '../../compiler/project/scene-schema.ts';
import { pairOf, writtenPair } from '../../compiler/project/schema-terms.ts';
import { describeGrid } from '../../compiler/emit/layers.ts';
import { LAYOUTS, STAGGERS } from '../../runtime/description.ts';
import { NameField, NumberField, PairField, SizeField, TypedField } from '../fields/typed-field.tsx';
import { ValueField } from '../fields/value-field.tsx';
import { transact } from '../project/store.ts';
import { Row, Select, Tick } from '../shell/controls.tsx';
import type { Offer } from '../starter/offer.ts';
import { tileOffer } from '../starter/tile-offer.ts';
import { editLayer, setTileImage, tilesOf } from './layer-edits.ts';

interface Props {
  readonly scene: Scene;
  readonly id: string;
}

function changeLayer({ scene, id }: Props, changes: Partial<Layer>): void {
  transact(
    'Edit layer',
    editLayer(scene.id, id, (layer) => Object.assign(layer, changes)),
    'tint' in changes ? `${id} tint` : undefined,
  );
}

function ImageRow({
  scene,
  label,
  hint,
  none,
  value,
  starter,
  onChange,
}: {
  scene: Scene;
  label: string;
  hint: string;
  none?: string;
  value?: string;
  starter: Offer;
  onChange: (image?: string) => unknown;
}): ReactNode {
  return (
    <Row label={label} hint={hint}>
      <ValueField
        graph={scene.id}
        port={{ type: 'image', none }}
        label={label}
        value={value ?? null}
        starter={starter}
        onChange={(image) => onChange((image as string | null) ?? undefined)}
      />
    </Row>
  );
}

function GridSettings({ tiles, change }: { tiles: Tiles; change: (changes: Partial<Tiles>) => void }): ReactNode {
  const { layout, stagger, side, x, y, width } = describeGrid(tiles);
  // An isometric layer's rows run to the left, so its first cell goes where there is room for them.
  const changeLayout = (next: Tiles['layout']): void =>
    change({
      layout: next === 'orthogonal' ? undefined : next,
      ownSize: next !== 'orthogonal' || tiles.ownSize,
      offset: next === 'isometric' ? (tiles.offset ?? [14 * width, 0]) : tiles.offset,
    });
  return (
    <details open={layout !== 'orthogonal' || undefined}>
      <summary>Grid</summary>
      <Row label="Layout">
        <Select label="Layout" value={layout} options={LAYOUTS.map((one) => [one, one])} onChange={changeLayout} />
      </Row>
      {(layout === 'staggered' || layout === 'hexagonal') && (
        <Row label="Shifted" hint="The lines that are moved by half a cell.">
          <Select
            label="Shifted"
            value={stagger}
            options={STAGGERS.map((one) => [one, one])}
            onChange={(next) => change({ stagger: next })}
          />
        </Row>
      )}
      {layout === 'hexagonal' && (
        <Row label="Side" hint="The length of a hexagon's straight side.">
          <NumberField
            label="Side"
            patient
            whole
            min={0}
            max={MAX_TILE_SIZE}
            value={side}
            onChange={(next) => change({ side: next })}
          />
        </Row>
      )}
      <Row label="Offset" hint="Where the first cell is.">
        <PairField
          label="Grid offset"
          patient
          value={[x, y]}
          onChange={(offset) => change({ offset: String(offset) === '0,0' ? undefined : offset })}
        />
      </Row>
      <Tick
        label="Tiles keep their size"
        hint="They stand on their cell's bottom left corner, and are not stretched to it."
        value={tiles.ownSize}
        onChange={(ownSize) => change({ ownSize })}
      />
    </details>
  );
}

function BackdropSettings(props: Props): ReactNode {
  const { backdrop } = props.scene.layers[props.id];
  const change = (changes: Partial<Backdrop>): void =>
    changeLayer(props, { backdrop: { at: [0, 0], ...backdrop, ...changes } });
  return (
    <>
      <ImageRow
        scene={props.scene}
        label="Backdrop"
        hint="An image behind the layer's tiles, such as a sky."
        value={backdrop?.image}
        starter={{
          purpose: 'backdrop',
          take: (image, { repeats }) => change({ image, repeatX: true, repeatY: repeats === 'both' }),
        }}
        onChange={(image) => (image ? change({ image }) : changeLayer(props, { backdrop: undefined }))}
      />
      {backdrop && (
        <>
          <Row label="Backdrop at">
            <PairField label="Backdrop" patient value={backdrop.at} onChange={(at) => change({ at })} />
          </Row>
          <Row label="Backdrop scale">
            <PairField
              label="Backdrop scale"
              patient
              value={backdrop.scale ?? [1, 1]}
              onChange={(scale) => change({ scale })}
            />
          </Row>
          <Tick label="Repeats across" value={backdrop.repeatX} onChange={(repeatX) => change({ repeatX })} />
          <Tick label="Repeats down" value={backdrop.repeatY} onChange={(repeatY) => change({ repeatY })} />
        </>
      )}
    </>
  );
}

export function LayerSettings(props: Props): ReactNode {
  const { scene, id } = props;
  const {
    name,
    group = '',
    parallax,
    ySort,
    opacity = 1,
    tint = '#ffffff',
    tiles = tilesOf(scene, id),
  } = scene.layers[id];
  const change = (changes: Partial<Layer>): void => changeLayer(props, changes);
  const changeTiles = (changes: Partial<Tiles>): void => change({ tiles: { ...tiles, ...changes } });
  const [width, height] = pairOf(tiles.size);
  return (
    <>
      <Row label="Layer name">
        <NameField label="Layer name" value={name} onChange={(next) => change({ name: next })} />
      </Row>
      <ImageRow
        scene={scene}
        label="Tile image"
        none="built-in tiles"
        hint="An image that is not cut into frames yet is cut at the tile size."
        value={tiles.image}
        starter={tileOffer(scene.id, id)}
        onChange={(image) => transact('Set tile image', setTileImage(scene.id, id, image))}
      />
      <Row label="Tile size">
        <SizeField
          label="Tile"
          max={MAX_TILE_SIZE}
          value={[width, height]}
          onChange={(size) =>
            changeTiles({ size: width === height && size[0] !== width ? size[0] : writtenPair(size) })
          }
        />
      </Row>
      <Row label="Solid" hint="Which of this layer's tiles Bodies stop at. A tile is marked on its image's page.">
        <Select
          label="Solid"
          value={String(tiles.solid)}
          options={[
            ['true', 'all tiles'],
            ['marked', 'marked tiles'],
            ['false', 'none'],
          ]}
          onChange={(solid) => changeTiles({ solid: solid === 'marked' ? solid : solid === 'true' })}
        />
      </Row>
      <Row
        label="Parallax"
        hint="1 moves with the camera, 0 stays still, and between them it looks far away. Drag the camera's frame to see it."
      >
        <PairField
          label="Parallax"
          patient
          min={-4}
          max={4}
          value={pairOf(parallax)}
          onChange={(next) => change({ parallax: writtenPair(next) })}
        />
      </Row>
      <Tick
        label="Sort by y"
        hint="What is lower on the screen is drawn in front, as in a game that is seen from above."
        value={ySort}
        onChange={(next) => change({ ySort: next })}
      />
      <Row label="Opacity and tint">
        <NumberField
          label="Layer opacity"
          patient
          min={0}
          max={1}
          value={opacity}
          onChange={(next) => change({ opacity: next < 1 ? next : undefined })}
        />
        <input
          type="color"
          aria-label="Layer tint"
          value={tint}
          onChange={({ target }) => change({ tint: target.value === '#ffffff' ? undefined : target.value })}
        />
      </Row>
      <Row label="Group" hint="Layers of one group are hidden and locked together.">
        <TypedField
          label="Group"
          patient
          value={group}
          format={String}
          parse={(text) => text.trim()}
          onChange={(next) => change({ group: next || undefined })}
        />
      </Row>
      <BackdropSettings {...props} />
      <GridSettings tiles={tiles} change={changeTiles} />
    </>
  );
}
