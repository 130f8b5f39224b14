// The middle of the workspace: the open tabs, and the view of the one in front.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Project } from '../../compiler/project/project.ts';
import { AssetBrowser } from '../assets/asset-browser.tsx';
import { AssetView } from '../assets/asset-view.tsx';
import { ChartView } from '../chart/chart-view.tsx';
import { MessagesView } from '../data/messages-view.tsx';
import { TableView } from '../data/table-view.tsx';
import { GraphCanvas } from '../graph/graph-canvas.tsx';
import { ConflictView } from '../history/conflict-view.tsx';
import { HistoryView } from '../history/history-view.tsx';
import { DamagedView } from '../output/damaged-view.tsx';
import { useProject } from '../project/store.ts';
import { ReplayView } from '../replays/replay-view.tsx';
import { SceneView } from '../scene/scene-view.tsx';
import { InputsView } from '../settings/inputs-view.tsx';
import { OptionsView } from '../settings/options-view.tsx';
import { SettingsView } from '../settings/settings-view.tsx';
import { VariablesView } from '../settings/variables-view.tsx';
import { Guard, Tab } from './controls.tsx';
import { NoticeBar } from './notice-bar.tsx';
import { closeTab } from './places.ts';
import { openTabs, show, titleOf, useViews, type View } from './views.ts';

function viewOf(project: Project, { kind, id }: View): ReactNode {
  switch (kind) {
    case 'graph':
      return <GraphCanvas project={project} graph={project.graphs[id]} />;
    case 'chart':
      return <ChartView project={project} graph={project.graphs[id]} />;
    case 'scene': {
      const scene = project.graphs[id];
      return scene.kind === 'scene' && <SceneView project={project} scene={scene} />;
    }
    case 'asset':
      return <AssetView project={project} id={id} />;
    case 'assets':
      return <AssetBrowser project={project} />;
    case 'replay':
      return <ReplayView project={project} path={id} />;
    case 'damaged':
      return <DamagedView path={id} file={project.damaged[id]} />;
    case 'conflict':
      return <ConflictView project={project} kept={id} />;
    case 'history':
      return <HistoryView project={project} />;
    case 'inputs':
      return <InputsView settings={project.settings} />;
    case 'table':
      return <TableView table={project.tables[id]} />;
    case 'options':
      return <OptionsView project={project} />;
    case 'messages':
      return <MessagesView settings={project.settings} />;
    case 'variables':
      return <VariablesView project={project} />;
    case 'settings':
      return <SettingsView project={project} />;
  }
}

export function MainPanel(): ReactNode {
  const project = useProject();
  const { open, shown } = openTabs(project, {
    tabs: useViews(({ tabs }) => tabs),
    active: useViews(({ active }) => active),
  });
  return (
    <main className="panel" data-stop>
      <div className="tabs" role="tablist" aria-label="Open views">
        {open.map((view) => (
          <span key={`${view.kind} ${view.id}`} className="closable">
            <Tab
              selected={view === shown}
              onSelect={() => show(view)}
              onClose={open.length > 1 ? () => closeTab(view) : undefined}
            >
              {titleOf(project, view)}
            </Tab>
            {open.length > 1 && (
              // A list of tabs may hold nothing else for a screen reader, so from the keyboard Delete closes one.
              <span
                className="icon-button"
                aria-hidden
                title={`Close ${titleOf(project, view)}`}
                onClick={() => closeTab(view)}
              >
                <X size={14} />
              </span>
            )}
          </span>
        ))}
      </div>
      <div className="panel-body canvas-backdrop">
        <Guard key={`${shown.kind} ${shown.id}`}>{viewOf(project, shown)}</Guard>
      </div>
      <NoticeBar />
    </main>
  );
}
