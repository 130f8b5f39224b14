// The scene view, in which objects are placed and tiles are painted.
import './scene.css';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { layersOf, type Project, type Scene } from '../../compiler/project/project.ts';
import { useDecoded } from '../assets/sheets.ts';
import { remembered } from '../shell/preferences.ts';
import { useRoom } from '../shell/room.ts';
import { useViews } from '../shell/views.ts';
import { cameraFrameOf, shiftsIn } from './camera-frame.ts';
import { firstLens, useLooking } from './lens.ts';
import { placedIn } from './placed.ts';
import { SceneCanvas } from './scene-canvas.tsx';
import { SceneDock } from './scene-dock.tsx';
import { onSceneKey } from './scene-keys.ts';
import { SceneFooter, SceneToolbar } from './scene-toolbar.tsx';
import type { Sight } from './sight.ts';
import { activeLayer, SELECT, setTool, useTools } from './tools.ts';

export function SceneView({ project, scene }: { project: Project; scene: Scene }): ReactNode {
  const [box, room] = useRoom<HTMLDivElement>();
  const looking = useLooking(({ scenes }) => scenes.get(scene.id));
  const { tool, layer: chosen } = useTools();
  const ids = useViews((views) => views.selected);
  const decoded = useDecoded();
  const middle = looking?.camera;
  const camera = useMemo(() => cameraFrameOf(project, scene, middle), [project, scene, middle]);
  const shifts = useMemo(() => shiftsIn(project, scene, camera), [project, scene, camera]);
  // oxlint-disable-next-line react/exhaustive-deps -- figures hold the pictures that have been decoded so far
  const placed = useMemo(() => placedIn(project, scene, shifts), [project, scene, shifts, decoded]);
  const selected = useMemo(() => {
    const wanted = new Set(ids);
    return placed.filter(({ id }) => wanted.has(id));
  }, [placed, ids]);
  useEffect(() => () => setTool(SELECT), []);

  const layer = activeLayer(scene, chosen);
  const sight: Sight = {
    project,
    scene,
    room,
    camera,
    shifts,
    placed,
    selected,
    tool,
    layer,
    lens: looking?.lens ?? firstLens(room, scene.size, camera),
    shift: shifts[layersOf(scene).findIndex(([id]) => id === layer)] ?? [0, 0],
  };
  return (
    <section className="panel" onKeyDown={(event) => onSceneKey(sight, event)}>
      <SceneToolbar sight={sight} />
      <Group className="panel-body" {...remembered('scene')}>
        <Panel id="picture" minSize={120}>
          <SceneCanvas sight={sight} box={box} />
        </Panel>
        <Separator aria-label="Resize the layers and the tiles" />
        <Panel id="dock" defaultSize={200} minSize={150} collapsible>
          <SceneDock {...{ project, scene, tool, layer }} />
        </Panel>
      </Group>
      <SceneFooter sight={sight} />
    </section>
  );
}
