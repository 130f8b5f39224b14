// The Body part: a box that moves by its instance's velocity and stops at solid tiles.
import { Box, type Column, type InstanceTable, measureBody, sweep, wayOut } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed } from '../engine-ports.ts';
import { boolean, flow, number, text, vector } from '../ports.ts';

const box = new Box();

/** Moves bodies where there is nothing to stop them. */
function drift(
  { position, velocity, first, started }: InstanceTable,
  { data: active }: Column,
  { data: gravity }: Column,
  delta: number,
): void {
  const x = position.x.data;
  const y = position.y.data;
  const vx = velocity.x.data;
  const vy = velocity.y.data;
  for (let row = first; row < started; row++) {
    if (active[row] === 0) continue;
    const falling = vy[row] + gravity[row] * delta;
    vy[row] = falling;
    x[row] += vx[row] * delta;
    y[row] += falling * delta;
  }
}

/** `drift` for bodies that are all on and share one gravity. A loop for each axis keeps its arrays in registers. */
function driftAlike({ position, velocity, first, started }: InstanceTable, gravity: number, delta: number): void {
  const x = position.x.data;
  const vx = velocity.x.data;
  for (let row = first; row < started; row++) x[row] += vx[row] * delta;
  const y = position.y.data;
  const vy = velocity.y.data;
  const fall = gravity * delta;
  for (let row = first; row < started; row++) {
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
  namedApart: true,
  inputs: {
    size: vector(0, 0, { unit: 'px', summary: "A width or height of 0 takes that of the Sprite's hit box." }),
    gravity: number(0, { unit: 'px/s²', summary: 'A Platformer brings its own.' }),
    offset: vector(0, 0, { unit: 'px', advanced: true }),
    stopsAtTiles: boolean(true, { advanced: true }),
    name: fixed(
      text('', {
        advanced: true,
        summary: 'Of several Bodies, the one with no name moves. The others are only touched.',
      }),
    ),
  },
  outputs: {
    hitWall: flow({ summary: 'Fires when a solid tile stops it sideways.' }),
    onFloor: boolean(),
  },
  install({ table, active, config, inputs, outputs }, game) {
    game.components.bodies.push({ ...inputs, ...config, table, active, onFloor: outputs.onFloor, moves: true });
  },
  loops: {
    move({ table, active, uniform, inputs, outputs }, { scenes, components, description, delta }) {
      const [own] = components.bodiesOf(table);
      if (own.onFloor !== outputs.onFloor) return;
      if (!scenes.hasSolidTiles) {
        const alike = uniform.includes('enabled') && uniform.includes('gravity') && active.data[0] !== 0;
        return alike ? driftAlike(table, inputs.gravity.data[0], delta) : drift(table, active, inputs.gravity, delta);
      }
      const x = table.position.x.data;
      const y = table.position.y.data;
      const vx = table.velocity.x.data;
      const vy = table.velocity.y.data;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        vy[row] += inputs.gravity.data[row] * delta;
        const wantedX = vx[row] * delta;
        const wantedY = vy[row] * delta;
        const stops = inputs.stopsAtTiles.data[row] !== 0;
        const tiles = scenes.solidTilesOn(table.layer.data[row]);
        measureBody(description, own, row, box);
        const { halfWidth, halfHeight } = box;
        const shift = stops && (wantedX || wantedY) ? wayOut(tiles, box.x, box.y, halfWidth, halfHeight) : undefined;
        if (shift) {
          x[row] += shift.x;
          y[row] += shift.y;
        }
        const centreX = box.x + (shift?.x ?? 0);
        const centreY = box.y + (shift?.y ?? 0);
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
