// The names that a formula can begin with, from the nearest to the farthest.
import { library } from '../../nodes/library.ts';
import type { PortType } from '../../nodes/ports.ts';
import { type Field, statesIn, variablesIn } from '../check/references.ts';
import { shapeOf } from '../check/shape.ts';
import { passageOf } from '../flatten/inline.ts';
import { levelOf, originOf, placeOf } from '../flatten/origin.ts';
import { consult } from '../memory.ts';
import { once } from '../once.ts';
import { OPTION } from '../project/options.ts';
import { byId, GAME, type Graph, lookUp, type Project } from '../project/project.ts';
import type { Settings } from '../project/schema.ts';
import { FORMULA, REROUTE } from '../project/subgraphs.ts';
import { asText, labelOfPort, nameOfType } from '../project/values.ts';
import { Candidates, type Head, topicOf } from './candidates.ts';
import { builtIn, ownFields, partMeanings, variableMeaning } from './members.ts';
import type { Name } from './parse.ts';
import { constant, type Meaning, type Pieces, SELF, type Term } from './pieces.ts';
import { groupOf, nodesBefore } from './upstream.ts';
import { identifierOf, lettersIn } from './written.ts';

/** The id of the reroute that stands for one of a Formula node's inputs. */
export function letterOf(node: string, letter: string): string {
  return `${node}:${letter}`;
}

function letters({ graph }: Pieces, node: string, own: readonly string[] | undefined): Meaning[] {
  const record = lookUp(graph.nodes, node);
  const formula = record?.type === FORMULA && (record.set?.formula ?? library.get(FORMULA)?.inputs.formula.default);
  return (own ?? lettersIn(formula)).map((letter) =>
    builtIn(letter, 'an input of this node', () => ({ type: 'number', end: `${letterOf(node, letter)}.out` })),
  );
}

const namedReroutesIn = once((nodes: Graph['nodes']) =>
  Object.keys(nodes)
    .filter((id) => nodes[id].type === REROUTE && nodes[id].set?.name)
    .sort(),
);

/** A subgraph's inputs are named reroutes too. Only those that are drawn beside the formula count. */
function reroutes({ project, graph }: Pieces, node: string, level: string, sought?: Name): Meaning[] {
  return namedReroutesIn(graph.nodes).flatMap((id): Meaning[] => {
    const place = placeOf(graph, id);
    const isOurInput =
      graph.kind === 'subgraph' && id === passageOf(place.port ?? '') && lookUp(graph.inputs, place.port);
    const seenFrom = levelOf(place.port === undefined || isOurInput ? place.uses : [...place.uses, place]);
    const { type, options } =
      ((seenFrom === level || sought?.pins.includes(id)) && id !== node && shapeOf(project, graph, id)?.outputs.out) ||
      {};
    if (!type || type === 'flow') return [];
    const about = `${nameOfType(type)}, ${place.port === undefined ? 'a named reroute' : 'an input of this subgraph'}`;
    const term = (): Term => ({ type, options, end: `${id}.out`, group: groupOf(project, graph, id) });
    return [{ name: identifierOf(asText(graph.nodes[id].set?.name)), ids: [id], about, term }];
  });
}

function outputsOf({ project, graph }: Pieces, id: string): Meaning[] {
  const shape = lookUp(graph.nodes, id) && shapeOf(project, graph, id);
  return Object.entries(shape && shape.definition.kind !== 'value' ? shape.outputs : {})
    .filter(([, { type, hidden }]) => type !== 'flow' && !hidden)
    .map(([name, port]) => ({
      name: identifierOf(labelOfPort(name, port)),
      ids: port.memberOf ? [id, port.memberOf.key] : [id],
      isOutput: true,
      about: `${nameOfType(port.type)}, from ${shape?.title}`,
      term: () => ({
        type: port.type,
        options: port.options,
        end: `${id}.${name}`,
        group: groupOf(project, graph, id),
      }),
    }));
}

function variables(
  pieces: Pieces,
  graph: Graph,
  keep: (field: Field) => boolean,
  within: string,
  sought?: Name,
): Meaning[] {
  return variablesIn(pieces.project, graph, sought)
    .filter(keep)
    .map((field) => {
      const name = identifierOf(field.name);
      return { ...variableMeaning(pieces, SELF, name, [field]), qualified: `${within}.${name}` };
    });
}

/** No variable can take the place of a function, so `clock()` always reaches these. */
function clock(pieces: Pieces): Meaning[] {
  const outputs = { time: 'gameTime', uiTime: 'uiTime', delta: 'delta', timeScale: 'timeScale', paused: 'paused' };
  return Object.entries(outputs).map(([name, output]) => ({
    ...builtIn(name, 'from the Clock', () => pieces.call('time/clock', {}, {}, output)),
    qualified: `clock().${output}`,
  }));
}

function places(pieces: Pieces): Meaning[] {
  return ['uv', 'pixel', 'size', 'scene'].map((name) =>
    builtIn(name, 'a vector, from UV', () => pieces.call('shader/uv', {}, {}, name)),
  );
}

function input(pieces: Pieces, action: string): Term {
  const piece = pieces.add('input/action', {}, { action });
  const members = (): Meaning[] =>
    Object.entries(piece.shape.outputs)
      .filter(([, { type }]) => type !== 'flow')
      .map(([name, { type }]) => builtIn(name, nameOfType(type), () => pieces.output(piece, name)));
  return { type: 'generic', members };
}

const assetsIn = once(
  (assets: Settings['assets']) =>
    new Candidates(byId(assets).flatMap(([id, { name, kind }]): Head[] => (kind === 'font' ? [] : [[id, name, kind]]))),
);
const graphsIn = once(
  (graphs: Project['graphs']) => new Candidates(byId(graphs).map(([id, { name, kind }]) => [id, name, kind])),
);

