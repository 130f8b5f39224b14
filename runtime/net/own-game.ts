// The second, unhashed world of a player in a room. It has their options and controls, and runs the scene that is their own.
import { type Connection, type Game, type InputRecord, NONE, type RoomInput, type SceneDescription } from '../index.ts';
import type { Profile } from '../saves/profile.ts';
import { type Edition, type Machine, partyOf } from './terms.ts';

/** Of the game's graph, only these are at work in it. */
const KEPT = ['ui/style', 'online/game'];

function withoutGameGraph(description: SceneDescription): SceneDescription {
  const { nodes, program, objects } = description;
  return {
    ...description,
    nodes: nodes.map((node) =>
      node.table === objects.length && !KEPT.includes(node.type) ? { ...node, type: '' } : node,
    ),
    // The first unit loads the scripts.
    program: program.with(1 + objects.length, 'return {};'),
    firstScene: NONE,
  };
}

export class OwnGame {
  readonly game: Game;
  private readonly machine: Machine;
  private readonly messages: RoomInput['messages'][number][] = [];
  private hasBegun = false;

  constructor(
    private readonly edition: Edition,
    profile: Profile,
  ) {
    this.machine = edition.make(profile, { description: withoutGameGraph(edition.description) });
    this.game = this.machine.game;
    partyOf(this.game).keepOwn();
    this.game.begin({});
  }

  /** Call with each confirmed tick's record. */
  overhear({ room }: InputRecord): void {
    if (this.edition.terms.ownScene) this.messages.push(...(room?.messages ?? []));
  }

  /** It reads the shared game's variables as they are now. */
  step(record: InputRecord, shared: Game, seats: number, connection: Connection): void {
    const { game, edition } = this;
    const [own, theirs] = [game.instances.game, shared.instances.game];
    for (const { key, lasts } of own.graph.variables)
      if (lasts !== 'option' && lasts !== 'saved') own.write(key, 0, theirs.read(key, 0));
    partyOf(game).connection = connection;
    // Only now, so that its On Start knows the room.
    const scene = this.hasBegun ? NONE : game.description.scenes.findIndex(({ id }) => id === edition.terms.ownScene);
    if (scene !== NONE) game.director.choose(scene, { fade: 0, fadeColour: 0 });
    const messages = this.hasBegun ? this.messages.splice(0) : [];
    this.hasBegun = true;
    this.machine.step({ ...record, room: { seats, pointers: [], messages } });
  }
}
