// What each player of a room sees of its game: their own view of the level, and the settings that depend on who looks.
import {
  type Aiming,
  type Column,
  type Connection,
  type DataColumn,
  type Eyes,
  type Game,
  type InstanceTable,
  type Party,
  Region,
  Table,
} from '../../runtime/index.ts';

const LANES = ['x', 'y', 'zoom', 'isPlaced'] as const;

export class Sights {
  readonly eyes: Eyes;
  /** The columns that `localSettings` writes. */
  private readonly local: readonly (readonly [InstanceTable, Column | DataColumn])[];
  private readonly hasLocalCamera: boolean;
  private readonly seen = new Region();

  constructor(
    private readonly game: Game,
    private readonly party: Party,
    holder: Column,
  ) {
    const { world, description, instances } = game;
    const eyes = world.addTable('eyes', new Table(description.seats + 1));
    const [x, y, zoom, isPlaced] = LANES.map((key) => eyes.column(key));
    this.eyes = { x, y, zoom, isPlaced, holder };
    const parts = description.nodes.filter(({ local }) => local);
    this.hasLocalCamera = parts.some(({ type }) => type === 'look/camera');
    this.local = parts.flatMap(({ id, table: index }) => {
      const table = instances.tables[index];
      const keys = [...table.fields.keys()].filter((key) => key.startsWith(`${id}.inputs.`));
      return [...keys, `${id}.part.active`].flatMap((key) => table.lanes(key).map((lane) => [table, lane] as const));
    });
  }

  /** Every device aims every player's view, since a pointer's place in the level depends on it. */
  aim(players: readonly number[], aiming: Aiming): void {
    const { eyes, game, party } = this;
    const { width, height } = game.description;
    const isNewLevel = game.scenes.camera.isPlaced.data[0] === 0;
    const seen = this.seen.set(Infinity, Infinity, -Infinity, -Infinity);
    for (let player = 1; player <= game.description.seats; player++) {
      const isThere = players.includes(player);
      if (isNewLevel || !isThere) eyes.isPlaced.data[player] = 0;
      if (!isThere) continue;
      if (this.hasLocalCamera) this.as({ ...party.connection, player }, () => aiming(player, eyes, player));
      else aiming(player, eyes, player);
      if (eyes.isPlaced.data[player] === 0) continue;
      const [x, y, twice] = [eyes.x.data[player], eyes.y.data[player], 2 * eyes.zoom.data[player]];
      seen.takeIn(x, y, width / twice, height / twice);
    }
    if (seen.left < seen.right) game.scenes.takeIn(seen);
  }

  show(connection: Connection, work: () => void): void {
    const [{ eyes }, { camera }, { player }] = [this, this.game.scenes, connection];
    const common = LANES.map((lane) => camera[lane].data[0]);
    if (eyes.isPlaced.data[player]) for (const lane of LANES) camera[lane].data[0] = eyes[lane].data[player];
    try {
      this.as(connection, work);
    } finally {
      LANES.forEach((lane, n) => (camera[lane].data[0] = common[n]));
    }
  }

  private as(connection: Connection, work: () => unknown): void {
    const { party, local } = this;
    const { budget, program } = this.game;
    const [neutral, kept] = [party.connection, local.map(([{ count }, { data }]) => data.slice(0, count))];
    party.connection = connection;
    try {
      budget.drawing = true;
      program.localSettings();
      budget.drawing = false;
      work();
    } finally {
      party.connection = neutral;
      local.forEach(([, { data }], n) => {
        for (let row = 0; row < kept[n].length; row++) data[row] = kept[n][row] as number;
      });
    }
  }
}
