// Which of the scene view's tools is in hand, the layer that it works on, and what it snaps to.
import { create } from 'zustand';
import { layersOf, type Scene } from '../../compiler/project/project.ts';
import { pairOf } from '../../compiler/project/schema-terms.ts';
import type { Point } from '../graph/geometry.ts';
import { usePreferences } from '../shell/preferences.ts';
import { select } from '../shell/views.ts';
import { tilesOf } from './layer-edits.ts';

const TILE_TOOLS = ['brush', 'rectangle', 'fill', 'erase', 'pick'] as const;
export type TileTool = (typeof TILE_TOOLS)[number];

export type Tool =
  | { readonly kind: 'select' | TileTool }
  | { readonly kind: 'place'; readonly object: string }
  /** Each click adds a point, to a solid shape or to the selected instance's path. */
  | { readonly kind: 'shape' | 'path'; readonly points: readonly Point[] }
  /** The next click picks the instance that a setting of another one points at, or adds to a list of them. */
  | { readonly kind: 'link'; readonly instance: string; readonly key: string; readonly isList: boolean };

export const SELECT: Tool = { kind: 'select' };
export const useTools = create<{ tool: Tool; layer?: string }>(() => ({ tool: SELECT }));

export function isTileTool(tool: Tool): tool is { kind: TileTool } {
  return TILE_TOOLS.some((kind) => kind === tool.kind);
}

export function setTool(tool: Tool): void {
  useTools.setState({ tool });
  // The inspector then shows the layer that is painted.
  if (isTileTool(tool)) select([]);
}

/** The layer that is worked on: the one chosen, or else the frontmost that is open to the tool in hand, with solid tiles first. */
export function activeLayer(scene: Scene, chosen = useTools.getState().layer): string | undefined {
  const layers = layersOf(scene);
  const open = layers.filter(([, { hidden, locked, parallax }]) => !hidden && !locked && parallax === 1);
  return (layers.find(([id]) => id === chosen) ??
    open.findLast(([, { tiles }]) => tiles?.solid) ??
    open.findLast(([, { tiles }]) => tiles && isTileTool(useTools.getState().tool)) ??
    open.at(-1) ??
    layers.at(-1))?.[0];
}

/** That of the layer that is worked on. */
export function tileSizeOf(scene: Scene): number {
  return Math.min(...pairOf(tilesOf(scene, activeLayer(scene)).size));
}

/** With `free`, a pixel. */
export function snapSizeOf(scene: Scene, free = false): number {
  const { sceneSnap } = usePreferences.getState();
  return free || sceneSnap === 'pixel' ? 1 : tileSizeOf(scene) / (sceneSnap === 'tile' ? 1 : 2);
}
