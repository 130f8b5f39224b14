// The view of each kind of tab but a graph's.
import type { ReactNode } from 'react';
import type { Project } from '../../compiler/project/project.ts';
import { AssetBrowser } from '../assets/asset-browser.tsx';
import { AssetView } from '../assets/asset-view.tsx';
import { ChartView } from '../chart/chart-view.tsx';
import { MessagesView } from '../data/messages-view.tsx';
import { TableView } from '../data/table-view.tsx';
import { LazyHelp } from '../help/lazy-help.tsx';
import { ConflictView } from '../history/conflict-view.tsx';
import { HistoryView } from '../history/history-view.tsx';
import { DamagedView } from '../output/damaged-view.tsx';
import { ReplayView } from '../replays/replay-view.tsx';
import { SceneView } from '../scene/scene-view.tsx';
import { InputsView } from '../settings/inputs-view.tsx';
import { OptionsView } from '../settings/options-view.tsx';
import { SettingsView } from '../settings/settings-view.tsx';
import { VariablesView } from '../settings/variables-view.tsx';
import type { View } from './views.ts';

export function OtherView({ project, view: { kind, id } }: { project: Project; view: View }): ReactNode {
  switch (kind) {
    case 'graph':
      return null;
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
    case 'help':
      return <LazyHelp />;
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
