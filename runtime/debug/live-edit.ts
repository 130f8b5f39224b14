// Carries a running game into the next build. Only what the designer changed is overwritten.
import type { FieldDescription, NodeDescription } from '../description.ts';
import { migrate, saveWorld } from '../host.ts';
import { CHANGE, type Game, type Handle, type InstanceTable, NONE, type Plain, samePlain } from '../index.ts';
import { refOf } from '../meter/costs.ts';
import type { Alert } from '../meter/figures.ts';
import { showValue } from './inspection.ts';
import { followPlacements, type Overrides, overridesIn } from './live-scenes.ts';

export interface Note extends Alert {
  /** What it is about cannot show in this play. */
  needsRestart?: boolean;
}

type Pair = readonly [before: InstanceTable, after: InstanceTable];

/** The graphs that have instances, and whose fields or code differ. An edit to a script shows only in their starts. */
function editedTables(before: Game, after: Game): Pair[] {
  const known = new Map(before.instances.tables.map((table) => [table.graph.id, table]));
  return after.instances.tables.flatMap((table): Pair[] => {
    const old = known.get(table.graph.id);
    const isSame = (one: InstanceTable): boolean =>
      one.graph.fields === table.graph.fields &&
      samePlain(before.description.probes?.[one.index].starts, after.description.probes?.[table.index].starts) &&
      before.description.program[one.index + 1] === after.description.program[table.index + 1];
    return old && old.count > 0 && !isSame(old) ? [[old, table]] : [];
  });
}

function nodesIn({ description }: Game, table: InstanceTable): Map<string, NodeDescription> {
  return new Map(description.nodes.filter((node) => node.table === table.index).map((node) => [node.id, node]));
}

/** A new value reaches every instance that has none of its own from its scene or from what spawned it. */
function overwriteChanged(before: Game, after: Game, [old, table]: Pair, overrides: Overrides): Alert[] {
  const [oldNodes, nodes] = [nodesIn(before, old), nodesIn(after, table)];
  const oldFields = new Map(old.graph.fields.map((field) => [field.key, field]));
  const gifts =
    after.description.probes?.flatMap((one) => one.gifts.filter(({ object }) => object === table.graph.id)) ?? [];
  const notes: Alert[] = [];
  const follow = ({ key, type, initial }: FieldDescription, was: FieldDescription): void => {
    const [id, group, name] = key.split('.');
    const [wasWired, isWired] = [oldNodes, nodes].map((all) => group === 'inputs' && all.get(id)?.wired.includes(name));
    const node = id === 'variable' ? undefined : nodes.get(id);
    if (node && group === 'state' && was.type !== type) {
      const text = `${node.label}: state.${name} has another type now, so it begins afresh.`;
      notes.push({ text, node: refOf(after, after.description.nodes.indexOf(node)) });
    }
    const wasInitial = before.codec.write(was.type, was.initial);
    if (group === 'outputs' || isWired || (!wasWired && samePlain(wasInitial, after.codec.write(type, initial))))
      return;
    const given = gifts.filter((gift) => gift.key === key);
    const isGiven = (value: Plain): boolean =>
      given.some((gift) => samePlain(gift.value, value)) ||
      (given.length > 0 && !samePlain(after.codec.write(type, value), wasInitial));
    let played: Plain;
    for (let row = 0; row < table.count; row++) {
      const [own, value] = [overrides.get(table.id.data[row]), table.read(key, row)];
      if (own ? own.has(key) && !wasWired : isGiven(value)) continue;
      if (own?.has(key)) table.write(key, row, own.get(key));
      else table.reset(key, row);
      if (!samePlain(after.codec.write(type, value), wasInitial) && !samePlain(value, table.read(key, row)))
        played = value;
    }
    const variable = table.graph.variables.find((one) => one.key === key);
    if (!variable || played === undefined || was.type !== type) return;
    const text = `${table.graph.name} › ${variable.name} was ${showValue(after, type, played)} in this play, and is set to its new first value.`;
    notes.push({ text });
  };
  for (const field of table.graph.fields) {
    const was = oldFields.get(field.key);
    if (was) follow(field, was);
  }
  return notes;
}

/** So that a new wire shows while the game is paused. It must not use up the game's luck. */
function computeSettings({ program, instances, world }: Game, edited: readonly Pair[]): void {
  const singles = [...(world.tables.get('singles')?.columns ?? [])];
  const luck = singles.flatMap(([key, { data }]) => (key.startsWith('random.') ? [[data, data[0]] as const] : []));
  for (const [table, compute] of program.firstSettings)
    if (edited.some(([, { index }]) => index === table))
      for (let row = 0; row < instances.tables[table].count; row++) compute(row);
  for (const [data, value] of luck) data[0] = value;
}

