// Finds every place that uses something.
import { nameOfNode } from '../../compiler/check/shape.ts';
import {
  fileName,
  type Graph,
  lookUp,
  type Project,
  replaysOf,
  type Scene,
  scriptsOf,
} from '../../compiler/project/project.ts';
import { subgraphOf, usesIn } from '../../compiler/project/subgraphs.ts';
import { imagesOf } from '../../compiler/project/tiles.ts';
import type { Place } from '../shell/places.ts';
import {
  isMentionOf,
  type Mention,
  mentionsOfHeading,
  mentionsOfNode,
  mentionsOfOverrides,
  mentionsOfRecords,
  mentionsOfScript,
  type Thing,
} from './mentions.ts';
import { mentionsOfReplay } from './replay-names.ts';

export interface Use {
  /** "Hero", and "Add To score". */
  readonly where: string;
  readonly what: string;
  readonly place: Place;
}

type Test = (mentions: readonly Mention[]) => boolean;

function usesInScene(project: Project, scene: Scene, mentions: Test): Use[] {
  const { name: where, file, layers, instances } = scene;
  const placed = Object.keys(instances).filter((id) => {
    const { object: objectId, set } = instances[id];
    const object = lookUp(project.graphs, objectId);
    return mentions([{ kind: 'graph', id: objectId }, ...(object ? mentionsOfOverrides(project, object, set) : [])]);
  });
  const tiled = Object.values(layers).filter(({ tiles = {}, backdrop }) =>
    mentions([...imagesOf(tiles), backdrop?.image].map((id = '') => ({ kind: 'asset', id }))),
  );
  const what = placed.length === 1 ? 'a placed instance' : `${placed.length} placed instances`;
  return [
    ...(placed.length > 0 ? [{ where, what, place: { file, instances: placed } }] : []),
    ...tiled.map(({ name }) => ({ where, what: `the layer ${name}`, place: { file } })),
  ];
}

function usesInGraph(project: Project, graph: Graph, mentions: Test): Use[] {
  const { name: where, file } = graph;
  const nodes = Object.keys(graph.nodes).filter((id) => mentions(mentionsOfNode(project, graph, id)));
  return [
    ...(mentions(mentionsOfHeading(project, graph))
      ? [{ where, what: 'its base, tags or variables', place: { file } }]
      : []),
    ...nodes.map((node) => ({ where, what: nameOfNode(project, graph, node), place: { file, node } })),
    ...(graph.kind === 'scene' ? usesInScene(project, graph, mentions) : []),
  ];
}

function usesInSettings(project: Project, mentions: Test): Use[] {
  const { levels = [], icon = '', translations = '', assets, messages = {} } = project.settings;
  const tagged = Object.values(assets).filter((asset) => {
    const shapes = asset.kind === 'image' ? [asset, ...Object.values(asset.frames ?? {})] : [];
    return mentions(shapes.flatMap(({ tags = [] }) => tags.map((id): Mention => ({ kind: 'tag', id }))));
  });
  const isLevel = mentions(levels.map((id) => ({ kind: 'graph', id })));
  return [
    ...(isLevel
      ? [{ where: 'Settings', what: 'the levels', place: { view: { kind: 'settings', id: '' } } } as const]
      : []),
    ...(mentions([{ kind: 'asset', id: icon }])
      ? [{ where: 'Settings', what: 'the icon', place: { view: { kind: 'settings', id: '' } } } as const]
      : []),
    ...(mentions([{ kind: 'table', id: translations }])
      ? [{ where: 'Options', what: 'the translations', place: { view: { kind: 'options', id: '' } } } as const]
      : []),
    ...tagged.map(({ name, file }) => ({ where: name, what: 'its tiles', place: { file } })),
    ...Object.values(project.tables).flatMap(({ id, name, file }) =>
      mentions(mentionsOfRecords(project, id)) ? [{ where: name, what: 'its cells', place: { file } }] : [],
    ),
    ...Object.entries(messages).flatMap(([id, { name }]): Use[] =>
      mentions(mentionsOfRecords(project, id))
        ? [{ where: name, what: 'its data', place: { view: { kind: 'messages', id: '' } } }]
        : [],
    ),
  ];
}

/** What an object or a scene does with itself is no use of it. */
function usesWhere(project: Project, mentions: Test): Use[] {
  const graphs = Object.values(project.graphs).filter(({ id }) => !mentions([{ kind: 'graph', id }]));
  const scripts = Object.values(scriptsOf(project)).flatMap((file) => {
    const lines = new Set(mentionsOfScript(project, file).flatMap((one) => (mentions([one]) ? [one.line] : [])));
    return Array.from(lines, (line) => ({ where: fileName(file), what: `line ${line}`, place: { file, line } }));
  });
  const replays = replaysOf(project).filter((file) =>
    mentions(mentionsOfReplay(project, project.texts[file].text).map(({ id }) => ({ id }))),
  );
  return [
    ...graphs.sort((a, b) => a.name.localeCompare(b.name)).flatMap((graph) => usesInGraph(project, graph, mentions)),
    ...scripts,
    ...usesInSettings(project, mentions),
    ...replays.map((file) => ({ where: fileName(file), what: 'a replay', place: { file } })),
  ];
}

/** Those of any of the things. */
export function usesOf(project: Project, things: readonly Thing[]): Use[] {
  const ids = new Set(things.map(({ id }) => id));
  return usesWhere(project, (all) =>
    all.some((one) => ids.has(one.id) && things.some((thing) => isMentionOf(one, thing))),
  );
}

/** How many nodes, layers, instances and lines name each asset, found in one pass over the project. */
export function countAssetUses(project: Project): Map<string, number> {
  const counts = new Map<string, number>();
  usesWhere(project, (all) => {
    for (const id of new Set(all.flatMap(({ id: one, kind = 'asset' }) => (kind === 'asset' ? [one] : []))))
      counts.set(id, (counts.get(id) ?? 0) + 1);
    return false;
  });
  return counts;
}

/** The uses of a subgraph that wire or set one of its ports. */
export function usesOfPort(project: Project, subgraph: Graph, port: string): Use[] {
  return Object.values(project.graphs).flatMap((graph) => {
    const isUsed = (node: string): boolean =>
      lookUp(graph.nodes[node].set, port) !== undefined ||
      graph.wires.some(({ from, to }) => [from, to].includes(`${node}.${port}`));
    const nodes = usesIn(graph).filter(
      (node) => subgraphOf(project, graph.nodes[node])?.id === subgraph.id && isUsed(node),
    );
    return nodes.map((node) => ({ where: graph.name, what: subgraph.name, place: { file: graph.file, node } }));
  });
}
