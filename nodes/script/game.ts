// The `game` that scripts call. Where a node does the same, this calls that node's own code.
import {
  ANY_PLAYER,
  clamp,
  EFFECTS_BUS,
  type Game,
  type Handle,
  type Library,
  MAX_PITCH,
  MIN_PITCH,
  NONE,
  type Plain,
} from '../../runtime/index.ts';
import type { NodeDefinition } from '../define-node.ts';
import type { Action, GameApi, Hit, Point } from './game-api.ts';
import { type FieldLink, readField, writeField } from './links.ts';
import { type Call, type Caller, NodeCalls } from './node-calls.ts';
import { finite, point, show, typed } from './values.ts';

/** The functions that change the game, by how their names begin. */
const CHANGES = /^(set|spawn|destroy|add|remove|hurt|heal|send|broadcast|play|shake|goTo)/;
const VOICES = 8;

export function readAction(game: Game, library: Library, caller: Caller, action: number): Action {
  caller.allow(false);
  const [table, row] = [game.instances.runningTable(caller.self), game.instances.runningRow(caller.self)];
  const player = table.kind === 'object' ? game.input.playerOf(table.player.data[row]) : ANY_PLAYER;
  const outputs = { direction: { x: 0, y: 0 } };
  ((library.get('input/action') as NodeDefinition).sense as Call)(action, player, game, outputs);
  return outputs as Action;
}

function instanceApi({
  instances,
}: Game): Pick<GameApi, 'position' | 'velocity' | 'angle' | `set${'Position' | 'Velocity' | 'Angle'}`> {
  const read = (field: 'position' | 'velocity', instance: Handle): Point => {
    const row = instances.rowOf(instance);
    const columns = row === NONE ? undefined : instances.runningTable(instance)[field];
    return { x: columns?.x.data[row] ?? 0, y: columns?.y.data[row] ?? 0 };
  };
  const write = (field: 'position' | 'velocity', instance: Handle, to: Point): void => {
    const [{ x, y }, row] = [point(to), instances.rowOf(instance)];
    if (row === NONE) return;
    const table = instances.runningTable(instance);
    table.loosen(row);
    table[field].x.data[row] = x;
    table[field].y.data[row] = y;
  };
  return {
    position: (instance) => read('position', instance),
    velocity: (instance) => read('velocity', instance),
    angle: (instance) =>
      instances.rowOf(instance) === NONE ? 0 : instances.runningTable(instance).angle.data[instances.rowOf(instance)],
    setPosition: (instance, to) => write('position', instance, to),
    setVelocity: (instance, to) => write('velocity', instance, to),
    setAngle(instance, degrees) {
      const [angle, row] = [finite(degrees, 'the angle'), instances.rowOf(instance)];
      if (row === NONE) return;
      instances.runningTable(instance).loosen(row);
      instances.runningTable(instance).angle.data[row] = angle;
    },
  };
}

