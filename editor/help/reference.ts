// Writes the node reference as Markdown, from the definitions. docs/nodes/ and the Help tab both hold these pages.
import { lookUp } from '../../compiler/project/project.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import { type NodeDefinition, SWITCHES } from '../../nodes/define-node.ts';
import { FAMILIES, familyOf, library } from '../../nodes/library.ts';
import { captionOf } from './build-example.ts';
import { FAMILY_WORDS } from './families.ts';
import { addressOf, factsOf, KINDS, listed } from './node-words.ts';

export const FOLDER = 'nodes/';
export const INDEX_PAGE = `${FOLDER}README.md`;
const HOMES = {
  game: "the game's graph",
  scene: "a scene's graph",
  object: "an object's graph",
  subgraph: 'a subgraph',
  effect: 'an effect',
};

/** From docs/. */
export function pictureOf({ id }: NodeDefinition): string {
  return `${FOLDER}${id}.svg`;
}

function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<|~&]/g, '\\$&');
}

function linkTo(definition: NodeDefinition): string {
  return `[${escaped(definition.title)}](${addressOf(definition).slice(FOLDER.length)})`;
}

/** A column with nothing in it is left out. */
function tableOf(rows: readonly Readonly<Record<string, string>>[]): string {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => rows.some((row) => row[column] !== ''));
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((column) => row[column]))];
  return rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}

function portTable(heading: 'Input' | 'Output', ports: ReturnType<typeof listed>): string {
  return tableOf(
    ports.map(([name, port]) => {
      const facts = Object.entries({ [heading]: labelOfPort(name, port), ...factsOf(port, heading === 'Input') });
      return Object.fromEntries(facts.map(([column, text]) => [column, escaped(text)]));
    }),
  );
}

function sectionOn(definition: NodeDefinition): string[] {
  const { id, kind, title, summary, inputs, outputs, graphs, needs = [], structure } = definition;
  const brought = needs.flatMap((need) => library.get(need) ?? []).map(linkTo);
  const facts = [
    `\`${id}\`.`,
    !structure && KINDS[kind],
    graphs && `It goes in ${graphs.map((home) => HOMES[home]).join(' or ')}.`,
    brought.length > 0 && `It brings ${brought.join(' and ')}.`,
  ];
  return [
    `## ${escaped(title)}`,
    escaped(summary),
    facts.filter(Boolean).join(' '),
    `*Example:* ${escaped(captionOf(definition))}`,
    `![An example of ${escaped(title)}](${pictureOf(definition).slice(FOLDER.length)})`,
    portTable(
      'Input',
      listed(inputs).filter(([name, port]) => lookUp(SWITCHES, name) !== port),
    ),
    portTable('Output', listed(outputs)),
  ];
}

function membersOf(family: string): NodeDefinition[] {
  return [...library.values()].filter(({ id }) => familyOf(id) === family);
}

function familyPage(family: string): string[] {
  const [title, purpose, page] = FAMILY_WORDS[family];
  return [
    `# ${title} nodes`,
    `${purpose}. See also [the manual](../${page}), and [how to read this page](README.md#reading-a-nodes-entry).`,
    membersOf(family).map(linkTo).join(' · '),
    ...membersOf(family).flatMap(sectionOn),
  ];
}

function indexPage(): string[] {
  return [
    '# Node reference',
    'Every built-in node, with its ports and an example. [Concepts](../concepts.md) explains the words.',
    tableOf(
      Object.keys(FAMILIES).map((family) => ({
        Family: `[${FAMILY_WORDS[family][0]}](${family}.md)`,
        For: FAMILY_WORDS[family][1],
        Nodes: membersOf(family).map(linkTo).join(', '),
      })),
    ),
    "## Reading a node's entry",
    'In a picture, the node that it is about is outlined, and the others show only the ports in use. A value that the ' +
      'example sets is green, and a default is grey. The tests compile every example.',
    'An input that is **fixed** takes no wire. A port of the type **any** or **list** takes the type of what the node ' +
      'works on, or the one in its **type** input. A node that picks a table, a message, an object to make, a script, a ' +
      'subgraph or an effect also has the ports that this gives it. A part that a node **brings** works without being drawn.',
    'Every part and event has these inputs too:',
    portTable('Input', listed(SWITCHES)),
  ];
}

/** By their paths from docs/. */
export function referencePages(): Map<string, string> {
  const textOf = (blocks: readonly string[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;
  return new Map([
    [INDEX_PAGE, textOf(indexPage())],
    ...Object.keys(FAMILIES).map((family) => [`${FOLDER}${family}.md`, textOf(familyPage(family))] as const),
  ]);
}
