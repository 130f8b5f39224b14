// Lays out the editor's panels.
import './shell.css';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import type { Chunks } from '../../compiler/export/chunks.ts';
import { addFilesAndShow, allowFiles, takeFiles } from '../assets/dropping.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { MeterPanel } from '../meter/meter-panel.tsx';
import { LowerPanel } from '../output/lower-panel.tsx';
import { PreviewPanel } from '../preview/preview-panel.tsx';
import { ProjectTree } from '../tree/project-tree.tsx';
import { Guard } from './controls.tsx';
import { finishTyping, useShortcuts } from './keys.ts';
import { MainPanel } from './main-panel.tsx';
import { TopBar } from './top-bar.tsx';

export function Workspace({ chunks }: { chunks: Chunks }): ReactNode {
  useShortcuts();
  return (
    <div
      className="workspace"
      onPointerDownCapture={finishTyping}
      onDragOver={allowFiles}
      onDrop={(event) => takeFiles(event, addFilesAndShow)}
    >
      <TopBar chunks={chunks} />
      <Group>
        <Panel defaultSize={190} minSize={140}>
          <Guard>
            <ProjectTree />
          </Guard>
        </Panel>
        <Separator />
        <Panel minSize={300}>
          <Group orientation="vertical">
            <Panel minSize={160}>
              <MainPanel />
            </Panel>
            <Separator />
            <Panel defaultSize="30%" minSize={32}>
              <LowerPanel />
            </Panel>
          </Group>
        </Panel>
        <Separator />
        <Panel defaultSize="31%" minSize={300}>
          <Group orientation="vertical">
            <Panel defaultSize="35%" minSize={120}>
              <PreviewPanel chunks={chunks} />
            </Panel>
            <Separator />
            <Panel defaultSize={Math.min(246, innerHeight * 0.27)} minSize={32}>
              <Guard>
                <MeterPanel />
              </Guard>
            </Panel>
            <Separator />
            <Panel minSize={100}>
              <Inspector />
            </Panel>
          </Group>
        </Panel>
      </Group>
    </div>
  );
}
