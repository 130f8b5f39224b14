// The fixes for a problem, where any is obvious.
import { idleOverrides } from '../../compiler/check/check-overrides.ts';
import type { Problem } from '../../compiler/check/problem.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { writeName } from '../../compiler/formula/parse.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { identifierOf, rewriteNames } from '../../compiler/formula/written.ts';
import { newId } from '../../compiler/project/ids.ts';
import { GAME, type Graph, lookUp, type Project, splitEnd, wireId } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import { library } from '../../nodes/library.ts';
import { choicesFor } from '../fields/choices.ts';
import { setFormula } from '../formula/formula-edits.ts';
import { formulasIn } from '../formula/pinning.ts';
import { addNode, removeFromGraph, setInput, whyNotAdd } from '../graph/node-edits.ts';
import { makeRoom } from '../graph/placing.ts';
import { connect, whyNotWire } from '../graph/wire-edits.ts';
import { type Edit, editGraph, inTurn, setOrClear } from '../project/edit.ts';
import { addVariable, changeVariable } from '../settings/variable-edits.ts';

interface Fix {
  readonly title: string;
  readonly edit: Edit;
}

/** With more ports than this that would take a wire, none is obvious. */
const MAX_MOVES = 2;

/** To a port of the same node that would take it and has no wire. A port that was renamed is such a one. */
function movesOf(project: Project, graph: Graph, wire: Wire): Fix[] {
  const wired = new Set(graph.wires.flatMap(({ from, to }) => [`from ${from}`, `to ${to}`]));
  return (['from', 'to'] as const).flatMap((end) => {
    const [node, lost] = splitEnd(wire[end]);
    const shape = lookUp(graph.nodes, node) && shapeOf(project, graph, node);
    const ports = shape?.[end === 'from' ? 'outputs' : 'inputs'] ?? {};
    const free = Object.keys(lookUp(ports, lost) ? {} : ports).filter(
      (name) =>
        !ports[name].advanced &&
        !wired.has(`${end} ${node}.${name}`) &&
        !whyNotWire(project, graph.id, { ...wire, [end]: `${node}.${name}` }),
    );
    return (free.length > MAX_MOVES ? [] : free).map((name) => ({
      title: `Move it to "${labelOfPort(name, ports[name])}"`,
      edit: editGraph(graph.id, (draft) =>
        Object.assign(draft.wires.find((one) => wireId(one) === wireId(wire)) ?? {}, { [end]: `${node}.${name}` }),
      ),
    }));
  });
}

function startWith(project: Project, graph: Graph, node: string, type: string, output: string): Edit {
  const { inputs = {} } = shapeOf(project, graph, node) ?? {};
  const [id, [x, y]] = [newId(), graph.nodes[node].at];
  const wire = {
    from: `${id}.${output}`,
    to: `${node}.${Object.keys(inputs).find((name) => inputs[name].type === 'flow')}`,
  };
  return inTurn(
    addNode(graph.id, id, { type, at: [x - 60, y] }),
    makeRoom(graph.id, id, true),
    connect(graph.id, wire, () => [0, 0]),
  );
}

function fixesForName(project: Project, graph: Graph, node: string, word: string, instead?: string): Fix[] {
  const part = [...library.values()].find(({ kind, title }) => kind === 'part' && identifierOf(title) === word);
  if (part && !whyNotAdd(graph, part.id)) {
    const [id, [x, y]] = [newId(), graph.nodes[node].at];
    return [
      {
        title: `Add ${part.title}`,
        edit: inTurn(addNode(graph.id, id, { type: part.id, at: [x - 60, y] }), makeRoom(graph.id, id, true)),
      },
    ];
  }
  const respell = (meant: string): Fix => {
    const edits = formulasIn(project, graph).flatMap(([site, written]) => {
      const next = rewriteNames(written, ({ text, pins }) => (text === word ? meant : writeName(text, pins)));
      return site.node === node ? [setFormula(graph.id, node, site.input, next)] : [];
    });
    return { title: `Change it to ${meant}`, edit: inTurn(...edits) };
  };
  const declare = (owner: string): Fix => {
    const id = newId();
    const edit = inTurn(addVariable(owner, id), changeVariable(owner, id, { name: word }));
    return { title: `Make ${word} a variable of ${owner === GAME ? 'the game' : graph.name}`, edit };
  };
  return [...(instead ? [respell(instead)] : []), ...Array.from(new Set([GAME, graph.id]), declare)];
}

function fixesOnNode(project: Project, graph: Graph, node: string, { code, about = '', instead }: Problem): Fix[] {
  const shape = shapeOf(project, graph, node);
  const port = lookUp(shape?.inputs, about);
  const clear = editGraph(graph.id, (draft) => setOrClear(draft.nodes[node], about, undefined));
  if (['unknown-node', 'bad-copy', 'duplicate-part', 'misplaced-node'].includes(code))
    return [{ title: 'Remove the node', edit: removeFromGraph(graph.id, [node]) }];
  if (code === 'unknown-setting') return [{ title: 'Remove the value', edit: clear }];
  if (code === 'never-runs')
    return [
      { title: 'Run it On Start', edit: startWith(project, graph, node, 'event/on-start', 'started') },
      { title: 'Run it On Tick', edit: startWith(project, graph, node, 'event/on-tick', 'tick') },
    ];
  if (code === 'unclear-start' && shape?.set.first !== undefined)
    return [{ title: 'Begin in this one alone', edit: setInput(graph.id, node, 'first', true) }];
  if (code === 'unclear-start' && shape?.set.scene === undefined && graph.kind !== 'game')
    return [{ title: 'Begin in this one', edit: setInput(graph.id, node, 'first', true) }];
  if (code === 'unknown-name' && about !== '') return fixesForName(project, graph, node, about, instead);
  const lacksOne = port && (code === 'nothing-picked' || code === 'missing-reference');
  const choices = lacksOne ? choicesFor(project, graph, port).filter(({ section }) => section !== 'Options') : [];
  if (choices.length === 1)
    return [{ title: `Pick ${choices[0].name}`, edit: setInput(graph.id, node, about, choices[0].value) }];
  const isLeftOver = port && !port.missing && (code === 'bad-value' || code === 'missing-reference');
  return isLeftOver ? [{ title: `Reset "${labelOfPort(about, port)}"`, edit: clear }] : [];
}

function withoutIdle(id: string, object: string | undefined): Edit {
  return editGraph(id, (draft, _graph, project) => {
    const records =
      draft.kind === 'scene' ? Object.values(draft.instances).filter((one) => one.object === object) : [draft];
    for (const record of records)
      for (const key of idleOverrides(project, object, record.set)) setOrClear(record, key, undefined);
  });
}

export function fixesFor(project: Project, problem: Problem): Fix[] {
  const { file, node, code, about } = problem;
  const graph = Object.values(project.graphs).find((one) => one.file === file);
  if (!graph) return [];
  if (code === 'idle-override') return [{ title: 'Remove such values', edit: withoutIdle(graph.id, about) }];
  const wire =
    about?.includes('>') &&
    wiringOf(graph)
      .outOf.get(splitEnd(about)[0])
      ?.find((one) => wireId(one) === about);
  if (wire)
    return [
      ...(code === 'unknown-port' ? movesOf(project, graph, wire) : []),
      { title: 'Remove the wire', edit: removeFromGraph(graph.id, [wireId(wire)]) },
    ];
  return node !== null && lookUp(graph.nodes, node) ? fixesOnNode(project, graph, node, problem) : [];
}
