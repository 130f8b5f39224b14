// Makes the example of a node: from the rows that are written for it, or else from its ports.
import { hasSocket } from '../../compiler/check/connection.ts';
import { shapeFor, shapeOf } from '../../compiler/check/shape.ts';
import { identifierOf } from '../../compiler/formula/written.ts';
import { GAME, type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { itemTypeOf, labelOfPort } from '../../compiler/project/values.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import type { Port, PortType } from '../../nodes/ports.ts';
import { addNode } from '../graph/node-edits.ts';
import { tidy } from '../graph/tidy.ts';
import { connect, portFor } from '../graph/wire-edits.ts';
import { editGraph } from '../project/edit.ts';
import { exampleProject, PICKS } from './example-project.ts';
import { EXAMPLES, type Written } from './examples.ts';
import { VALUE_EXAMPLES } from './value-examples.ts';

export interface Example {
  /** The id of the node that it is about. */
  readonly subject: string;
  readonly caption: string;
  readonly project: Project;
  readonly graph: Graph;
}

/** An example is made in the first of these graphs that its node can go in, or else in the game's. */
const GRAPHS = [
  ['object', 'Example'],
  ['effect', 'Shimmer'],
  ['subgraph', 'Ouch'],
  ['scene', 'Level'],
] as const;
const BY_TITLE = new Map(Array.from(library.values(), (definition) => [identifierOf(definition.title), definition]));
const STEP = /^(?:(\w+):)?([A-Za-z]+)(\d?)(?:\((.*)\))?(?:\.([\w:]+))?$/;

/** What shows a value of each type, as the rest of a row. */
const SHOWN_BY: Partial<Record<PortType, readonly [does: string, row: string, more?: string]>> = {
  number: ['Shows', 'text:Text'],
  text: ['Shows', 'text:Text'],
  boolean: ['Shows a sprite by', 'enabled:Sprite'],
  vector: ['Draws a line to', 'to:DrawLine', 'OnTick > DrawLine'],
  instance: ['Flashes', 'target:Flash', 'Input(Fire).pressed > Flash'],
};
/** What is given to a value node that would otherwise work on nothing. */
const SAMPLES: Partial<Record<PortType, string>> = {
  number: 'score',
  boolean: 'lit',
  vector: 'position',
  text: '"Hello, world"',
  'list:number': '[3, 1, 2]',
  'list:text': '["red", "green"]',
  instance: 'nearest(enemy)',
};

export function madeFromPorts(definition: NodeDefinition): Written {
  const { kind, inputs: declared, subtitle = '', title } = definition;
  const type = lookUp(declared, subtitle)?.type ?? '';
  const pick = lookUp(PICKS, type);
  const project = exampleProject();
  const { inputs, outputs } = shapeFor(project, project.graphs.Example, definition, pick ? { [subtitle]: pick } : {});
  const [fed, sample] =
    Object.entries(inputs).find(
      ([, port]) => hasSocket(port) && !port.memberOf && !port.self && !port.advanced && !port.missing,
    ) ?? [];
  const given =
    kind === 'value' && fed !== subtitle && sample && SAMPLES[sample.type] ? [`${fed}:=${SAMPLES[sample.type]}`] : [];
  const node = `${identifierOf(title)}(${[...(pick ? [pick] : []), ...given].join('|')})`;
  if (kind === 'action') return ['Does it at the press of a button.', `Input(Fire).pressed > ${node}`];
  const named = ([name, port]: [string, Port]): string => `"${labelOfPort(name, port)}"`;
  const event = Object.entries(outputs).find(([, port]) => port.type === 'flow');
  if (event) return [`Flashes at each ${named(event)}.`, `${node}.${event[0]} > Flash`];
  const value = Object.entries(outputs).find(([name, port]) => /^\w+$/.test(name) && !port.hidden);
  if (!value)
    return kind === 'part'
      ? ['It works by being in the graph.', node]
      : ["Takes a table's row apart.", `TableRow(Enemies).record > ${node}`];
  const [name, { type: gives }] = value;
  if (itemTypeOf(gives))
    return [
      `Goes through ${named(value)}.`,
      `${node}.${name} > list:ForEach`,
      'OnStart > ForEach.each > Log(text="{index}")',
    ];
  if (gives.startsWith('record:'))
    return ['Takes its record apart again.', `${node}.${name} > record:SplitRecord(Enemies) > text:Text`];
  const [does, row, more] = SHOWN_BY[gives] ?? ['Shows', 'text:Text'];
  return [`${does} ${named(value)}.`, `${node}.${name} > ${row}`, ...(more ? [more] : [])];
}

function writtenFor(definition: NodeDefinition): Written {
  return lookUp(EXAMPLES, definition.id) ?? lookUp(VALUE_EXAMPLES, definition.id) ?? madeFromPorts(definition);
}

function settingsOf(definition: NodeDefinition, written = ''): { pick: string; set: Record<string, unknown> } {
  const parts = written
    .split('|')
    .filter(Boolean)
    .map((part) => /^(?:(\w+(?::\w+)?)(:?=))?(.*)$/.exec(part) ?? []);
  const pairs = parts.map(([, name = definition.subtitle ?? '', sign, text]) => [
    name,
    sign === '=' ? (JSON.parse(text) as unknown) : sign ? { formula: text } : text,
  ]);
  return {
    pick: parts.find(([, name]) => !name)?.[3] ?? '',
    set: Object.fromEntries(pairs) as Record<string, unknown>,
  };
}

function addRow(start: Project, graphId: string, row: string): Project {
  let project = start;
  let before: { id: string; output?: string } | undefined;
  for (const step of row.split(' > ')) {
    const [, input, title, number, written, output] = STEP.exec(step) ?? [];
    const definition = BY_TITLE.get(title);
    if (!definition) throw new Error(`An example has the step "${step}", which names no node.`);
    const { pick, set } = settingsOf(definition, written);
    const id = `${title}${number}${pick.replace('.', '')}`;
    if (!lookUp(project.graphs[graphId].nodes, id)) {
      const at: [number, number] = [0, Object.keys(project.graphs[graphId].nodes).length];
      project = addNode(graphId, id, { type: definition.id, at, ...(Object.keys(set).length > 0 && { set }) })(project);
    }
    if (before) {
      const graph = project.graphs[graphId];
      const [source, target] = [shapeOf(project, graph, before.id)?.outputs ?? {}, shapeOf(project, graph, id)];
      const from = before.output ?? Object.keys(source)[0];
      const to = input ?? (target && portFor(project, graph, target, 'inputs', source[from]));
      project = connect(graphId, { from: `${before.id}.${from}`, to: `${id}.${to}` }, () => [0, 0])(project);
    }
    before = { id, output };
  }
  return project;
}

export function captionOf(definition: NodeDefinition): string {
  return writtenFor(definition)[0];
}

export function exampleOf(definition: NodeDefinition, [caption, ...rows] = writtenFor(definition)): Example {
  const homes = definition.graphs ?? ['object'];
  const [, graphId = GAME] = GRAPHS.find(([kind]) => homes.includes(kind)) ?? [];
  const emptied =
    graphId === GAME
      ? exampleProject()
      : editGraph(graphId, (draft) => Object.assign(draft, { nodes: {}, wires: [] }))(exampleProject());
  const project = tidy(graphId)(rows.reduce((made, row) => addRow(made, graphId, row), emptied));
  return { subject: definition.id, caption, project, graph: project.graphs[graphId] };
}