function things(pieces: Pieces, sought?: Name): Meaning[] {
  const { project, graph } = pieces;
  const { settings, tables, graphs } = project;
  const thing = (id: string, name: string, about: string, term: () => Term): Meaning => ({
    name: identifierOf(name),
    ids: [id],
    about,
    term,
  });
  const fixed = (id: string, name: string, type: PortType, about = nameOfType(type)): Meaning =>
    thing(id, name, about, () => constant(type, id));
  const assets = consult(project, `.assets ${topicOf(sought)}`, (now) => assetsIn(now.settings.assets).like(sought));
  const ofKind = (wanted: Graph['kind']): Graph[] =>
    graphsIn(graphs)
      .like(sought)
      .flatMap(([id, , kind]) => (kind === wanted ? [graphs[id]] : []));
  const states = [...new Set([graph.id, GAME])].flatMap((id) => statesIn(project, graphs[id]));
  return [
    ...ofKind('object').map(({ id, name }) => fixed(id, name, 'object')),
    ...byId(settings.tags ?? {}).map(([id, { name }]) => fixed(id, name, 'group', 'a tag')),
    ...byId(settings.inputs).map(([id, { name }]) => thing(id, name, 'an input', () => input(pieces, id))),
    ...states.map(({ id, name, owner }) =>
      thing(id, name, `whether ${owner.name} is in this state`, () => constant('state', `${owner.id}.${id}`)),
    ),
    ...byId(tables).map(([id, { name }]) => fixed(id, name, 'table')),
    ...ofKind('scene').map((scene) =>
      thing(scene.id, scene.name, 'a scene', () => ({
        type: 'generic',
        members: () => variables(pieces, scene, () => true, identifierOf(scene.name)),
      })),
    ),
    ...assets.map(([id, name, kind]) => fixed(id, name, kind as PortType)),
  ];
}

export class Scope {
  /** `node` is an id in the opened graph. `own` are its letters, if they are not those that it has now. */
  constructor(
    private readonly pieces: Pieces,
    private readonly node: string,
    private readonly own?: readonly string[],
  ) {}

  /** Each group is worked out only if the name is in none before it. The last ones hold nothing that is built in. */
  *groups(sought?: Name, onlyBuiltIn = false): Generator<Meaning[]> {
    const { pieces, node } = this;
    const { project, graph } = pieces;
    const game = project.graphs[GAME];
    const level = levelOf(originOf(graph.nodes[node])?.uses);
    const levelOfField = ({ variable }: Field): string => levelOf(originOf(variable)?.uses);
    const isOption = ({ id }: Field): boolean => id.startsWith(OPTION);
    const own = (keep: (field: Field) => boolean): Meaning[] =>
      variables(pieces, graph, (field) => !isOption(field) && keep(field), graph.kind === 'game' ? 'game' : 'self');
    const ofGame = (name?: Name): Meaning[] => variables(pieces, game, (field) => !isOption(field), 'game', name);
    const options = (name?: Name): Meaning[] => variables(pieces, game, isOption, 'options', name);

    yield [...letters(pieces, node, this.own), ...reroutes(pieces, node, level, sought)];
    yield [...own((field) => levelOfField(field) === level), ...own((field) => levelOfField(field) !== level)];
    yield graph.kind === 'effect' ? [...places(pieces), ...clock(pieces)] : [];
    yield graph.kind === 'game' ? [] : ofGame(sought);
    yield [
      ...ownFields(pieces, () => SELF).map((field) => ({ ...field, qualified: `self.${field.name}` })),
      ...clock(pieces),
      builtIn('pi', 'a number', () => constant('number', Math.PI)),
      builtIn('self', 'this instance', () => SELF),
      builtIn('game', "the game's variables", () => ({
        type: 'generic',
        members: (name) => [...ofGame(name), ...clock(pieces)],
      })),
      builtIn('options', "the game's options", () => ({ type: 'generic', members: options })),
    ];
    yield sought?.pins
      .flatMap((id) => outputsOf(pieces, id))
      .filter(({ name, ids }) => name === sought.text || ids.length > 1) ?? [];
    yield partMeanings(pieces, SELF, [graph], sought);
    if (onlyBuiltIn) return;
    yield things(pieces, sought);
    yield nodesBefore(project, graph, node).flatMap((id) => outputsOf(pieces, id));
    yield options(sought);
  }
}

export type Groups = (onlyBuiltIn?: boolean) => Iterable<Meaning[]>;

/**
 * What a name stands for. Its pins count first. A name that is `stored` with none is of something built in, if it can
 * be, so that no variable that is made or renamed later can take its place.
 */
export function choose(groups: Groups, { text, pins }: Name, stored: boolean): Meaning | undefined {
  const isPinned = ({ ids, isOutput }: Meaning): boolean =>
    isOutput ? ids.every((id) => pins.includes(id)) : ids.some((id) => pins.includes(id));
  const isBuiltIn = ({ name, ids }: Meaning): boolean => name === text && ids.length === 0;
  const tests: ((meaning: Meaning) => boolean)[] = [
    ...(pins.length > 0
      ? [(one: Meaning) => isPinned(one) && (!one.isOutput || one.ids.length > 1 || one.name === text)]
      : []),
    ...(pins.length === 0 && stored ? [isBuiltIn] : []),
    ({ name }) => name === text,
    ({ name }) => name.toLowerCase() === text.toLowerCase(),
  ];
  for (const test of tests) {
    for (const group of groups(test === isBuiltIn)) {
      const found = group.filter(test);
      if (found.length > 0) return found.find(({ name }) => name === text) ?? found[0];
    }
  }
  return undefined;
}
