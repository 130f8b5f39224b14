// The tools above the scene view, and the settings of the view below it.
import {
  Brush,
  Eraser,
  Grid3x3,
  type LucideIcon,
  Maximize,
  MousePointer2,
  PaintBucket,
  Pentagon,
  Pipette,
  Play,
  Shapes,
  Spline,
  Square,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { restart } from '../preview/link.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { prefer, usePreferences } from '../shell/preferences.ts';
import { show } from '../shell/views.ts';
import { handlesIn } from './instance-tools.ts';
import { fitInView, TOOL_KEYS, zoomBy } from './scene-keys.ts';
import { startFor } from './scene-states.ts';
import type { Sight } from './sight.ts';
import { setTool, type Tool } from './tools.ts';

/** Those with `isNamed` show their names. */
const BUTTONS: readonly [key: string, name: string, icon: LucideIcon, isNamed?: boolean][] = [
  ['v', 'Select', MousePointer2, true],
  ['b', 'Tiles', Brush, true],
  ['r', 'Rectangle', Square],
  ['g', 'Fill', PaintBucket],
  ['e', 'Erase', Eraser],
  ['i', 'Pick tiles', Pipette],
  ['s', 'Shape', Pentagon, true],
  ['p', 'Path', Spline, true],
];

const HANDLE_HINT = 'Drag a dot to move a point, and a small one to add one. Shift-click removes one.';
const HINTS: Readonly<Record<Tool['kind'], string>> = {
  select: 'Drag to select or move. Ctrl-drag copies. The right button or Space pans, and the wheel zooms.',
  place: 'Click to place. Alt turns snapping off, and Esc goes back to Select.',
  brush: 'Drag to paint. Shift erases, and Alt picks. Drag over the tiles at the right for a stamp.',
  rectangle: 'Drag out a rectangle of tiles. Shift erases it.',
  fill: 'Click to fill all that is joined and alike. Shift erases it.',
  erase: 'Drag to erase tiles from the chosen layer.',
  pick: 'Click a tile to paint with it, or drag over several for a stamp.',
  shape: 'Drag out a solid box, or click the corners of a shape and then the first again.',
  path: 'Click each point of the way, and the last one twice.',
  link: 'Click the instance to point at. Esc ends it.',
};

export function SceneToolbar({ sight: { project, scene, tool, selected } }: { sight: Sight }): ReactNode {
  return (
    <div className="toolbar" role="toolbar" aria-label="Scene tools">
      {BUTTONS.map(([key, name, Icon, isNamed]) => {
        const isIdle = key === 'p' && selected.length !== 1;
        return (
          <button
            key={key}
            type="button"
            className="tool"
            aria-label={name}
            title={isIdle ? 'Select one instance to draw its path' : `${name} (${key.toUpperCase()})`}
            aria-pressed={tool.kind === TOOL_KEYS[key].kind}
            disabled={isIdle}
            onClick={() => setTool(TOOL_KEYS[key])}
          >
            <Icon size={14} aria-hidden /> {isNamed && name}
          </button>
        );
      })}
      <span className="grow" />
      <button
        type="button"
        title="For text on the screen, and rules of this scene alone"
        onClick={() => show({ kind: 'graph', id: scene.id })}
      >
        Scene graph
      </button>
      <button type="button" onClick={() => restart(startFor(project, scene.id))}>
        <Play size={14} aria-hidden /> Play scene
      </button>
    </div>
  );
}

export function SceneFooter({ sight }: { sight: Sight }): ReactNode {
  const { sceneSnap, sceneGrid, sceneSolids } = usePreferences();
  const hint = handlesIn(sight).length > 0 ? HANDLE_HINT : HINTS[sight.tool.kind];
  const percent = sight.lens.zoom * 100;
  return (
    <div className="toolbar scene-footer">
      <span className="hint grow" title={hint}>
        {hint}
      </span>
      <Select
        label="Snap"
        value={sceneSnap}
        options={[
          ['half', 'Snap to ½ tile'],
          ['tile', 'Snap to tiles'],
          ['pixel', 'Snap to pixels'],
        ]}
        onChange={(next) => prefer({ sceneSnap: next })}
      />
      <IconButton
        icon={Grid3x3}
        label="Show the grid"
        pressed={sceneGrid}
        onClick={() => prefer({ sceneGrid: !sceneGrid })}
      />
      <IconButton
        icon={Shapes}
        label="Show what is solid"
        pressed={sceneSolids}
        onClick={() => prefer({ sceneSolids: !sceneSolids })}
      />
      <IconButton icon={Maximize} label="Fit in view (F)" onClick={() => fitInView(sight)} />
      <button type="button" className="quiet" title="Zoom to 100%" onClick={() => zoomBy(sight, 1 / sight.lens.zoom)}>
        {percent.toFixed(percent < 10 ? 1 : 0)}%
      </button>
    </div>
  );
}
