// The On Tile Touch event. All the tiles that count are one surface, so their joints fire nothing.
import {
  type BodyComponent,
  FLUSH,
  type Game,
  gapBetween,
  Hull,
  hullOf,
  Impact,
  isOnSide,
  Meeting,
  marginOf,
  movesWithCamera,
  NOBODY,
  NONE,
  OPEN,
  SHAPED,
  Span,
  SQUARE,
  sweep,
  type TileMap,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed, group, IMPACT, SIDE_FILTER } from '../engine-ports.ts';
import { flow } from '../ports.ts';
import { hasTag } from './tags.ts';

const ON_TILE_TOUCH = {
  inputs: {
    tag: fixed(
      group({ none: 'any solid', summary: "A tile's tags are set on its frame of the image. It need not be solid." }),
    ),
    side: { ...SIDE_FILTER, advanced: true },
  },
  outputs: {
    began: flow(),
    touching: flow({ advanced: true, summary: 'Fires every tick while it touches any.' }),
    ended: flow({ advanced: true }),
    ...IMPACT,
    at: { ...IMPACT.at, advanced: false, summary: 'The middle of the tile.' },
  },
  /** The rest tell of a tile that stopped it in this tick. */
  state: { touches: false, struck: false, normalX: 0, normalY: 0, speed: 0, x: 0, y: 0 },
};

type OnTileTouch = PartOf<typeof ON_TILE_TOUCH>;

const hull = new Hull();
const tile = new Hull();
const meeting = new Meeting();
const span = new Span();
const impact = new Impact();

function counts({ config }: OnTileTouch, map: TileMap, cell: number, game: Game): boolean {
  return config.tag === NONE
    ? map.kinds[cell] === SQUARE || map.kinds[cell] === SHAPED || map.isOneWay(cell)
    : hasTag(game, map, cell, config.tag);
}

function locate({ columns, grid }: TileMap, cell: number): void {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  impact.x = grid.leftOf(column, row) + grid.width / 2;
  impact.y = grid.topOf(column, row) + grid.height / 2;
}

/** Sets `impact` by a tile of this map that the Body touches or has passed. Returns 2 and 1 for those, or 0 for none. */
function feel(part: OnTileTouch, body: BodyComponent, row: number, map: TileMap, game: Game): number {
  const x = part.table.motion?.step.x.data[row] ?? 0;
  const y = part.table.motion?.step.y.data[row] ?? 0;
  const margin = Math.max(FLUSH, marginOf(body, row));
  const { left, top, right, bottom } = map.near(
    hull.left - Math.max(0, x) - margin,
    hull.top - Math.max(0, y) - margin,
    hull.right + Math.max(0, -x) + margin,
    hull.bottom + Math.max(0, -y) + margin,
    span,
  );
  let found = 0;
  let deepest = Infinity;
  for (let down = top; down <= bottom; down++) {
    for (let cell = down * map.columns + left; cell <= down * map.columns + right; cell++) {
      if (!counts(part, map, cell, game)) continue;
      const isFirm = map.kinds[cell] !== OPEN;
      for (let piece = 0; piece < map.piecesIn(cell); piece++) {
        map.hullIn(cell, piece, tile);
        const passes = sweep(hull.shift(-x, -y), x, y, tile, meeting);
        const [entryX, entryY] = [meeting.normalX, meeting.normalY];
        const gap = gapBetween(hull.shift(x, y), tile, meeting);
        const kind = gap < (isFirm ? margin : 0) ? 2 : Number(passes && !isFirm);
        const [normalX, normalY] = passes && !isFirm ? [entryX, entryY] : [meeting.normalX, meeting.normalY];
        const isOneWayAside = map.kinds[cell] > SHAPED && part.config.tag === NONE && !(normalY < 0 && gap > -margin);
        // Of the tiles that it lies along, the one under its middle is named.
        const distance = Math.abs(tile.x - hull.x) + Math.abs(tile.y - hull.y);
        if (kind === 0 || kind < found || (kind === found && distance >= deepest) || isOneWayAside) continue;
        const keepsOn = !isFirm && kind === 2 && part.state.touches.data[row] !== 0;
        if (!keepsOn && !isOnSide(part.config.side, normalX, normalY)) continue;
        found = kind;
        deepest = distance;
        impact.set(normalX, normalY, game.delta > 0 ? Math.max(0, -(x * normalX + y * normalY)) / game.delta : 0, 0, 0);
        locate(map, cell);
      }
    }
  }
  return found;
}

export const onTileTouch = defineNode({
  id: 'tile/on-touch',
  kind: 'event',
  title: 'On Tile Touch',
  summary: "Fires when this instance's Body meets solid tiles, or tiles with a tag such as spikes or water.",
  keywords: ['collision', 'ground', 'wall', 'spikes', 'lava', 'water', 'hazard', 'tilemap', 'floor'],
  subtitle: 'tag',
  graphs: ['object'],
  needs: ['physics/body'],
  ...ON_TILE_TOUCH,
  install(part, game) {
    const { table, config, state } = part;
    table.trackMotion();
    game.components.tileWatchers.push({
      table,
      struck(row, map, cell, { normalX, normalY, amount }) {
        if (state.struck.data[row] !== 0 || !counts(part, map, cell, game) || !isOnSide(config.side, normalX, normalY))
          return;
        locate(map, cell);
        state.struck.data[row] = 1;
        state.normalX.data[row] = normalX;
        state.normalY.data[row] = normalY;
        state.speed.data[row] = amount;
        state.x.data[row] = impact.x;
        state.y.data[row] = impact.y;
      },
    });
  },
  loops: {
    meet(part, game) {
      const { table, outputs, state } = part;
      const { description, scenes, tiles } = game;
      const [body] = game.components.bodiesOf(table);
      for (let row = table.first, rows = table.started; row < rows; row++) {
        let found = 0;
        hullOf(description, body, row, hull);
        impact.set(0, 0, 0, hull.x, hull.y);
        for (const layer of description.scenes[scenes.sceneOf(table.layer.data[row])]?.layers ?? []) {
          const map = tiles.maps[layer];
          const isNear = map && (map.painted.solid || movesWithCamera(description.layers[layer]));
          if (isNear && found < 2 && body.active.data[row] !== 0)
            found = Math.max(found, feel(part, body, row, map, game));
        }
        const was = state.touches.data[row] !== 0;
        const struck = state.struck.data[row] !== 0;
        if (struck && (!was || found === 0))
          impact.set(
            state.normalX.data[row],
            state.normalY.data[row],
            state.speed.data[row],
            state.x.data[row],
            state.y.data[row],
          );
        if ((found > 0 || struck) && !was) outputs.began.report(row, NOBODY, impact);
        if (found > 0 || struck) outputs.touching.report(row, NOBODY, impact);
        if (found < 2 && (was || found > 0 || struck)) outputs.ended.report(row, NOBODY, impact);
        state.touches.data[row] = Number(found === 2);
        state.struck.data[row] = 0;
      }
    },
  },
});
