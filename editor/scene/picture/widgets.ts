// Lays out the UI nodes of a graph as the game will, from their settings alone.
import { shapeOf, valueOf } from '../../../compiler/check/shape.ts';
import { openedOf } from '../../../compiler/flatten/open.ts';
import { once } from '../../../compiler/once.ts';
import { waysOf } from '../../../compiler/project/inputs.ts';
import {
  byId,
  compareWires,
  GAME,
  type Graph,
  lookUp,
  type Project,
  splitEnd,
} from '../../../compiler/project/project.ts';
import type { Instance } from '../../../compiler/project/scene-schema.ts';
import { fits } from '../../../compiler/project/values.ts';
import { findField } from '../../../compiler/check/references.ts';
import { PLANS, usualStyle } from '../../../nodes/ui/cells.ts';
import { type Cell, layOut } from '../../../nodes/ui/layout.ts';
import { namesOfControls, type Spread, type Style } from '../../../runtime/index.ts';
import { colourNumberOf } from '../../../runtime/maths.ts';
import { sheetOf } from '../../assets/sheets.ts';
import { shelf } from '../asset-shelf.ts';
import { sketched } from '../part-settings.ts';

export type SketchedSpread = Pick<Spread, 'style' | 'scale' | 'widgets'>;

type Get = <Value>(name: string) => Value;

const uiNodesIn = once(({ nodes }: Graph) =>
  byId(nodes).flatMap(([id, { type, copyOf, disabled, set }]) =>
    type.startsWith('ui/') && !copyOf && !disabled && set?.enabled !== false ? [id] : [],
  ),
);

/** Gives a node's inputs as the game would hold them. A formula reads as the default. */
function getterOf(project: Project, graph: Graph, id: string, overrides?: Instance['set']): Get {
  const shape = shapeOf(project, graph, id);
  const bindings = Object.values(project.settings.inputs).flatMap((input) =>
    waysOf(input).map(({ name, written }) => [
      input.kind === 'button' ? input.name : `${input.name} ${name}`,
      namesOfControls(written),
    ]),
  );
  return ((name: string): unknown => {
    const port = lookUp(shape?.inputs, name);
    const picked = !port && name === 'value' && findField(project, graph, 'variable', shape?.set.variable);
    if (!shape || !port)
      return name === 'bindings' ? bindings : picked && typeof picked === 'object' ? picked.port.default : undefined;
    const value = [lookUp(overrides, `${id}.${name}`), valueOf(shape, name), port.default].find((one) =>
      fits(port, one),
    );
    if (port.type === 'vector') return { x: (value as number[])[0], y: (value as number[])[1] };
    if (port.type === 'image' || port.type === 'font') return shelf.numberOf(project, value as string | null);
    return port.type === 'colour'
      ? colourNumberOf(value as string)
      : port.type === 'text'
        ? sketched(value as string)
        : value;
  }) as Get;
}

function styleFor(project: Project, graphs: readonly Graph[]): Style {
  const usual = usualStyle(project.settings.resolution[1]);
  for (const graph of graphs.map((one) => openedOf(project, one))) {
    const id = uiNodesIn(graph).find((one) => graph.nodes[one].type === 'ui/style');
    const get = id && getterOf(project, graph, id);
    if (get)
      return {
        ...(Object.fromEntries(Object.keys(usual).map((name) => [name, get(name)])) as unknown as Style),
        size: get<number>('size') || usual.size,
      };
  }
  return usual;
}

/** Those of a scene are on the screen, and those of an object at its instance. Dialogues are left out, as they come and go. */
export function spreadsOf(project: Project, drawn: Graph, scene: Graph, overrides?: Instance['set']): SketchedSpread[] {
  const graph = openedOf(project, drawn);
  const isOnScreen = graph.kind !== 'object';
  const ids = uiNodesIn(graph).filter(
    (id) => !['ui/style', 'ui/dialogue', ...(isOnScreen ? [] : ['ui/menu'])].includes(graph.nodes[id].type),
  );
  if (ids.length === 0) return [];
  const [style, [x, y]] = [styleFor(project, [drawn, scene, project.graphs[GAME]]), project.settings.resolution];
  const cellOf = (id: string, isBacked: boolean): Cell<never> => {
    const get = getterOf(project, graph, id, overrides);
    const sheet = sheetOf(project, graph.nodes[id].set?.image as string);
    const inside = graph.wires
      .filter(({ from }) => from === `${id}.items`)
      .sort(compareWires)
      .map(({ to }) => splitEnd(to)[0]);
    const children = inside
      .filter((one) => ids.includes(one) && graph.wires.filter(({ to }) => to === `${one}.in`).length === 1)
      .map((one) => cellOf(one, isBacked || get('background')));
    return (
      PLANS[graph.nodes[id].type]?.({
        get,
        translate: (text) => text,
        sizeOf: () => sheet && { x: sheet.frameWidth, y: sheet.frameHeight },
        style,
        screen: { x, y },
        isOnScreen,
        isBacked,
        children,
      }) ?? {}
    );
  };
  return ids
    .filter((id) => !graph.wires.some(({ to }) => to === `${id}.in`))
    .map((id) => {
      const get = getterOf(project, graph, id, overrides);
      const { placed, scale } = layOut(
        cellOf(id, false),
        get('anchor'),
        get('offset'),
        isOnScreen ? { x, y } : undefined,
      );
      return {
        style,
        scale,
        widgets: placed.flatMap(({ cell: { face, isOff }, ...rect }) =>
          face ? [{ ...rect, face, mood: isOff ? 'off' : 'plain' }] : [],
        ),
      };
    });
}
