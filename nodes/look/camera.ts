// The Camera part: keeps its instance in view.
import { clamp, exp } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, number, vector } from '../ports.ts';

const MIN_ZOOM = 0.1;
const MAX_ZOOM = 20;

/** Keeps a view inside the scene along one axis, or centres a scene that is smaller than the view. */
function inside(centre: number, view: number, scene: number): number {
  return view >= scene ? scene / 2 : clamp(centre, view / 2, scene - view / 2);
}

export const camera = defineNode({
  id: 'look/camera',
  kind: 'part',
  title: 'Camera',
  summary: 'Makes the view follow this instance.',
  keywords: ['follow', 'scroll', 'view', 'zoom'],
  graphs: ['object'],
  single: true,
  inputs: {
    zoom: number(1, { min: MIN_ZOOM, max: MAX_ZOOM }),
    lag: number(0.15, { unit: 's', min: 0, summary: 'How long the view takes to catch up. 0 follows exactly.' }),
    offset: vector(0, 0, { unit: 'px', advanced: true }),
    stayInScene: boolean(true, { advanced: true }),
  },
  state: { following: false },
  loops: {
    looks({ table, active, inputs, state }, { scenes, description, delta }) {
      let row = table.first;
      for (; row < table.started; row++)
        if (active.data[row] !== 0 && table.id.data[row] > 0 && scenes.isInLevel(table, row)) break;
      if (row === table.started) return;

      const zoom = clamp(inputs.zoom.data[row], MIN_ZOOM, MAX_ZOOM) || 1;
      let x = table.position.x.data[row] + inputs.offset.x.data[row];
      let y = table.position.y.data[row] + inputs.offset.y.data[row];
      if (!Number.isFinite(x + y)) return;
      if (inputs.stayInScene.data[row] !== 0 && scenes.current) {
        x = inside(x, description.width / zoom, scenes.current.width);
        y = inside(y, description.height / zoom, scenes.current.height);
      }
      const lag = inputs.lag.data[row];
      const left = state.following.data[row] !== 0 && lag > 0 ? exp(-delta / lag) : 0;
      scenes.camera.x.data[0] = x + (scenes.camera.x.data[0] - x) * left;
      scenes.camera.y.data[0] = y + (scenes.camera.y.data[0] - y) * left;
      scenes.camera.zoom.data[0] = zoom;
      state.following.data[row] = 1;
    },
  },
});
