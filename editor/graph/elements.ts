// Turns a graph into React Flow's nodes and edges. Those that did not change keep their identity, and are not redrawn.
import { type Edge, type NodeHandle, Position } from '@xyflow/react';
import { useEffect, useMemo, useState } from 'react';
import { isOrdered } from '../../compiler/check/connection.ts';
import type { Problem } from '../../compiler/check/problem.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import {
  compareWires,
  type Graph,
  lookUp,
  originalOf,
  type Project,
  splitEnd,
  wireId,
} from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { addTo } from '../../compiler/walk.ts';
import { problemsOf } from '../output/problems.ts';
import { useCompiled } from '../project/compiled.ts';
import { useNotice } from '../shell/notices.ts';
import { useViews } from '../shell/views.ts';
import type { CommentNode } from './comment-view.tsx';
import { unfold, useFolds } from './folds.ts';
import { heightOfRow, type Point } from './geometry.ts';
import { nodesHidingTrouble } from './hidden-trouble.ts';
import { lookOf, type NodeLook, type PortLook, typeOfOutput } from './looks.ts';
import type { CanvasNode } from './node-view.tsx';

const SOCKET = 12;

export interface Drag {
  readonly ids: ReadonlySet<string>;
  readonly by: Point;
  /** The wire that the node would go into if it were let go now. */
  readonly into?: Wire;
}

/** What is near enough to be drawn. */
export interface Drawn {
  readonly nodes: readonly string[];
  readonly wires: readonly Wire[];
}

class Reuser<T> {
  private readonly kept = new Map<string, { signature: readonly unknown[]; value: T }>();

  get(id: string, signature: readonly unknown[], make: () => T): T {
    const kept = this.kept.get(id);
    if (kept?.signature.every((part, index) => part === signature[index])) return kept.value;
    const value = make();
    this.kept.set(id, { signature, value });
    return value;
  }
}

function handlesOf(look: NodeLook): NodeHandle[] {
  const along = (ports: readonly PortLook[], type: NodeHandle['type'], position: Position, x: number): NodeHandle[] =>
    ports.flatMap(({ name, socket }, row) => {
      const box = { x: x - SOCKET / 2, y: heightOfRow(look, row) - SOCKET / 2, width: SOCKET, height: SOCKET };
      return socket ? [{ id: name, type, position, ...box }] : [];
    });
  return [
    ...along(look.inputs, 'target', Position.Left, 0),
    ...along(look.outputs, 'source', Position.Right, look.width),
  ];
}

/** Each lit node, with the next one along the cycle. */
function useLitPath(graph: Graph): ReadonlyMap<string, string> {
  const refused = useNotice(({ notice }) => notice?.path);
  const found = useCompiled(({ problems }) => problems.find(({ file, path }) => path && file === graph.file)?.path);
  return useMemo(
    () => new Map((refused ?? found)?.map((id, index, path) => [id, path[(index + 1) % path.length]])),
    [refused, found],
  );
}

function useLooks(project: Project, graph: Graph, ids: readonly string[]): ReadonlyMap<string, CanvasNode['data']> {
  const [reuse] = useState(() => ({ texts: new WeakMap<NodeLook, string>(), looks: new Reuser<CanvasNode['data']>() }));
  const { unfolded } = useFolds();
  const problems = useCompiled((compiled) => compiled.problems);
  useEffect(() => unfold(nodesHidingTrouble(project, graph, problems)), [project, graph, problems]);
  return useMemo(() => {
    const byNode = new Map<string, Problem[]>();
    for (const [node, problem] of problemsOf(project, graph, problems)) addTo(byNode, node, problem);
    return new Map(
      ids.map((id) => {
        const [look, own = []] = [lookOf(project, graph, id, unfolded), byNode.get(id)];
        const trouble =
          own.length > 0
            ? { severity: own[0].severity, text: own.map(({ message }) => message).join('\n') }
            : undefined;
        if (!reuse.texts.has(look)) reuse.texts.set(look, JSON.stringify(look));
        return [id, reuse.looks.get(id, [reuse.texts.get(look), trouble?.text], () => ({ ...look, trouble }))];
      }),
    );
  }, [project, graph, ids, unfolded, problems, reuse]);
}

/** Where a node or a comment is shown, which is not where it is while it is dragged. */
export function shownAt([x, y]: Point, id: string, drag?: Drag): Point {
  return drag?.ids.has(id) ? [x + drag.by[0], y + drag.by[1]] : [x, y];
}

