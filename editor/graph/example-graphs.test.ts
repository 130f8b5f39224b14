// People learn from the examples' graphs, so each is laid out cleanly and framed with comments that can be read.
import { beforeAll, describe, expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { EXAMPLES, exampleFolder } from '../../cli/testing/command.ts';
import { readProject } from '../../compiler/project/files.ts';
import type { Project } from '../../compiler/project/project.ts';
import { boxOf, contains, framedBy, overlaps } from './geometry.ts';

const MOST_UNFRAMED = 3;
/** Of a comment's text, in the graph's pixels, at the least zoom at which a graph opens. A letter's width is the mean. */
const TEXT = { letter: 8.2, line: 19.6, above: 6, beside: 12 };

function linesOf({ text, size: [width] }) {
  const letters = Math.floor((width - 2 * TEXT.beside) / TEXT.letter);
  return text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)`, 'g'))?.length ?? 0;
}

describe.each(EXAMPLES)('in %s', (name) => {
  let project: Project;
  beforeAll(async () => {
    project = readProject((await FolderStorage.open(exampleFolder(name)).read()).files);
  });

  /** What `find` gives for each graph, with the graph's name. */
  const faults = (find) =>
    Object.values(project.graphs).flatMap((graph) => {
      const [nodes, frames] = [Object.keys(graph.nodes), Object.keys(graph.comments ?? {})];
      const box = (id) => boxOf(project, graph, id);
      return find({ graph, nodes, frames, box }).map((fault) => `${graph.name}: ${fault}`);
    });

  test('nothing overlaps, except a frame and the nodes that are wholly inside it', () => {
    const crossed = faults(({ nodes, frames, box }) =>
      [...frames, ...nodes].flatMap((a, place, all) =>
        all
          .slice(place + 1)
          .filter((b) => overlaps(box(a), box(b)))
          .filter((b) => !(frames.includes(a) && nodes.includes(b) && contains(box(a), box(b))))
          .map((b) => `${a} and ${b}`),
      ),
    );
    expect(crossed).toEqual([]);
  });

  test(`each node of a graph of more than ${MOST_UNFRAMED} is in a frame with a title`, () => {
    const unframed = faults(({ graph, nodes, frames }) => {
      const titled = frames.filter((id) => !['', 'Comment'].includes(graph.comments[id].text.trim()));
      const framed = titled.flatMap((id) => framedBy(project, graph, id));
      return nodes.length > MOST_UNFRAMED ? nodes.filter((id) => !framed.includes(id)) : [];
    });
    expect(unframed).toEqual([]);
  });

  test("each comment's text ends inside its frame, and above its nodes", () => {
    const covered = faults(({ graph, frames, box }) =>
      frames.flatMap((id) => {
        const { y, height } = box(id);
        const room = Math.min(height, ...framedBy(project, graph, id).map((node) => box(node).y - y));
        return TEXT.above + linesOf(graph.comments[id]) * TEXT.line > room ? [graph.comments[id].text] : [];
      }),
    );
    expect(covered).toEqual([]);
  });
});
