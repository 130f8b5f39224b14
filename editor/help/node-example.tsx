// A node's example in the editor: its picture in the present theme, and a button that pastes it into a graph.
import './help.css';
import { type ReactNode, useMemo } from 'react';
import { graphsOf } from '../../compiler/project/project.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { copyNodes } from '../clipboard/clipboard.ts';
import { paste } from '../clipboard/pasting.ts';
import { boundsOf } from '../graph/geometry.ts';
import { whyNotAdd } from '../graph/node-edits.ts';
import { paintsOfTheme } from '../graph/paints.ts';
import { currentProject } from '../project/store.ts';
import { notify } from '../shell/notices.ts';
import { openPopup } from '../shell/popups.ts';
import { usePreferences } from '../shell/preferences.ts';
import { show, titleOf, useViews } from '../shell/views.ts';
import { type Example, exampleOf } from './build-example.ts';
import { ExampleGraph } from './example-graph.tsx';

const BELOW = 60;
/** Asking the page for a colour is slow, so all pictures share the answers. */
const PAINTS = { dark: paintsOfTheme(), light: paintsOfTheme() };

function addTo(graphId: string, { project: from, graph }: Example): void {
  const project = currentProject();
  const target = project.graphs[graphId];
  const { x, y, height } = boundsOf(project, target, Object.keys({ ...target.nodes, ...target.comments }));
  show({ kind: 'graph', id: graphId });
  paste(graphId, copyNodes(graph, Object.keys(graph.nodes), from) ?? '', [x, y + height + BELOW]);
}

/** Offers the graphs that can take all of it, those with a tab first. */
function askWhere(example: Example, button: Element): void {
  const project = currentProject();
  const hasTab = (id: string): number =>
    Number(useViews.getState().tabs.some((tab) => tab.kind === 'graph' && tab.id === id));
  const entries = graphsOf(project)
    .filter((graph) => graph.kind !== 'effect')
    .filter((graph) => Object.values(example.graph.nodes).every(({ type }) => !whyNotAdd(graph, type)))
    .sort((a, b) => hasTab(b.id) - hasTab(a.id) || Number(b.kind === 'object') - Number(a.kind === 'object'))
    .map(({ id, kind }) => ({
      title: titleOf(project, { kind: 'graph', id }) ?? '',
      detail: kind,
      run: () => addTo(id, example),
    }));
  const { left: x, bottom: y } = button.getBoundingClientRect();
  if (entries.length > 0) openPopup({ kind: 'chooser', at: { x, y }, label: 'Add the example to…', entries });
  else notify('info', 'No graph of this project can take all of these nodes. Add an object, and try again.');
}

/** Without a graph, the button asks for one. */
export function NodeExample({ definition, graph }: { definition: NodeDefinition; graph?: string }): ReactNode {
  const example = useMemo(() => exampleOf(definition), [definition]);
  const paint = PAINTS[usePreferences(({ theme }) => theme)];
  return (
    <span className="example">
      <ExampleGraph example={example} paint={paint} />
      {!['subgraph', 'effect'].includes(example.graph.kind) && (
        <button
          type="button"
          onClick={({ currentTarget }) => (graph ? addTo(graph, example) : askWhere(example, currentTarget))}
        >
          {graph ? 'Add it to this graph' : 'Add it to a graph…'}
        </button>
      )}
    </span>
  );
}
