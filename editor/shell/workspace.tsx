// Lays out the editor's panels.
import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { reasonOf } from '../../runtime/log.ts';
import { useShortcuts } from '../commands/shortcuts.ts';
import { allowFiles, takeFiles } from '../importing/dropped-files.ts';
import { importFiles } from '../importing/importing.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { SaveTrouble } from '../project/save-status.tsx';
import { ProjectTree } from '../tree/project-tree.tsx';
import { Guard } from './controls.tsx';
import { finishTyping } from './keys.ts';
import { TOO_EARLY } from './unread-scripts.ts';
import { MainPanel } from './main-panel.tsx';
import { notify } from './notices.ts';
import { closePopup, usePopup } from './popups.ts';
import { remembered } from './preferences.ts';
import { Loading, later, withSecondStage } from './stages.tsx';
import { TopBar } from './top-bar.tsx';

function LoadingPanel(): ReactNode {
  return (
    <div className="panel">
      <Loading />
    </div>
  );
}

/** One that opened later would take the keyboard from whatever is being typed by then. */
function RefusedPopups(): ReactNode {
  const popup = usePopup((popups) => popups.popup);
  useEffect(() => {
    if (!popup) return;
    closePopup();
    notify('info', TOO_EARLY);
  }, [popup]);
  return null;
}

const LowerPanel = later('LowerPanel', LoadingPanel);
const PreviewPanel = later('PreviewPanel', LoadingPanel);
const MeterPanel = later('MeterPanel', LoadingPanel);
const ImportReport = later('ImportReport');
const Popups = later('Popups', RefusedPopups);

/** A command, such as Copy, may come upon a script before it has got as far as an edit. */
function explainIfEarly(event: ErrorEvent): void {
  if (reasonOf(event.error) !== TOO_EARLY) return;
  event.preventDefault();
  notify('error', TOO_EARLY);
}

function startTheRest(): void {
  addEventListener('error', explainIfEarly);
  withSecondStage(({ startCompiling, followExportSize }) => {
    startCompiling();
    followExportSize();
  });
}

export function Workspace(): ReactNode {
  useShortcuts();
  useEffect(startTheRest, []);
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
              <PreviewPanel />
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
