// Lays out the editor's panels.
import './shell.css';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import type { Chunks } from '../../compiler/export/chunks.ts';
import { useShortcuts } from '../commands/shortcuts.ts';
import { allowFiles, takeFiles } from '../importing/dropped-files.ts';
import { ImportReport } from '../importing/import-report.tsx';
import { importFiles } from '../importing/importing.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { MeterPanel } from '../meter/meter-panel.tsx';
import { LowerPanel } from '../output/lower-panel.tsx';
import { PreviewPanel } from '../preview/preview-panel.tsx';
import { SaveTrouble } from '../project/save-status.tsx';
import { ProjectTree } from '../tree/project-tree.tsx';
import { Guard } from './controls.tsx';
import { finishTyping } from './keys.ts';
import { MainPanel } from './main-panel.tsx';
import { Popups } from './popup-views.tsx';
import { remembered } from './preferences.ts';
import { TopBar } from './top-bar.tsx';

export function Workspace({ chunks, page }: { chunks: Chunks; page: string }): ReactNode {
  useShortcuts();
  return (
    <div
      className="workspace"
      onPointerDownCapture={finishTyping}
      onDragOver={allowFiles}
      onDrop={(event) => takeFiles(event, importFiles)}
    >
      <TopBar />
      <SaveTrouble />
      <Group {...remembered('columns')}>
        <Panel id="tree" defaultSize={190} minSize={140}>
          <Guard>
            <ProjectTree />
          </Guard>
        </Panel>
        <Separator aria-label="Resize the tree" />
        <Panel id="middle" minSize={300}>
          <Group orientation="vertical" {...remembered('middle')}>
            <Panel id="main" minSize={160}>
              <MainPanel />
            </Panel>
            <Separator aria-label="Resize the lower panel" />
            <Panel id="lower" defaultSize={innerHeight < 800 ? '27%' : '30%'} minSize={32}>
              <LowerPanel />
            </Panel>
          </Group>
        </Panel>
        <Separator aria-label="Resize the preview and the inspector" />
        <Panel id="side" defaultSize="31%" minSize={300}>
          <Group orientation="vertical" {...remembered('side')}>
            <Panel id="preview" defaultSize="38%" minSize={150}>
              <PreviewPanel chunks={chunks} page={page} />
            </Panel>
            <Separator aria-label="Resize the preview" />
            <Panel id="meter" defaultSize={Math.min(246, innerHeight * 0.27)} minSize={32}>
              <Guard>
                <MeterPanel />
              </Guard>
            </Panel>
            <Separator aria-label="Resize the meter" />
            <Panel id="inspector" minSize={100}>
              <Inspector />
            </Panel>
          </Group>
        </Panel>
      </Group>
      <ImportReport />
      <Popups />
    </div>
  );
}
