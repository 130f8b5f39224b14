// What lies beside the scene: its layers, and the objects to place or the tiles to paint.
import { ArrowDown, ArrowUp, Eye, EyeOff, Lock, LockOpen, Plus, Trash2 } from 'lucide-react';
import { Fragment, memo, type ReactNode } from 'react';
import { newId } from '../../compiler/project/ids.ts';
import { layersOf, type Project, type Scene } from '../../compiler/project/project.ts';
import { useDecoded } from '../assets/sheets.ts';
import { byName, inTurn } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { IconButton } from '../shell/controls.tsx';
import { select } from '../shell/views.ts';
import { DRAGGED_ITEM } from '../tree/tree-edits.ts';
import { figureOf } from './figures.ts';
import { addLayer, editLayer, removeLayer, shiftLayer } from './layer-edits.ts';
import { ObjectIcon } from './object-icon.tsx';
import { TilePalette } from './tiles/tile-palette.tsx';
import { isTileTool, setTool, type Tool, useTools } from './tools.ts';

function chooseLayer(layer: string): void {
  useTools.setState({ layer });
  select([]);
}

/** For one layer, or all of a group's. */
function Switches({ scene, name, ids }: { scene: Scene; name: string; ids: readonly string[] }): ReactNode {
  const [hidden, locked] = (['hidden', 'locked'] as const).map((key) => ids.every((id) => scene.layers[id][key]));
  const set = (label: string, key: 'hidden' | 'locked', on: boolean): void => {
    transact(label, inTurn(...ids.map((id) => editLayer(scene.id, id, (layer) => (layer[key] = on || undefined)))));
    if (on) select([]);
  };
  return (
    <>
      <IconButton
        icon={hidden ? EyeOff : Eye}
        label={`${hidden ? 'Show' : 'Hide'} ${name}`}
        onClick={() => set(hidden ? 'Show layer' : 'Hide layer', 'hidden', !hidden)}
      />
      <span data-idle={!locked || undefined}>
        <IconButton
          icon={locked ? Lock : LockOpen}
          label={`${locked ? 'Unlock' : 'Lock'} ${name}`}
          onClick={() => set(locked ? 'Unlock layer' : 'Lock layer', 'locked', !locked)}
        />
      </span>
    </>
  );
}

function LayerList({ scene, active = '' }: { scene: Scene; active?: string }): ReactNode {
  const layers = layersOf(scene).toReversed();
  const place = layers.findIndex(([id]) => id === active);
  const name = layers[place]?.[1].name ?? 'the layer';
  const add = (): void => {
    const layer = newId();
    if (transact('Add layer', addLayer(scene.id, layer, active))) chooseLayer(layer);
  };
  const shift = (by: -1 | 1): void => void transact('Reorder layers', shiftLayer(scene.id, active, by));
  return (
    <section className="dock-part layer-list" aria-label="Layers">
      <h2>
        <span className="grow">Layers</span>
        <IconButton icon={ArrowUp} label={`Bring ${name} forward`} disabled={place <= 0} onClick={() => shift(1)} />
        <IconButton
          icon={ArrowDown}
          label={`Send ${name} back`}
          disabled={place === layers.length - 1}
          onClick={() => shift(-1)}
        />
        <IconButton
          icon={Trash2}
          label={`Remove the layer ${name}`}
          disabled={layers.length <= 1}
          onClick={() => transact('Remove layer', removeLayer(scene.id, active))}
        />
        <IconButton icon={Plus} label="Add layer" onClick={add} />
      </h2>
      <ul className="dock-list">
        {layers.map(([id, layer], n) => (
          <Fragment key={id}>
            {layer.group && layer.group !== layers[n - 1]?.[1].group && (
              <li>
                <span className="hint grow">{layer.group}</span>
                <Switches
                  scene={scene}
                  name={layer.group}
                  ids={layers.flatMap(([key, { group }]) => (group === layer.group ? [key] : []))}
                />
              </li>
            )}
            <li aria-current={id === active} data-grouped={layer.group ? '' : undefined}>
              <button
                type="button"
                className={layer.hidden ? 'quiet hint grow' : 'quiet leads'}
                title={layer.name}
                onClick={() => chooseLayer(id)}
              >
                {layer.name}
              </button>
              <Switches scene={scene} name={layer.name} ids={[id]} />
            </li>
          </Fragment>
        ))}
      </ul>
    </section>
  );
}

function ObjectList({ project, tool }: { project: Project; tool: Tool }): ReactNode {
  useDecoded();
  const objects = byName(project.graphs).filter(([, { kind }]) => kind === 'object');
  return (
    <section className="dock-part" aria-label="Objects to place">
      <h2>Place</h2>
      <div className="dock-list">
        {objects.length === 0 && (
          <p className="nothing-here">Add an object in the tree, or drop an image on the scene.</p>
        )}
        {objects.map(([object, graph]) => (
          <button
            key={object}
            type="button"
            className="tool listed"
            aria-label={`Place ${graph.name}`}
            aria-pressed={tool.kind === 'place' && tool.object === object}
            draggable
            onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_ITEM, `object ${object}`)}
            onClick={() => setTool({ kind: 'place', object })}
          >
            <ObjectIcon figure={figureOf(project, graph)} />
            <span>{graph.name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

export const SceneDock = memo(function SceneDock({
  project,
  scene,
  tool,
  layer,
}: {
  project: Project;
  scene: Scene;
  tool: Tool;
  layer?: string;
}): ReactNode {
  return (
    <div className="scene-dock">
      <LayerList scene={scene} active={layer} />
      {isTileTool(tool) && layer !== undefined ? (
        <TilePalette project={project} scene={scene} layer={layer} />
      ) : (
        <ObjectList project={project} tool={tool} />
      )}
    </div>
  );
});
