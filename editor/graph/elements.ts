// Turns a graph into React Flow's nodes and edges. Those that did not change keep their identity, and are not redrawn.
import { type Edge, type NodeHandle, Position } from '@xyflow/react';
import { useMemo, useState } from 'react';
import { addTo } from '../../compiler/check/cycles.ts';
import { compareWires, type Graph, originalOf, type Project, splitEnd } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { useCompiled } from '../project/compiling.ts';
import { useNotice } from '../shell/notices.ts';
import { useViews } from '../shell/views.ts';
import { useFolds } from './folds.ts';
import { HEADER, looksOf, type NodeLook, PADDING, type PortLook, ROW } from './looks.ts';
import { type Point, wireId } from './node-edits.ts';
import type { CanvasNode } from './node-view.tsx';

const SOCKET = 12;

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

function handlesOf({ inputs, outputs, width }: NodeLook): NodeHandle[] {
  const along = (ports: readonly PortLook[], type: NodeHandle['type'], position: Position, x: number): NodeHandle[] =>
    ports.flatMap(({ name, socket }, row) =>
      socket
        ? [
            {
              id: name,
              type,
              position,
              x: x - SOCKET / 2,
              y: HEADER + PADDING + (row + 0.5) * ROW - SOCKET / 2,
              width: SOCKET,
              height: SOCKET,
            },
          ]
        : [],
    );
  return [...along(inputs, 'target', Position.Left, 0), ...along(outputs, 'source', Position.Right, width)];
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

export function useElements(
  project: Project,
  graph: Graph,
  dragged: ReadonlyMap<string, Point>,
): { nodes: CanvasNode[]; edges: Edge[] } {
  const [reuse] = useState(() => ({
    looks: new Reuser<NodeLook>(),
    nodes: new Reuser<CanvasNode>(),
    edges: new Reuser<Edge>(),
  }));
  const { unfolded } = useFolds();
  const problems = useCompiled((compiled) => compiled.problems);
  const selectedIds = useViews(({ selected }) => selected);
  const selected = useMemo(() => new Set(selectedIds), [selectedIds]);
  const lit = useLitPath(graph);
  const looks = useMemo(
    () =>
      new Map(
        Array.from(looksOf(project, graph, unfolded), ([id, look]) => [
          id,
          reuse.looks.get(id, [JSON.stringify(look)], () => look),
        ]),
      ),
    [project, graph, unfolded, reuse],
  );

  const nodes = useMemo(() => {
    const severities = new Map(
      problems
        .filter(({ file, line }) => file === graph.file || line)
        .toReversed()
        .map(({ node, severity }) => [node, severity]),
    );
    const twins = new Set(selectedIds.map((id) => originalOf(graph, id)));
    return Array.from(looks, ([id, data]) => {
      const [x, y] = dragged.get(id) ?? graph.nodes[id].at;
      const className = [severities.get(id), lit.has(id) && 'lit', twins.has(originalOf(graph, id)) && 'twin']
        .filter(Boolean)
        .join(' ');
      const size = { width: data.width, height: data.height };
      return reuse.nodes.get(id, [data, x, y, className, selected.has(id)], () => ({
        id,
        type: 'node',
        data,
        position: { x, y },
        ...size,
        measured: size,
        handles: handlesOf(data),
        className,
        selected: selected.has(id),
        ariaLabel: data.isCopy ? `Copy of ${data.name}` : data.name,
      }));
    });
  }, [looks, graph, dragged, problems, selected, selectedIds, lit, reuse]);

  const edges = useMemo(() => {
    const groups = new Map<string, Wire[]>();
    for (const wire of graph.wires.toSorted(compareWires)) addTo(groups, wire.from, wire);
    const all = [...groups.values()].flatMap((group) =>
      group.flatMap((wire, place) => {
        const [[source, sourceHandle], [target, targetHandle]] = [splitEnd(wire.from), splitEnd(wire.to)];
        const [from, to] = [looks.get(source), looks.get(target)];
        if (!from || !to) return [];
        const id = wireId(wire);
        const type = from.outputs.find(({ name }) => name === sourceHandle)?.port.type ?? 'generic';
        const label = type === 'flow' && group.length > 1 ? String(place + 1) : undefined;
        const className = lit.get(source) === target ? 'lit' : '';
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
      }),
    );
    return [...new Set(all)];
  }, [graph.wires, looks, selected, lit, reuse]);

  return { nodes, edges };
}
