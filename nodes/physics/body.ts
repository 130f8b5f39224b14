// The Body part: a box that moves by its instance's velocity and stops at solid tiles.
import {
  type Column,
  type Game,
  imageAt,
  type InstanceTable,
  NONE,
  sweep,
  type VectorColumns,
  wayOut,
} from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, flow, number, vector } from '../ports.ts';

function fitToSprite(table: InstanceTable, size: VectorColumns, row: number, game: Game): void {
  if (size.x.data[row] && size.y.data[row]) return;
  const sprite = game.components.sprites.find((candidate) => candidate.table === table);
  const image = imageAt(game.description, sprite ? sprite.image.data[row] : NONE);
  size.x.data[row] ||= image.frameWidth * Math.abs(sprite ? sprite.scale.x.data[row] : 1);
  size.y.data[row] ||= image.frameHeight * Math.abs(sprite ? sprite.scale.y.data[row] : 1);
}

/** Moves bodies where there is nothing to stop them. */
function drift(
  { position, velocity, started }: InstanceTable,
  { data: active }: Column,
  { data: gravity }: Column,
  delta: number,
): void {
  const x = position.x.data;
  const y = position.y.data;
  const vx = velocity.x.data;
  const vy = velocity.y.data;
  for (let row = 0; row < started; row++) {
    if (active[row] === 0) continue;
    const falling = vy[row] + gravity[row] * delta;
    vy[row] = falling;
    x[row] += vx[row] * delta;
    y[row] += falling * delta;
  }
}

/** `drift` for bodies that are all on and share one gravity. A loop for each axis keeps its arrays in registers. */
function driftAlike({ position, velocity, started }: InstanceTable, gravity: number, delta: number): void {
  const x = position.x.data;
  const vx = velocity.x.data;
  for (let row = 0; row < started; row++) x[row] += vx[row] * delta;
  const y = position.y.data;
  const vy = velocity.y.data;
  const fall = gravity * delta;
  for (let row = 0; row < started; row++) {
    const falling = vy[row] + fall;
    vy[row] = falling;
    y[row] += falling * delta;
  }
}

export const body = defineNode({
  id: 'physics/body',
  kind: 'part',
  title: 'Body',
  summary: 'Gives the instance a box that moves by its velocity, stops at solid tiles and can be touched.',
  keywords: ['collision', 'hitbox', 'physics', 'gravity', 'collider', 'solid'],
  graphs: ['object'],
  single: true,
  inputs: {
    size: vector(0, 0, { unit: 'px', summary: 'A width or height of 0 takes that of the Sprite.' }),
    gravity: number(0, { unit: 'px/s²', summary: 'A Platformer brings its own.' }),
    offset: vector(0, 0, { unit: 'px', advanced: true }),
    stopsAtTiles: boolean(true, { advanced: true }),
  },
  outputs: {
    hitWall: flow({ summary: 'Fires when a solid tile stops it sideways.' }),
    onFloor: boolean(),
  },
  install({ table, active, inputs, outputs }, game) {
    game.components.bodies.set(table, { ...inputs, table, active, onFloor: outputs.onFloor });
  },
  start: ({ table, inputs }, row, game) => fitToSprite(table, inputs.size, row, game),
  loops: {
    move({ table, active, uniform, inputs, outputs }, game) {
      const { scenes, delta } = game;
      if (!uniform.includes('size'))
        for (let row = 0; row < table.started; row++) fitToSprite(table, inputs.size, row, game);
      const tiles = scenes.solidTiles;
      if (tiles.length === 0) {
        const alike = uniform.includes('enabled') && uniform.includes('gravity') && active.data[0] !== 0;
        return alike ? driftAlike(table, inputs.gravity.data[0], delta) : drift(table, active, inputs.gravity, delta);
      }
      const x = table.position.x.data;
      const y = table.position.y.data;
      const vx = table.velocity.x.data;
      const vy = table.velocity.y.data;
      for (let row = 0, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        vy[row] += inputs.gravity.data[row] * delta;
        const wantedX = vx[row] * delta;
        const wantedY = vy[row] * delta;
        const stops = inputs.stopsAtTiles.data[row] !== 0;
        const halfWidth = Math.abs(inputs.size.x.data[row]) / 2;
        const halfHeight = Math.abs(inputs.size.y.data[row]) / 2;
        const offsetX = inputs.offset.x.data[row];
        const offsetY = inputs.offset.y.data[row];
        const shift =
          stops && (wantedX || wantedY) && wayOut(tiles, x[row] + offsetX, y[row] + offsetY, halfWidth, halfHeight);
        if (shift) {
          x[row] += shift.x;
          y[row] += shift.y;
        }
        const centreX = x[row] + offsetX;
        const centreY = y[row] + offsetY;
        const movedX =
          stops && wantedX ? sweep(tiles, false, centreX, halfWidth, centreY, halfHeight, wantedX) : wantedX;
        const movedY =
          stops && wantedY ? sweep(tiles, true, centreY, halfHeight, centreX + movedX, halfWidth, wantedY) : wantedY;
        x[row] += movedX;
        y[row] += movedY;
        if (Math.abs(movedX) < Math.abs(wantedX)) {
          vx[row] = 0;
          outputs.hitWall.raise(row);
        }
        const stopped = Math.abs(movedY) < Math.abs(wantedY);
        if (stopped) vy[row] = 0;
        outputs.onFloor.data[row] = stopped && wantedY > 0 ? 1 : 0;
      }
    },
  },
});
