// What the running game adds to a graph: values on wires, pulses, lit states, breakpoints and heat. No node is redrawn for it.
import './debugger.css';
import { ViewportPortal } from '@xyflow/react';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { type Graph, lookUp, type Project, splitEnd, wireId } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { type Cost, type Costs, costliestNodes, formatCost, totalOf } from '../../runtime/meter/figures.ts';
import { type Drag, type Drawn, shownAt } from '../graph/elements.ts';
import { bendOf, boxOf, type Point, socketAt } from '../graph/geometry.ts';
import { lookOf, typeOfOutput } from '../graph/looks.ts';
import { usePreview } from '../preview/state.ts';
import { useViews } from '../shell/views.ts';
import { type Spot, spotOn } from './label-spots.ts';
import { useDebugging } from './options.ts';
import { drawnPlacesOf, Lens } from './running-nodes.ts';

const MAX_LETTERS = 18;
/** A node shows its cost from these milliseconds on, and glows fully with this share of a frame. */
const HEAT = { least: 0.01, full: 0.3 };

interface Props {
  readonly project: Project;
  readonly graph: Graph;
  readonly drawn: Drawn;
  readonly drag?: Drag;
}

function frameOf({ project, graph, drag }: Props, id: string): CSSProperties {
  const { x, y, width, height } = boxOf(project, graph, id);
  const [left, top] = shownAt([x, y], id, drag);
  return { left, top, width, height };
}

/** Vectors and fractions are rounded, so that a label does not flicker in its last digits. */
function brief(value: string): string {
  const rounded = value.startsWith('"')
    ? value
    : value.replace(/\d+\.\d+/g, (digits) => String(Number(Number(digits).toFixed(Number(digits) < 100 ? 2 : 0))));
  return rounded.length > MAX_LETTERS ? `${rounded.slice(0, MAX_LETTERS - 1)}…` : rounded;
}

interface Route {
  readonly wire: Wire;
  readonly type: string;
  readonly from: Point;
  readonly to: Point;
  /** For a wire that carries a value. */
  readonly spot?: Spot;
}

function routesOf({ project, graph, drawn, drag }: Props): Route[] {
  const boxes = drawn.nodes.map((id) => boxOf(project, graph, id));
  return drawn.wires.flatMap((wire) => {
    const [[source, port], [target]] = [splitEnd(wire.from), splitEnd(wire.to)];
    const [from, to] = [socketAt(project, graph, wire.from, 'outputs'), socketAt(project, graph, wire.to, 'inputs')];
    if (!from || !to || drag?.ids.has(source) || drag?.ids.has(target)) return [];
    const type = typeOfOutput(lookOf(project, graph, source), port);
    return [{ wire, type, from, to, spot: type === 'flow' ? undefined : spotOn(from, to, boxes) }];
  });
}

function Watched(props: Props): ReactNode {
  const { project, graph, drawn, drag } = props;
  const trail = useViews((views) => views.trail);
  const watched = usePreview(({ moment }) => moment?.watched);
  const halt = usePreview(({ moment }) => moment?.halt);
  const owner = watched?.graph ?? '';
  const lens = useMemo(() => Lens.of(project, graph, trail, owner), [project, graph, trail, owner]);
  const routes = useMemo(() => routesOf({ project, graph, drawn, drag }), [project, graph, drawn, drag]);
  if (!lens || !watched) return null;
  const flows = routes.filter(({ wire, type }) => type === 'flow' && lens.hasPulsed(wire, watched));
  const halted = halt && drawnPlacesOf(project, halt.node).find((place) => place.graph === graph.id)?.node;
  return (
    <>
      <svg className="pulses" aria-hidden>
        {flows.map(({ wire, from, to }) => (
          <path
            key={wireId(wire)}
            data-wire={wireId(wire)}
            d={`M${from.join()}C${bendOf(from, to).join(' ')} ${to.join()}`}
          />
        ))}
      </svg>
      {routes.map(({ wire, type, spot }) => {
        const value = spot && lens.valueOn(wire, watched);
        return (
          spot &&
          value !== undefined && (
            <span
              key={wireId(wire)}
              className="wire-value"
              data-type={type}
              data-wire={wireId(wire)}
              style={{ left: spot.at[0], top: spot.at[1], maxWidth: spot.room }}
            >
              {brief(value)}
            </span>
          )
        );
      })}
      {drawn.nodes.map(
        (id) =>
          watched.states.includes(lens.nodeOf(id)) && (
            <span
              key={id}
              className="node-mark active"
              role="img"
              aria-label={`${lookOf(project, graph, id).name} is active`}
              style={frameOf(props, id)}
            />
          ),
      )}
      {halted && lookUp(graph.nodes, halted) && (
        <span
          className="node-mark halted"
          role="img"
          aria-label={`Halted at ${lookOf(project, graph, halted).name}`}
          style={frameOf(props, halted)}
        />
      )}
    </>
  );
}

/** By drawn node. A Subgraph node costs what all inside it do, and a base's node what it does in every variant. */
function heatIn(project: Project, graph: Graph, { tasks }: Costs): Map<string, Cost> {
  const heat = new Map<string, Cost>();
  for (const row of costliestNodes(tasks)) {
    const place = row.node && drawnPlacesOf(project, row.node).find((one) => one.graph === graph.id);
    if (place && lookUp(graph.nodes, place.node))
      heat.set(place.node, totalOf([row, heat.get(place.node) ?? totalOf([])]));
  }
  return heat;
}

function Heat(props: Props): ReactNode {
  const { project, graph } = props;
  const costs = usePreview((preview) => preview.costs);
  if (!costs) return null;
  const frame = totalOf(costs.tasks).ms;
  return Array.from(heatIn(project, graph, costs), ([id, cost]) => {
    // In steps, since each change of a glow has it painted again.
    const style = { ...frameOf(props, id), '--heat': Math.round(4 * Math.min(1, cost.ms / frame / HEAT.full)) / 4 };
    return (
      cost.ms > Math.max(HEAT.least, cost.margin) && (
        <span key={id} className="node-mark heat" data-node={id} style={style}>
          <span>{formatCost(cost)} ms</span>
        </span>
      )
    );
  });
}

export function LiveLayer(props: Props): ReactNode {
  const { project, graph } = props;
  const { breakpoints, showsValues, showsHeat } = useDebugging();
  const isHalted = usePreview(({ moment }) => moment?.halt !== undefined);
  return (
    <ViewportPortal>
      <div className="live-layer">
        {showsHeat && <Heat {...props} />}
        {(showsValues || isHalted) && <Watched {...props} />}
        {breakpoints.map(
          ({ graph: owner, node }) =>
            owner === graph.id &&
            lookUp(graph.nodes, node) && (
              <span
                key={node}
                className="node-mark breakpoint"
                role="img"
                aria-label={`Breakpoint on ${lookOf(project, graph, node).name}`}
                style={frameOf(props, node)}
              />
            ),
        )}
      </div>
    </ViewportPortal>
  );
}
