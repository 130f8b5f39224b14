// Names the parts that would pull one instance two ways at once, or cannot move it at all.
import { openedOf } from '../flatten/open.ts';
import { once } from '../once.ts';
import { objectsIn } from '../project/bases.ts';
import { type Graph, lookUp, type Project, type Scene, scenesOf, scriptsOf } from '../project/project.ts';
import { labelOfPort } from '../project/values.ts';
import { type CheckedGraph, type CheckedNode, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';
import { type Field, findState } from './references.ts';
import { valueOf } from './shape.ts';

const movingIn = nodesWhere(({ definition }) => definition.motion ?? definition.needsMover);
const followersIn = nodesWhere(({ definition }) => definition.id === 'movement/follow-path');
const curvesIn = nodesWhere(({ definition }) => definition.id === 'picture/curve');
const settersIn = nodesWhere(
  ({ field, definition }) => typeof field === 'object' && !field.variable && definition.update,
);
const overriddenIn = once((instances: Scene['instances']) => [
  ...new Set(Object.values(instances).flatMap((one) => Object.keys(one.set ?? {}))),
]);

/** "NODE.enabled" for each part that a node or a placed instance switches. */
function switchedParts(project: Project, graphs: readonly CheckedGraph[]): Set<string> {
  const set = graphs.flatMap(settersIn).map(({ shape }) => (shape.field as Field).id);
  return new Set([...set, ...scenesOf(project).flatMap(({ instances }) => overriddenIn(instances))]);
}

/** Each state that it is limited to, as the machine that it belongs to and its own id. */
function statesOf(project: Project, { graph, shape }: CheckedNode): { machine: string; id: string }[] {
  return (Array.isArray(shape.set.states) ? shape.set.states : []).flatMap((reference) => {
    const state = findState(project, graph, reference);
    const name = state && lookUp(openedOf(project, state.owner).nodes, state.id)?.set?.machine;
    return state ? [{ machine: JSON.stringify([state.owner.kind, name ?? '']), id: state.id }] : [];
  });
}

function shareAState(project: Project, a: CheckedNode, b: CheckedNode): boolean {
  const [first, second] = [statesOf(project, a), statesOf(project, b)];
  return (
    first.length * second.length === 0 ||
    first.some((one) => second.some((other) => one.machine !== other.machine || one.id === other.id))
  );
}

function wiredControl({ shape, sources, entered }: CheckedNode): string | undefined {
  return shape.definition.controls?.find((name) => sources.has(name) || entered.has(name));
}

function checkSteering({ graph, nodes }: CheckedGraph, report: Reporter): void {
  const movers = nodes.filter(({ shape }) => shape.definition.motion === 'mover');
  if (movers.length === 0 || !movers.every(({ shape }) => shape.definition.ignoresDrivers)) return;
  for (const { id, label } of nodes.filter(({ shape }) => shape.definition.needsMover))
    report
      .at(graph.file, id)
      .add(
        'error',
        'cannot-steer',
        `${label} cannot steer a ${movers[0].shape.title}. Use a Top-down or a Platformer in its place, or push it with Add Impulse.`,
      );
}

/** A Follow Path that is off for ever, or that goes along what has no Curve. A variant may switch on its base's. */
function checkFollowers(
  project: Project,
  graphs: readonly CheckedGraph[],
  switched: ReadonlySet<string>,
  report: Reporter,
): void {
  const followers = graphs.flatMap(followersIn);
  const mayRun = ({ id, shape, sources }: CheckedNode): boolean =>
    valueOf(shape, 'enabled') !== false || sources.has('enabled') || switched.has(`${id}.enabled`);
  // A script has to spell out each setting that it uses.
  const isScripted = (): boolean =>
    Object.values(scriptsOf(project)).some((path) => /\.\s*enabled\b/.test(project.texts[path]?.text ?? ''));
  const hasCurve = (checked: CheckedGraph, lanes: readonly Graph[]): boolean =>
    lanes.some(({ id }) => id === checked.graph.id) && curvesIn(checked).length > 0;
  for (const { id, graph, shape, label } of followers) {
    const at = report.at(graph.file, id);
    const lanes = objectsIn(project, shape.set.along);
    if (!followers.some((one) => one.id === id && mayRun(one)) && !isScripted())
      at.add('warning', 'never-runs', `${label} is off, and nothing switches it on. Tick "enabled", or remove it.`);
    if (lanes.length > 0 && !graphs.some((checked) => hasCurve(checked, lanes)))
      at.add('warning', 'bad-value', `${label} goes along ${lanes[0].name}, which has no Curve. Give it one.`);
  }
}

/** Whatever a wire or a command switches is taken to be switched with care. */
export function checkMotion(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  const switched = switchedParts(project, graphs);
  const isSteady = (node: CheckedNode): boolean =>
    valueOf(node.shape, 'enabled') === true && !node.sources.has('enabled') && !switched.has(`${node.id}.enabled`);

  checkFollowers(project, graphs, switched, report);
  const moving = graphs.map((checked) => ({ graph: checked.graph, nodes: movingIn(checked) }));
  for (const checked of moving) checkSteering(checked, report);
  for (const { graph, nodes } of moving) {
    const steady = (motion: string): CheckedNode[] =>
      nodes.filter((node) => node.shape.definition.motion === motion && isSteady(node));
    const movers = steady('mover');
    const drivers = steady('driver').filter((node) => wiredControl(node) === undefined);
    const warn = (node: CheckedNode, text: string): void =>
      report.at(graph.file, node.id).add('warning', 'two-drivers', `${node.label} ${text}`);
    for (const rivals of [movers, drivers]) {
      rivals.forEach((node, place) => {
        const rival = rivals.slice(0, place).find((other) => shareAState(project, node, other));
        if (rival)
          warn(
            node,
            `and ${rival.shape.title} both move ${graph.name} at once. Limit them to different states, or wire "enabled" on one.`,
          );
      });
    }
    for (const driver of drivers.filter(({ shape }) => shape.definition.needsMover)) {
      const mover = movers.find((other) => wiredControl(other) !== undefined && shareAState(project, driver, other));
      if (mover)
        warn(
          driver,
          `and the wire to ${mover.shape.title}'s "${labelOfPort(wiredControl(mover) ?? '')}" both steer ${graph.name} at once. Limit ${driver.shape.title} to a state, or remove that wire.`,
        );
    }
  }
}