export function gameFor(game: Game, library: Library, caller: Caller): GameApi {
  const { instances, description, groups, messages } = game;
  const nodes = new NodeCalls(game, library, caller);
  const group = (value: unknown): number => nodes.among(description.groups, value, 'objects or tags');
  const state = (value: unknown): number => {
    if (!description.states.some(({ node }) => node === value)) throw new Error(`${show(value)} is not one of states.`);
    return value as number;
  };
  const tag = (instance: Handle, which: unknown, has: boolean): void => {
    if (group(which) < description.objects.length) throw new Error('an object is not a tag. Take one from tags.');
    groups.tag(group(which), instance, has);
  };
  const letter = (message: unknown, data: unknown): Parameters<typeof messages.sendTo>[1] => {
    const { index, type } = (message ?? {}) as { index?: number; type: string };
    if (index === undefined) throw new Error(`${show(message)} is not one of messages.`);
    return { node: caller.node, message: index, sender: caller.self, data: typed(game, type, data) as Plain };
  };

  const api: GameApi = {
    ...instanceApi(game),
    exists: (instance) => instances.rowOf(instance) !== NONE,
    is: (instance, which) => groups.has(group(which), instance),
    get: (instance, field) => readField(game, field as unknown as FieldLink, instance) as never,
    set: (instance, field, value) => writeField(game, field as unknown as FieldLink, instance, value),
    all: (object) => nodes.compute('instance/all', 'instances', { object }),
    count: (object) => nodes.compute('instance/count', 'count', { object }),
    find: (object, { near, radius, sort, without, atMost } = {}) =>
      nodes.compute('instance/find', 'instances', { object, near, radius, sort, without, atMost }),
    nearest: (which, near) => nodes.compute('ai/nearest', 'instance', { tag: which, near }),
    instanceAt: (at, object) => nodes.compute('instance/at', 'instance', { object, point: at }),
    castRay(from, angle, length, alsoHits) {
      const { exit, outputs } = nodes.act('physics/cast-ray', { from, angle, length, alsoHits });
      return exit === 'hit' ? (outputs as unknown as Hit) : null;
    },
    lineOfSight: (from, to) => nodes.compute('physics/line-of-sight', 'clear', { from, to }),
    solidAt: (at, radius) => nodes.compute('physics/solid-at', 'solid', { point: at, radius }),
    tileAt: (at, layer) => nodes.compute('tile/at', 'frame', { at, layer }),
    tileHasTag: (at, which, layer) => nodes.compute('tile/at', 'hasTag', { at, tag: which, layer }),
    setTile: (at, frame, layer) => void nodes.act('tile/set', { at, frame, layer }),
    spawn(which, at, { velocity, angle, layer } = {}) {
      const object = nodes.among(description.objects, which, 'objects');
      return nodes.act('instance/spawn', { object, at, velocity, angle, layer }).outputs.instance as Handle;
    },
    destroy: (instance) => instances.destroy(instance),
    addTag: (instance, which) => tag(instance, which, true),
    removeTag: (instance, which) => tag(instance, which, false),
    hurt: (target, amount) => nodes.act('play/hurt', { target: Number(target), amount }).exit === 'then',
    heal: (target, amount) => void nodes.act('play/heal', { target: Number(target), amount }),
    send: (to, message, data) => messages.sendTo(to, letter(message, data)),
    broadcast: (message, data, to) => messages.broadcast(nodes.group(to), letter(message, data)),
    play(sound, { volume = 1, pitch = 1, pan = 0 } = {}) {
      if (sound !== NONE && description.assets[sound]?.kind !== 'sound')
        throw new Error(`${show(sound)} is not one of sounds.`);
      const how = {
        volume: clamp(finite(volume, 'the volume'), 0, 2),
        pitch: clamp(finite(pitch, 'the pitch'), MIN_PITCH, MAX_PITCH),
        pan: clamp(finite(pan, 'the pan'), -1, 1),
      };
      const everywhere = { bus: EFFECTS_BUS, voices: VOICES, range: 0, x: 0, y: 0 };
      game.outbox.send({ kind: 'play', node: caller.node, owner: caller.self, sound, ...how, ...everywhere });
    },
    shake: (strength, seconds) => void nodes.act('feel/shake', { strength, seconds }),
    inState: (which, instance = caller.self) => game.states.isIn(state(which), instance),
    goToState: (which, target) => void nodes.act('state/go-to', { state: state(which), target }),
    goToScene: (scene) =>
      void nodes.act('state/go-to-scene', { scene: nodes.among(description.scenes, scene, 'scenes') }),
  };
  const guarded = Object.entries(api).map(([name, run]: [string, Call]) => {
    const changes = CHANGES.test(name);
    return [
      name,
      (a: unknown, b: unknown, c: unknown, d: unknown) => {
        caller.allow(changes);
        return run(a, b, c, d);
      },
    ];
  });
  return Object.freeze(Object.fromEntries(guarded)) as GameApi;
}
