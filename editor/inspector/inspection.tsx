// What the inspector shows: the settings of whatever is selected in the open graph or scene.
import type { ReactNode } from 'react';
import { nameOfNode, shapeOf } from '../../compiler/check/shape.ts';
import { type Graph, lookUp, type Project, type Scene, wireId } from '../../compiler/project/project.ts';
import { graphCommands } from '../commands/graph-commands.ts';
import { activeCanvas } from '../graph/canvas.ts';
import { removeSelected } from '../graph/gestures.ts';
import { NodeHelp } from '../help/node-help.tsx';
import { ObjectInspector } from '../objects/object-inspector.tsx';
import { ProblemList } from '../output/problem-list.tsx';
import { problemsOf } from '../output/problems.ts';
import { useCompiled } from '../project/compiled.ts';
import { transact, useProject } from '../project/store.ts';
import { InstanceInspector } from '../scene/instance-inspector.tsx';
import { removeInstances } from '../scene/scene-edits.ts';
import { SceneInspector } from '../scene/scene-inspector.tsx';
import { InstancesInspector } from '../scene/selection-inspector.tsx';
import { VariableList } from '../settings/variables-view.tsx';
import { Tab } from '../shell/controls.tsx';
import { nameOfKeys } from '../shell/dialog.tsx';
import { Guard } from '../shell/guard.tsx';
import { openTabs, useViews } from '../shell/views.ts';
import { PortList, SubgraphInspector } from '../subgraphs/subgraph-inspector.tsx';
import { CommentInspector } from './comment-inspector.tsx';
import { NodeInspector } from './node-inspector.tsx';
import { WireInspector } from './wire-inspector.tsx';

interface Subject {
  readonly title: string;
  readonly body: ReactNode;
  readonly remove?: () => void;
  readonly help?: ReactNode;
}

function SelectionInspector(): ReactNode {
  const commands = activeCanvas.current && graphCommands(activeCanvas.current);
  return (
    <div className="ticks spaced">
      {[...(commands?.selection ?? []), ...(commands?.arranging ?? [])].map(({ title, keys, run }) => (
        <button key={title} type="button" title={keys && nameOfKeys(keys)} onClick={run}>
          {title}
        </button>
      ))}
    </div>
  );
}

function NodeProblems({ project, graph, id }: { project: Project; graph: Graph; id: string }): ReactNode {
  const all = problemsOf(
    project,
    graph,
    useCompiled((compiled) => compiled.problems),
  );
  const problems = all.flatMap(([node, problem]) => (node === id ? [problem] : []));
  return problems.length > 0 && <ProblemList label="Its problems" problems={problems} />;
}

function inGraph(project: Project, graph: Graph, selected: readonly string[]): Subject {
  const nodes = selected.filter((id) => lookUp(graph.nodes, id));
  const wire = selected.length === 1 ? graph.wires.find((candidate) => wireId(candidate) === selected[0]) : undefined;
  const remove = (): void => removeSelected(graph.id);
  if (wire) return { title: 'Wire', remove, body: <WireInspector project={project} graph={graph} wire={wire} /> };
  const comment = selected.length === 1 && lookUp(graph.comments, selected[0]);
  if (comment)
    return { title: 'Comment', remove, body: <CommentInspector graph={graph.id} id={selected[0]} comment={comment} /> };
  if (nodes.length === 0 && graph.kind === 'subgraph')
    return { title: graph.name, body: <SubgraphInspector project={project} subgraph={graph} /> };
  if (nodes.length === 0 && graph.kind === 'object')
    return { title: graph.name, body: <ObjectInspector project={project} object={graph} /> };
  if (nodes.length === 0)
    return {
      title: `${graph.kind === 'effect' ? 'Parameters' : 'Variables'} of ${graph.name}`,
      body: <VariableList project={project} graph={graph} />,
    };
  if (nodes.length > 1)
    return {
      title: `${nodes.length} nodes`,
      remove,
      body: <SelectionInspector />,
    };
  const [id] = nodes;
  const shape = shapeOf(project, graph, id);
  const side = shape?.definition.structure;
  const isEdge = graph.kind === 'subgraph' && (side === 'inputs' || side === 'outputs');
  const settings = isEdge ? (
    <PortList project={project} subgraph={graph} side={side} />
  ) : shape ? (
    <NodeInspector project={project} graph={graph} id={id} shape={shape} />
  ) : (
    <p className="hint">This version does not know this node. It is kept as it is.</p>
  );
  const body = (
    <>
      <NodeProblems project={project} graph={graph} id={id} />
      {settings}
    </>
  );
  return {
    title: nameOfNode(project, graph, id),
    remove,
    body,
    help: shape && <NodeHelp graph={graph.id} shape={shape} />,
  };
}

function inScene(project: Project, scene: Scene, selected: readonly string[]): Subject {
  const ids = selected.filter((id) => lookUp(scene.instances, id));
  if (ids.length === 0) return { title: scene.name, body: <SceneInspector scene={scene} /> };
  const remove = (): void => void transact('Remove', removeInstances(scene.id, ids));
  if (ids.length > 1)
    return {
      title: `${ids.length} instances`,
      remove,
      body: <InstancesInspector project={project} scene={scene} ids={ids} />,
    };
  const title = lookUp(project.graphs, scene.instances[ids[0]].object)?.name ?? 'Missing object';
  return { title, remove, body: <InstanceInspector project={project} scene={scene} id={ids[0]} /> };
}

export function Inspection(): ReactNode {
  const project = useProject();
  const views = useViews();
  const { shown } = openTabs(project, views);
  const graph = ['graph', 'scene', 'chart'].includes(shown.kind) ? project.graphs[shown.id] : undefined;
  const subject =
    graph &&
    (shown.kind === 'scene' && graph.kind === 'scene'
      ? inScene(project, graph, views.selected)
      : inGraph(project, graph, views.selected));
  const helping = Boolean(views.helping && subject?.help);
  return (
    <>
      <div className="tabs">
        {subject?.help ? (
          <div className="tab-list" role="tablist">
            <Tab selected={!helping} onSelect={() => useViews.setState({ helping: false })}>
              {subject.title}
            </Tab>
            <Tab selected={helping} onSelect={() => useViews.setState({ helping: true })}>
              Help
            </Tab>
          </div>
        ) : (
          <h2 className="tab">{subject?.title ?? 'Inspector'}</h2>
        )}
        <span className="grow" />
        {subject?.remove && (
          <button type="button" className="quiet" onClick={subject.remove}>
            Remove
          </button>
        )}
      </div>
      <div className="panel-body scrolls inspector" tabIndex={helping ? 0 : undefined}>
        <Guard key={`${shown.id} ${views.selected[0]}`}>
          {(helping ? subject?.help : subject?.body) ?? (
            <p className="hint">Select a node, or an instance in a scene, to see its settings.</p>
          )}
        </Guard>
      </div>
    </>
  );
}
