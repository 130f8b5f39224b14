// The meter: a frame's time against its budget, the costliest nodes, and where the time goes, task by task.
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { budgetsOf } from '../../compiler/project/budgets.ts';
import {
  bytesOf,
  type CostRow,
  type Costs,
  costliestNodes,
  describeMethod,
  formatBytes,
  formatCost,
  formatShare,
  totalOf,
} from '../../runtime/meter/figures.ts';
import { showNode } from '../debugger/running-nodes.ts';
import { usePreview } from '../preview/state.ts';
import { useHistory } from '../project/store.ts';
import { Alerts } from './alerts.tsx';
import { useExportSize } from './export-size.ts';
import { colourOf, History } from './history.tsx';
import { NoReadings } from './no-readings.tsx';
import { keyOf, ranked } from './ranking.ts';
import { TrafficView } from './traffic-view.tsx';

const COSTLIEST = 3;
const CANDIDATES = 20;

function Figure({ value, label, isOver }: { value: string; label: string; isOver?: boolean }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd className={isOver ? 'failed' : undefined}>{value}</dd>
    </div>
  );
}

interface RowProps {
  readonly row: CostRow;
  readonly frame: number;
  readonly colour: string;
  /** 0 for a task, which alone is timed. */
  readonly depth: number;
  readonly isSampled?: boolean;
}

function Row({ row, frame, colour, depth, isSampled = depth > 0 }: RowProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { name, ms, margin, node, rows } = row;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const cells = (
    <>
      <span className="cost-name" style={{ paddingLeft: depth * 12 }}>
        {rows.length > 0 ? <Chevron size={12} aria-hidden /> : <i />}
        {name}
      </span>
      <span className="bar">
        <span style={{ width: `${Math.min(100, (100 * ms) / (frame || 1))}%`, background: colour }} />
      </span>
      <span className="cost-time">{`${isSampled && !formatCost(row).startsWith('<') ? '~' : ''}${formatCost(row)} ms`}</span>
      <span className="hint">{formatShare(ms, frame)}</span>
    </>
  );
  const title = `${name}: ${isSampled ? 'sampled' : 'timed'}, within ${margin.toPrecision(1)} ms`;
  return (
    <li aria-label={name}>
      {node || rows.length > 0 ? (
        <button
          type="button"
          className="cost"
          title={title}
          aria-expanded={node ? undefined : isOpen}
          onClick={() => (node ? showNode(node) : setOpen(!isOpen))}
        >
          {cells}
        </button>
      ) : (
        <div className="cost" title={title}>
          {cells}
        </div>
      )}
      {isOpen && (
        <ul>
          {rows.map((inner) => (
            <Row key={keyOf(inner)} row={inner} frame={frame} colour={colour} depth={depth + 1} />
          ))}
        </ul>
      )}
    </li>
  );
}

function Table({ costs }: { costs: Costs }): ReactNode {
  const [isPointedAt, setPointedAt] = useState(false);
  const [shown, show] = useState<{ of?: Costs; nodes: CostRow[]; tasks: CostRow[] }>({ nodes: [], tasks: [] });
  if (shown.of !== costs) {
    const nodes = ranked(costliestNodes(costs.tasks).slice(0, CANDIDATES), shown.nodes, isPointedAt);
    show({ of: costs, nodes, tasks: ranked(costs.tasks, shown.tasks, isPointedAt) });
  }
  const frame = totalOf(costs.tasks).ms;
  return (
    <div onPointerEnter={() => setPointedAt(true)} onPointerLeave={() => setPointedAt(false)}>
      <ol aria-label="Costliest nodes">
        {shown.nodes.slice(0, COSTLIEST).map((row) => (
          <Row key={keyOf(row)} row={row} frame={frame} colour="var(--family-script)" depth={0} isSampled />
        ))}
      </ol>
      <ul aria-label="Milliseconds per task">
        {shown.tasks.map((task) => (
          <Row key={task.name} row={task} frame={frame} colour={colourOf(task.name)} depth={0} />
        ))}
      </ul>
    </div>
  );
}

export function MeterView(): ReactNode {
  const [reading, costs] = [usePreview((preview) => preview.reading), usePreview((preview) => preview.costs)];
  const budgets = budgetsOf(useHistory(({ project }) => project.settings));
  const { size } = useExportSize();
  if (!reading) return <NoReadings />;
  const frame = costs && totalOf(costs.tasks);
  const bytes = (label: string, rows: typeof size, budget: number): ReactNode => (
    <Figure value={rows ? formatBytes(bytesOf(rows)) : '…'} label={label} isOver={bytesOf(rows ?? []) > budget * 1e6} />
  );
  return (
    <div className="meter">
      <dl className="headline">
        <Figure
          value={frame ? `${formatCost(frame)} ms` : '…'}
          label={`of ${budgets.frame}`}
          isOver={frame && frame.ms > budgets.frame}
        />
        <Figure value={reading.fps.toFixed(0)} label="fps" />
        <Figure value={reading.tps.toFixed(0)} label="ticks/s" />
        <Figure value={reading.counts.instances.toLocaleString('en')} label="instances" />
        {bytes('memory', reading.memory, budgets.memory)}
        {bytes('export', size, budgets.size)}
      </dl>
      <TrafficView />
      <History budget={budgets.frame} />
      <Alerts />
      {costs && <Table costs={costs} />}
      <dl className="counts" aria-label="Counts">
        {Object.entries(reading.counts).map(([label, count]) => (
          <Figure key={label} value={count.toLocaleString('en')} label={label} />
        ))}
      </dl>
      {costs && (
        <p className="hint">
          {describeMethod(costs)} Video is the time to hand a frame to the graphics card, not to draw it.
        </p>
      )}
    </div>
  );
}
