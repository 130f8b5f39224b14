// What the pointer does on the canvas besides wiring and panning: it selects, draws a box, drags nodes and opens menus.
import type { NodeChange } from '@xyflow/react';
import { type PointerEvent, type RefObject, useMemo, useState } from 'react';
import { lookUp, splitEnd } from '../../compiler/project/project.ts';
import type { Side } from '../../compiler/project/subgraphs.ts';
import { takesFormula } from '../../compiler/formula/written.ts';
import { openGraphMenu } from '../commands/graph-commands.ts';
import { beginFormula } from '../formula/typing.ts';
import { inTurn } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import type { Entry } from '../shell/popups.ts';
import { select, useViews } from '../shell/views.ts';
import type { Canvas } from './canvas.ts';
import type { Drag } from './elements.ts';
import { around, type Box, boxOf, boxOfComment, contains, type Point } from './geometry.ts';
import { carriedWith, moveBy } from './gestures.ts';
import { unwirings } from './keyboard.ts';
import { nodesIn, wiresIn } from './sight.ts';
import { insertInto, wireUnder } from './splice-edits.ts';
import { portAt } from './wire-edits.ts';

/** CSS pixels that the pointer must move before a press is no longer a click. */
const SLACK = 4;
const CONTROLS =
  'input, select, textarea, button, a, .react-flow__handle, .react-flow__resize-control, .minimap-view, .picker-list';

export function elementAt(target: EventTarget | null): string | undefined {
  return target instanceof Element
    ? target.closest<HTMLElement>('.react-flow__node, .react-flow__edge')?.dataset.id
    : undefined;
}

/** Follows a press until it ends. `end` hears whether the pointer moved. */
function follow(
  press: PointerEvent,
  move: (event: globalThis.PointerEvent) => void,
  end: (moved: boolean) => void,
): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let moved = false;
  addEventListener(
    'pointermove',
    (event) => {
      moved ||= Math.abs(event.clientX - press.clientX) + Math.abs(event.clientY - press.clientY) > SLACK;
      if (moved) move(event);
    },
    options,
  );
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(
      type,
      () => {
        listening.abort();
        end(moved || type === 'pointercancel');
      },
      options,
    );
}

function portEntries(graphId: string, node: string, target: Element): Entry[] {
  const { port: name, side } = target.closest<HTMLElement>('[data-port]')?.dataset ?? {};
  const project = currentProject();
  const [graph, end] = [project.graphs[graphId], `${node}.${name}`];
  const port = name === undefined ? undefined : portAt(project, graph, end, side as Side);
  const wires = name === undefined ? [] : unwirings(project, graph, end, side as Side);
  const isOpen = port && side === 'inputs' && wires.length === 0 && takesFormula(port);
  return isOpen
    ? [{ title: 'Type a formula', keys: '=', run: () => beginFormula(node, splitEnd(end)[1], 'node') }]
    : wires;
}

function insideBox(graphId: string, box: Box): string[] {
  const project = currentProject();
  const graph = project.graphs[graphId];
  const comments = Object.entries(graph.comments ?? {}).filter(([, comment]) => contains(box, boxOfComment(comment)));
  return [...comments.map(([id]) => id), ...nodesIn(project, graph, box)];
}

interface Pointing {
  readonly onPress: (event: PointerEvent) => void;
  readonly onNodesChange: (changes: Iterable<NodeChange>) => void;
  readonly onDragStart: (event: unknown, node: { id: string }) => void;
}

/** While `panning` is set, the main button pans too. */
export function usePointing(canvas: Canvas, panning: RefObject<boolean>): Pointing & { band?: Box; drag?: Drag } {
  const [band, setBand] = useState<Box>();
  const [drag, setDrag] = useState<Drag>();
  const handlers = useMemo((): Pointing => {
    const { graphId } = canvas;
    let held: { id: string; from: Box; drag: Drag } | undefined;

    const drawBox = (press: PointerEvent, kept: readonly string[]): void => {
      const corner = (at: { clientX: number; clientY: number }): Box => {
        const [x, y] = canvas.inGraph({ x: at.clientX, y: at.clientY });
        return { x, y, width: 0, height: 0 };
      };
      const first = corner(press);
      select(kept);
      follow(
        press,
        (event) => {
          const box = around([first, corner(event)]);
          const ids = [...new Set([...kept, ...insideBox(graphId, box)])];
          setBand(box);
          if (ids.join() !== useViews.getState().selected.join()) select(ids);
        },
        () => setBand(undefined),
      );
    };

    const openMenu = ({ target, clientX: x, clientY: y }: PointerEvent, id: string | undefined): void => {
      if (id === undefined) return canvas.search({ x, y });
      if (!useViews.getState().selected.includes(id)) select([id]);
      canvas.element.focus({ preventScroll: true });
      openGraphMenu(canvas, { x, y }, portEntries(graphId, id, target as Element));
    };

    const onPress = (event: PointerEvent): void => {
      const target = event.target as Element;
      const [id, { selected }] = [elementAt(target), useViews.getState()];
      const adds = event.shiftKey || event.ctrlKey || event.metaKey;
      if (!target.closest('.react-flow__renderer') || target.closest('.react-flow__panel')) return;
      if (event.button === 2 && !target.closest('input, textarea'))
        follow(
          event,
          () => {},
          (moved) => !moved && setTimeout(openMenu, 0, event, id),
        );
      if (event.button !== 0 || panning.current) return;
      if (target.closest(CONTROLS)) return;
      canvas.element.focus({ preventScroll: true });
      if (id === undefined) return event.pointerType === 'touch' ? select([]) : drawBox(event, adds ? selected : []);
      if (!selected.includes(id)) return select(adds ? [...selected, id] : [id]);
      follow(
        event,
        () => {},
        (moved) => !moved && select(adds ? selected.filter((other) => other !== id) : [id]),
      );
    };

    const onDragStart: Pointing['onDragStart'] = (_event, { id }) => {
      const project = currentProject();
      const ids = new Set(carriedWith(graphId, [...useViews.getState().selected, id]));
      held = { id, from: boxOf(project, project.graphs[graphId], id), drag: { ids, by: [0, 0] } };
    };

    const onNodesChange: Pointing['onNodesChange'] = (changes) => {
      const change = [...changes].find((one) => one.type === 'position' && one.id === held?.id);
      if (!held || change?.type !== 'position' || !change.position) return;
      const project = currentProject();
      const [
        graph,
        {
          id,
          from,
          drag: { ids },
        },
      ] = [project.graphs[graphId], held];
      const by: Point = [change.position.x - from.x, change.position.y - from.y];
      const box = { ...from, ...change.position };
      const isAlone = ids.size === 1 && lookUp(graph.nodes, id);
      const into = isAlone ? wireUnder(project, graph, id, box, () => wiresIn(graph, box, new Set())) : undefined;
      setDrag(change.dragging ? { ids, by, into } : undefined);
      if (change.dragging) return;
      held = undefined;
      const move = moveBy(graphId, [...ids], by);
      transact(into ? 'Insert into wire' : 'Move', into ? inTurn(move, insertInto(graphId, into, id)) : move);
    };
    return { onPress, onDragStart, onNodesChange };
  }, [canvas, panning]);
  return { ...handlers, band, drag };
}