function placed(at: Point, id: string, drag?: Drag): { x: number; y: number } {
  const [x, y] = shownAt(at, id, drag);
  return { x, y };
}

export function useElements(
  project: Project,
  graph: Graph,
  drawn: Drawn,
  drag?: Drag,
): { nodes: (CanvasNode | CommentNode)[]; edges: Edge[] } {
  const [reuse] = useState(() => ({ nodes: new Reuser<CanvasNode | CommentNode>(), edges: new Reuser<Edge>() }));
  const selectedIds = useViews(({ selected }) => selected);
  const selected = useMemo(() => new Set(selectedIds), [selectedIds]);
  const twins = useMemo(() => new Set(selectedIds.map((id) => originalOf(graph, id))), [selectedIds, graph]);
  const lit = useLitPath(graph);
  const looks = useLooks(project, graph, drawn.nodes);

  const nodes = useMemo(() => {
    // The larger of two comments lies behind.
    const comments = Object.entries(graph.comments ?? {}).sort(
      ([, a], [, b]) => b.size[0] * b.size[1] - a.size[0] * a.size[1],
    );
    const frames = comments.map(([id, comment]) => {
      const [position, size] = [placed(comment.at, id, drag), { width: comment.size[0], height: comment.size[1] }];
      const data = { graph: graph.id, id, comment };
      const labels = { ariaRole: 'group', ariaLabel: `Comment: ${comment.text}` } as const;
      return reuse.nodes.get(id, [comment, position.x, position.y, selected.has(id)], () => ({
        id,
        type: 'comment',
        data,
        position,
        ...size,
        measured: size,
        handles: [],
        zIndex: -1,
        selected: selected.has(id),
        ...labels,
      }));
    });
    const boxes = Array.from(looks, ([id, data]) => {
      const position = placed(graph.nodes[id].at, id, drag);
      const className = [data.trouble?.severity, lit.has(id) && 'lit', twins.has(originalOf(graph, id)) && 'twin']
        .filter(Boolean)
        .join(' ');
      const size = { width: data.width, height: data.height };
      return reuse.nodes.get(id, [data, position.x, position.y, className, selected.has(id)], () => ({
        id,
        type: 'node',
        data,
        position,
        ...size,
        measured: size,
        handles: handlesOf(data),
        className,
        selected: selected.has(id),
        zIndex: Number(selected.has(id)),
        ariaRole: 'group',
        ariaLabel: data.isCopy ? `Copy of ${data.name}` : data.name,
      }));
    });
    return [...frames, ...boxes];
  }, [looks, graph, drag, selected, twins, lit, reuse]);

  const into = drag?.into;
  const edges = useMemo(() => {
    const all = drawn.wires.flatMap((wire) => {
      const [[source, sourceHandle], [target, targetHandle]] = [splitEnd(wire.from), splitEnd(wire.to)];
      const [from, to] = [looks.get(source), looks.get(target)];
      if (!from || !to) return [];
      const id = wireId(wire);
      const type = typeOfOutput(from, sourceHandle);
      const group = isOrdered(type)
        ? (wiringOf(graph).outOf.get(source) ?? []).filter((one) => one.from === wire.from)
        : [];
      const label = group.length > 1 ? String(group.sort(compareWires).indexOf(wire) + 1) : undefined;
      const isOff = lookUp(graph.nodes, source)?.disabled ?? lookUp(graph.nodes, target)?.disabled;
      const plain = isOff ? 'off' : from.isUnread ? 'unread' : '';
      const className = wire === into ? 'taking' : lit.get(source) === target ? 'lit' : plain;
      const ariaLabel = `Wire from ${from.name} ${sourceHandle} to ${to.name} ${targetHandle}`;
      const domAttributes = { 'data-type': type } as Edge['domAttributes'];
      const edge = {
        id,
        source,
        sourceHandle,
        target,
        targetHandle,
        label,
        className,
        ariaLabel,
        domAttributes,
        selected: selected.has(id),
      };
      return [reuse.edges.get(id, [type, label, className, ariaLabel, edge.selected], () => edge)];
    });
    return [...new Set(all)];
  }, [graph, drawn.wires, looks, selected, lit, into, reuse]);

  return { nodes, edges };
}
