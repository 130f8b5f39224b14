// Where a part is in this frame, for the displays that place things by themselves.
import type { Component } from '../../components.ts';
import type { Game } from '../../host.ts';
import { type InstanceTable, mirrorOf, RADIANS_PER_DEGREE, type VectorColumns } from '../../index.ts';
import type { Painter } from '../video/painter.ts';

interface Pose {
  x: number;
  y: number;
  /** Its instance's, in radians. */
  turn: number;
  /** -1 while its instance's Sprite is mirrored. */
  mirror: number;
}

const pose: Pose = { x: 0.5, y: 0.5, turn: 0.5, mirror: 1 };

/** It lasts until the next call. */
export function poseOf(
  { components }: Game,
  { placing }: Painter,
  { table, offset }: Component & { offset: VectorColumns },
  row: number,
): Pose {
  const sprite = components.spritesOf(table).at(0);
  pose.mirror = sprite ? mirrorOf(sprite, row) : 1;
  placing.locate(table, row);
  placing.swing(table, offset, row, pose.mirror);
  pose.x = placing.x + placing.offsetX;
  pose.y = placing.y + placing.offsetY;
  pose.turn = placing.turn;
  return pose;
}

/** In radians: where a direction in degrees points, once it has been mirrored and turned with its instance. */
export function headingOf({ turn, mirror }: Pick<Pose, 'turn' | 'mirror'>, direction: number): number {
  return turn + (mirror < 0 ? 180 - direction : direction) * RADIANS_PER_DEGREE;
}

/** What the game's graph shows in a scene, it shows in the level. */
export function layerOf({ scenes }: Game, { kind, layer }: InstanceTable, row: number): number {
  return kind === 'game' ? scenes.playLayerOf(scenes.level) : layer.data[row];
}

/** Seconds of game time and of UI time, at this frame's place between two ticks. */
export function timesOf({ clock, description }: Game, between: number): [game: number, ui: number] {
  const behind = (1 - between) / description.tickRate;
  return [clock.gameTime - behind * clock.rate, clock.uiTime - behind];
}