/** An instance that is on its way along a path sets out again from where it began, since its progress was along the old one. */
function followPaths(before: Game, after: Game): void {
  for (const { id, type, table: index, wired, config } of after.description.nodes) {
    if (type !== 'movement/follow-path' || wired.includes('path') || config.along !== NONE) continue;
    const table = after.instances.tables[index];
    const pathIn = ({ instances }: Game, handle: Handle): Plain =>
      instances.rowOf(handle) === NONE
        ? undefined
        : instances.runningTable(handle).read(`${id}.inputs.path`, instances.rowOf(handle));
    for (let row = 0; row < table.count; row++) {
      const handle = table.id.data[row];
      if (!table.read(`${id}.state.isPlaced`, row) || samePlain(pathIn(before, handle), pathIn(after, handle)))
        continue;
      for (const axis of ['x', 'y'] as const)
        table.position[axis].data[row] = table.read(`${id}.state.${axis}`, row) as number;
      after.parts.restartMotion(table, row);
    }
  }
}

/** One that goes along a Curve lets go of it when its Follow Path no longer names that object. */
function leaveLanes({ description, instances, groups, parts }: Game): void {
  for (const { id, type, table: index, config } of description.nodes) {
    if (type !== 'movement/follow-path') continue;
    const table = instances.tables[index];
    for (let row = 0; row < table.count; row++) {
      const lane = table.read(`${id}.state.lane`, row) as Handle;
      if (instances.rowOf(lane) !== NONE && (config.along === NONE || !groups.has(config.along as number, lane)))
        parts.restartMotion(table, row);
    }
  }
}

function editedStarts(before: Game, after: Game, [old, table]: Pair): Note[] {
  const was = before.description.probes?.[old.index].starts ?? {};
  const now = after.description.probes?.[table.index].starts ?? {};
  const text = `${table.graph.name} › On Start has run already, so a change to what it did shows after a restart.`;
  const id = Object.keys({ ...now, ...was }).find((one) => was[one] !== now[one]);
  return id === undefined ? [] : [{ text, node: { graph: table.graph.id, id }, needsRestart: true }];
}

/** A waiting flow has kept only the values that were needed after its wait when it began. */
function forgetfulFlows(before: Game, after: Game, [old, table]: Pair): Alert[] {
  const keptBy = ({ description }: Game, node?: NodeDescription): string[] =>
    description.records[node?.carries ?? '']?.map(({ key }) => key) ?? [];
  const flows = after.world.tables.get('flows');
  const waitedAt = new Set(flows?.columns.get('node')?.data.subarray(0, flows.count));
  const oldNodes = waitedAt.size > 0 ? nodesIn(before, old) : undefined;
  return [...waitedAt].flatMap((index) => {
    const node = after.description.nodes[index];
    if (node?.table !== table.index) return [];
    const kept = keptBy(before, oldNodes?.get(node.id));
    const text = `${node.label}: flows that wait here already lack a value that is needed now, and go on without it.`;
    return keptBy(after, node).every((key) => kept.includes(key)) ? [] : { text, node: refOf(after, index) };
  });
}

function editedRate(before: Game, after: Game): Note[] {
  const text = 'The tick rate has changed, so the clock and what was being timed are out until a restart.';
  return before.description.tickRate === after.description.tickRate ? [] : [{ text, needsRestart: true }];
}

function ownLevelOf({ states, description }: Game): number {
  const scene = states.bottom?.scene ?? NONE;
  return scene === NONE ? description.firstScene : scene;
}

/** Play follows a state that is given another scene, unless it has moved on from the first. */
function followLevel(before: Game, after: Game): Alert[] {
  const [was, level] = [ownLevelOf(before), ownLevelOf(after)];
  const { name, id } = after.description.scenes[level] ?? {};
  const isKept = level === NONE || level === after.scenes.level || before.description.scenes[was]?.id === id;
  if (isKept || was !== before.scenes.level || after.director.ended) return [];
  after.director.ask(CHANGE, NONE, level, { fade: 0, fadeColour: 0 });
  return was === NONE ? [] : [{ text: `The game goes on in ${name}, which is now the scene to play.` }];
}

/** Returns what had to be reset or left out. `after` may hold any world, and `before` is left as it is. */
export function carryOver(before: Game, after: Game): Note[] {
  const edited = editedTables(before, after);
  const notes: Alert[] = [];
  const lost = migrate(after, saveWorld(before, true), true, () => {
    const overrides = overridesIn(after);
    for (const pair of edited) notes.push(...overwriteChanged(before, after, pair, overrides));
    computeSettings(after, edited);
  });
  after.drawing.begin('tick', () => false);
  const missed = followPlacements(before, after);
  followPaths(before, after);
  leaveLanes(after);
  return [
    ...lost.map((text) => ({ text })),
    ...notes,
    ...missed.map((note) => ({ ...note, needsRestart: true })),
    ...followLevel(before, after),
    ...edited.flatMap((pair) => [...forgetfulFlows(before, after, pair), ...editedStarts(before, after, pair)]),
    ...editedRate(before, after),
  ];
}
