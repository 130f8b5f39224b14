// An edit is compiled by taking over the last compile's work, and is carried into the running game.
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { exampleFolder } from '../../cli/testing/command.ts';
import { Compiler } from '../../compiler/compile.ts';
import { readProject } from '../../compiler/project/files.ts';
import { scenesOf, scriptsOf } from '../../compiler/project/project.ts';
import { Play } from '../../compiler/testing/session.ts';
import { library } from '../../nodes/library.ts';
import { setInput } from '../graph/node-edits.ts';
import { setRows } from '../scene/layer-edits.ts';
import { moveInstances, placeInstances, removeInstances } from '../scene/scene-edits.ts';
import { among, editFrom } from '../testing/random-edits.ts';
import { seedIds } from '../testing/seed-ids.ts';
import { editGraph, editProject } from './edit.ts';
import { currentProject, openProject, transact, undo } from './store.ts';

beforeAll(() => library.get('rigid/body').prepare());

/** Edits that reach from one graph into others, and those that leave every node alone. */
function subtleEdit(project, [kind, a, b], serial) {
  const graph = among(Object.values(project.graphs), a);
  const scene = among(scenesOf(project), a);
  const [node, { set = {} } = {}] = among(Object.entries(graph.nodes), b) ?? [];
  const [input, value] =
    among(
      Object.entries(set).filter(([, one]) => typeof one === 'number'),
      a,
    ) ?? [];
  const [id, instance] = among(Object.entries(scene.instances), b) ?? [];
  const script = among(Object.values(scriptsOf(project)), a);
  const variable = among(Object.keys(graph.variables), b);
  const { settings, tables } = project;
  const [shared, asset] = [settings.variables, settings.assets].map((all) => among(Object.keys(all), b));
  const table = among(Object.values(tables), a);
  const inSettings = (change) => editProject((draft) => void change(draft.settings));
  const edits = [
    shared && inSettings(({ variables }) => delete variables[shared]),
    shared && inSettings(({ variables }) => (variables[shared].name += 'x')),
    shared && inSettings(({ variables }) => Object.assign(variables[shared], { type: 'number', value: b, max: b + a })),
    inSettings(({ variables }) => (variables[`v${serial}`] = { name: graph.name.replace(/\W/g, ''), type: 'number' })),
    inSettings(({ assets }) => delete assets[asset]),
    inSettings(({ assets }) => (assets[asset].name += 'x')),
    inSettings(
      ({ assets }) =>
        assets[asset].kind === 'image' && Object.assign(assets[asset], { pivot: [a % 40, 0], animations: [] }),
    ),
    inSettings((draft) =>
      Object.assign(draft, [{ title: 'Other' }, { tickRate: 30 }, { resolution: [400, 300] }][b % 3]),
    ),
    table && editProject((draft) => delete draft.tables[table.id].rows[among(Object.keys(table.rows), b)]),
    editProject(
      ({ texts }) =>
        delete texts[
          among(
            Object.keys(texts).filter((path) => path.startsWith('replays/')),
            b,
          )
        ],
    ),
    editGraph(graph.id, ({ wires }) => wires.splice(b % wires.length, 1)),
    input && setInput(graph.id, node, input, value + 1),
    id && moveInstances(scene.id, new Map([[id, [a % 200, b % 200]]])),
    id && removeInstances(scene.id, [id]),
    id && placeInstances(scene.id, { [`i${serial}`]: { ...instance, at: [a % 200, b % 200] } }),
    setRows(scene.id, among(Object.keys(scene.layers), b), new Map([[b % 9, Array(a % 9).fill(1)]])),
    variable && editGraph(graph.id, ({ variables }) => delete variables[variable]),
    variable && editGraph(graph.id, ({ variables }) => (variables[variable].name += 'x')),
    script && editProject(({ texts }) => (texts[script].text = texts[script].text.replace(/\d+/, String(b % 9)))),
    node && editGraph(graph.id, ({ nodes }) => (nodes[node].disabled = true)),
  ];
  return among(edits.filter(Boolean), kind >> 1);
}

test.each(['coin-run', 'star-patrol', 'village', 'slingshot'])(
  'after any edit of %s, the build is that of a clean compile, and the running game takes it',
  async (name) => {
    const { files } = await FolderStorage.open(exampleFolder(name)).read();
    const draw = fc.noBias(fc.nat(10_000));
    const compiler = new Compiler();
    seedIds(1);
    openProject(readProject(files));
    const running = new Play(currentProject());
    let taken = 0;
    for (const [serial, choice] of fc.sample(fc.tuple(draw, draw, draw), { seed: 6, numRuns: 80 }).entries()) {
      const before = currentProject();
      transact('Edit', (choice[0] % 2 ? subtleEdit : editFrom)(before, choice, serial));
      if (currentProject() === before) continue;
      const flavour = serial % 3 ? 'probed' : 'plain';
      const { problems, build } = compiler.compile(currentProject(), flavour);
      const numbered = build?.description.assets.map(({ id }) => id);
      const clean = new Compiler(numbered).compile(structuredClone(currentProject()), flavour);
      expect(problems, `edit ${serial}`).toEqual(clean.problems);
      expect(JSON.stringify(build?.description), `edit ${serial}`).toBe(JSON.stringify(clean.build?.description));
      if (!build) {
        undo();
        continue;
      }
      const { tick } = running.become(currentProject()).game;
      expect(running.step(6, { x: 1, press: serial % 2 === 0 }).game.tick).toBe(tick + 6);
      expect(
        [...running.game.log.faults].filter((text) => /task failed/i.test(text)),
        `edit ${serial}`,
      ).toEqual([]);
      taken++;
    }
    expect(taken).toBeGreaterThan(25);
  },
);
