// What changed between two versions of a project, in a designer's words.
import { type Graph, lookUp, type Project, SETTINGS_FILE } from '../project/project.ts';
import { graphChanges } from './graph-changes.ts';
import { paired } from './phrases.ts';
import { sceneChanges } from './scene-changes.ts';
import { type Both, comings, type Difference } from './difference.ts';
import { ofFiles, ofTexts } from './file-changes.ts';
import { ofSettings } from './settings-changes.ts';
import { tableChanges } from './table-changes.ts';

/** "Hero: jump height 56 -> 64; added Sound" */
export function lineOf({ subject, changes }: Difference): string {
  return `${subject}: ${changes.join('; ')}`;
}

function ofGraphs(both: Both): Difference[] {
  const [before, after] = both;
  const ofKind = ({ graphs }: Project, kind: Graph['kind']): Project['graphs'] =>
    Object.fromEntries(Object.entries(graphs).filter(([, graph]) => graph.kind === kind));
  const isSound = ({ file }: Graph): boolean => both.every(({ damaged }) => !lookUp(damaged, file));
  const edited = paired(before.graphs, after.graphs).changed.filter(([, a, b]) => a.kind === b.kind && isSound(b));
  return [
    ...edited.map(([, a, b]) => ({
      subject: b.kind === 'game' ? 'States and tasks' : b.name,
      changes: [
        ...(a.kind === 'scene' && b.kind === 'scene'
          ? sceneChanges([
              { project: before, graph: a },
              { project: after, graph: b },
            ])
          : []),
        ...graphChanges([
          { project: before, graph: a },
          { project: after, graph: b },
        ]),
      ],
    })),
    ...Object.entries({ Objects: 'object', Scenes: 'scene', Subgraphs: 'subgraph', Effects: 'effect' } as const).map(
      ([subject, kind]) => ({
        subject,
        changes: comings(both, ofKind(before, kind), ofKind(after, kind), kind, ({ name }) => name),
      }),
    ),
  ];
}

/** Things are matched by their ids, so one that was renamed is still itself. How a file is laid out does not count. */
export function differences(...given: Both): Difference[] {
  // Nothing is known of settings that cannot be read, so they are taken to be the other side's.
  const both = given.map((project, side) =>
    SETTINGS_FILE in project.damaged ? { ...project, settings: given[1 - side].settings } : project,
  ) as Both;
  const [before, after] = both;
  const [[assets, files], [assetRecords, ...settings]] = [ofFiles(both), ofSettings(both)];
  return [
    ...ofGraphs(both),
    ...paired(before.tables, after.tables).changed.map(([, a, b]) => ({
      subject: b.name,
      changes: tableChanges(a, b),
    })),
    { subject: 'Tables', changes: comings(both, before.tables, after.tables, 'table', ({ name }) => name) },
    ...ofTexts(both),
    { ...assets, changes: [...assets.changes, ...assetRecords.changes] },
    ...settings,
    files,
  ].filter(({ changes }) => changes.length > 0);
}
