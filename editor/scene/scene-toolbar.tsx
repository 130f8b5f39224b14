// The tools above the scene view: select, the objects to place, and the tiles to paint.
import { Brush, Eraser, MousePointer2, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { lookUp, type Project, type Scene } from '../../compiler/project/project.ts';
import { PLAIN_TILES } from '../../runtime/collision/plain-tiles.ts';
import { Frame, useSheet } from '../assets/frame.tsx';
import { hasPlainTiles, placeholderSheet } from '../assets/sheets.ts';
import { restart } from '../preview/link.ts';
import { byName } from '../project/edit.ts';
import { show } from '../shell/views.ts';
import { figureOf } from './figures.ts';
import { startFor } from './scene-states.ts';
import { activeLayer, SELECT, setTool, type Tool, useTools } from './tools.ts';

const MAX_TILES_SHOWN = 2048;
const TILE_SHOWN = 16;

function ToolButton({
  tool,
  pressed,
  label,
  children,
}: {
  tool: Tool;
  pressed: boolean;
  label?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      type="button"
      className="tool"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={() => setTool(tool)}
    >
      {children}
    </button>
  );
}

export function SceneToolbar({ project, scene }: { project: Project; scene: Scene }): ReactNode {
  const { tool } = useTools();
  const objects = byName(project.graphs).filter(([, graph]) => graph.kind === 'object');
  return (
    <div className="toolbar" role="toolbar" aria-label="Scene tools">
      <ToolButton tool={SELECT} pressed={tool.kind === 'select'}>
        <MousePointer2 size={14} aria-hidden /> Select
      </ToolButton>
      <ToolButton tool={{ kind: 'paint', frame: 0 }} pressed={tool.kind === 'paint'}>
        <Brush size={14} aria-hidden /> Tiles
      </ToolButton>
      <ToolButton tool={{ kind: 'erase' }} pressed={tool.kind === 'erase'}>
        <Eraser size={14} aria-hidden /> Erase
      </ToolButton>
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
      <span className="hint">Place</span>
      {objects.map(([object, graph]) => {
        const [picture] = figureOf(project, graph).pieces.filter((piece) => piece.kind === 'picture');
        return (
          <ToolButton
            key={object}
            tool={{ kind: 'place', object }}
            pressed={tool.kind === 'place' && tool.object === object}
            label={`Place ${graph.name}`}
          >
            {picture && <Frame sheet={picture.sheet} frame={picture.frame} size={16} />} {graph.name}
          </ToolButton>
        );
      })}
    </div>
  );
}

/** The layer's tiles, laid out as they are in its image. */
export function TilePalette({ project, scene }: { project: Project; scene: Scene }): ReactNode {
  const { tool, layer } = useTools();
  const image = lookUp(scene.layers, activeLayer(scene, layer))?.tiles?.image;
  const own = useSheet(project, image);
  const isPlain = hasPlainTiles(project, image);
  const sheet = isPlain ? placeholderSheet() : own;
  if (tool.kind !== 'paint' || !sheet) return null;
  const names = isPlain
    ? PLAIN_TILES.map(({ name }) => `Paint ${name}`)
    : Array.from({ length: Math.min(MAX_TILES_SHOWN, sheet.frames) }, (_, frame) => `Tile ${frame}`);
  const size = sheet.frames > 64 ? TILE_SHOWN : 2 * TILE_SHOWN;
  return (
    <div
      className={isPlain ? 'palette plain' : 'palette'}
      role="toolbar"
      aria-label="Tiles"
      style={{ gridTemplateColumns: `repeat(${isPlain ? 1 : sheet.columns}, auto)` }}
    >
      {names.map((name, frame) => (
        <ToolButton key={name} tool={{ kind: 'paint', frame }} pressed={tool.frame === frame} label={name}>
          <Frame sheet={sheet} frame={frame} size={size} />
        </ToolButton>
      ))}
    </div>
  );
}
