// The inspector: the settings of whatever is selected in the open graph or scene.
import type { ReactNode } from 'react';
import { nameOfNode, shapeOf } from '../../compiler/check/shape.ts';
import { type Graph, lookUp, type Project, type Scene, splitEnd } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { removeSelected } from '../graph/gestures.ts';
import { wireId } from '../graph/node-edits.ts';
import { portAt, shiftWire, siblingsOf } from '../graph/wire-edits.ts';
import { ObjectInspector } from '../objects/object-inspector.tsx';
import { transact, useProject } from '../project/store.ts';
import { InstanceInspector } from '../scene/instance-inspector.tsx';
import { removeInstances } from '../scene/scene-edits.ts';
import { SceneInspector } from '../scene/scene-inspector.tsx';
import { VariableList } from '../settings/variables-view.tsx';
import { Guard } from '../shell/controls.tsx';
import { openTabs, useViews } from '../shell/views.ts';
import { NodeInspector } from './node-inspector.tsx';

interface Subject {
  readonly title: string;
  readonly body: ReactNode;
  readonly remove?: () => void;
}

function WireInspector({ project, graph, wire }: { project: Project; graph: Graph; wire: Wire }): ReactNode {
  const siblings = portAt(project, graph, wire.from, 'outputs')?.type === 'flow' ? siblingsOf(graph, wire) : [];
  const place = siblings.indexOf(wire);
  const [from, to] = [wire.from, wire.to].map(
    (end) => `${nameOfNode(project, graph, splitEnd(end)[0])} (${splitEnd(end)[1]})`,
  );
  return (
    <>
      <p className="hint">
        From {from} to {to}.
        {siblings.length > 1 && ` It runs as number ${place + 1} of the ${siblings.length} from that port.`}
      </p>
      {siblings.length > 1 && (
        <div className="line">
          {([-1, 1] as const).map((by) => (
            <button
              key={by}
              type="button"
              disabled={!siblings[place + by]}
              onClick={() => transact('Reorder wires', shiftWire(graph.id, wire, by))}
            >
              Run {by < 0 ? 'earlier' : 'later'}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function inGraph(project: Project, graph: Graph, selected: readonly string[]): Subject {
  const nodes = selected.filter((id) => lookUp(graph.nodes, id));
  const wire = selected.length === 1 ? graph.wires.find((candidate) => wireId(candidate) === selected[0]) : undefined;
  const remove = (): void => removeSelected(graph.id);
  if (wire) return { title: 'Wire', remove, body: <WireInspector project={project} graph={graph} wire={wire} /> };
  if (nodes.length === 0 && graph.kind === 'object')
    return { title: graph.name, body: <ObjectInspector project={project} object={graph} /> };
  if (nodes.length === 0)
    return { title: `Variables of ${graph.name}`, body: <VariableList project={project} graph={graph} /> };
  if (nodes.length > 1)
    return {
      title: `${nodes.length} nodes`,
      remove,
      body: <p className="hint">Ctrl+C copies them, and Ctrl+D duplicates them.</p>,
    };
  const [id] = nodes;
  const shape = shapeOf(project, graph, id);
  const body = shape ? (
    <NodeInspector project={project} graph={graph} id={id} shape={shape} />
  ) : (
    <p className="hint">This version does not know this node. It is kept as it is.</p>
  );
  return { title: nameOfNode(project, graph, id), remove, body };
}

function inScene(project: Project, scene: Scene, selected: readonly string[]): Subject {
  const ids = selected.filter((id) => lookUp(scene.instances, id));
  if (ids.length === 0) return { title: scene.name, body: <SceneInspector scene={scene} /> };
  const remove = (): void => void transact('Remove', removeInstances(scene.id, ids));
  if (ids.length > 1)
    return {
      title: `${ids.length} instances`,
      remove,
      body: <p className="hint">Drag to move them. Ctrl+D duplicates them.</p>,
    };
  const title = lookUp(project.graphs, scene.instances[ids[0]].object)?.name ?? 'Missing object';
  return { title, remove, body: <InstanceInspector project={project} scene={scene} id={ids[0]} /> };
}

export function Inspector(): ReactNode {
  const project = useProject();
  const views = useViews();
  const { shown } = openTabs(project, views);
  const graph = shown.kind === 'graph' || shown.kind === 'scene' ? project.graphs[shown.id] : undefined;
  const subject =
    graph &&
    (shown.kind === 'scene' && graph.kind === 'scene'
      ? inScene(project, graph, views.selected)
      : inGraph(project, graph, views.selected));
  return (
    <section className="panel" aria-label="Inspector">
      <div className="tabs">
        <h2 className="tab">{subject?.title ?? 'Inspector'}</h2>
        <span className="grow" />
        {subject?.remove && (
          <button type="button" className="quiet" onClick={subject.remove}>
            Remove
          </button>
        )}
      </div>
      <div className="panel-body scrolls inspector">
        <Guard key={`${shown.id} ${views.selected[0]}`}>
          {subject?.body ?? <p className="hint">Select a node, or an instance in a scene, to see its settings.</p>}
        </Guard>
      </div>
    </section>
  );
}
