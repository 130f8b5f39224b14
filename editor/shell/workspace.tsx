// Lays out the editor's panels.
import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { Group, Panel, type PanelProps, Separator } from 'react-resizable-panels';
import { reasonOf } from '../../runtime/log.ts';
import { useShortcuts } from '../commands/shortcuts.ts';
import { allowFiles, takeFiles } from '../importing/dropped-files.ts';
import { importFiles, useImporting } from '../importing/importing.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { SaveTrouble } from '../project/save-status.tsx';
import { ProjectTree } from '../tree/project-tree.tsx';
import { Guard } from './guard.tsx';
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
const Guide = later('Guide');
const ImportReport = later('ImportReport');
const Popups = later('Popups', RefusedPopups);

function GuardedPanel({ children, ...props }: PanelProps): ReactNode {
  return (
    <Panel {...props}>
      <Guard>{children}</Guard>
    </Panel>
  );
}

function tellOfFailure(reason: string): void {
  notify('error', `That failed: ${reason.replace(/\.?$/, '.')} Your project is still being saved.`);
}

function closeWhatFailed(reason: string): void {
  usePopup.setState({ popup: undefined });
  useImporting.setState({ report: undefined, progress: undefined });
  tellOfFailure(reason);
}

/** What a command or a timer throws reaches no Guard. One such as Copy may come upon a script too early. */
function explain(event: ErrorEvent): void {
  if (!event.error) return;
  if (reasonOf(event.error) !== TOO_EARLY) return tellOfFailure(reasonOf(event.error));
  event.preventDefault();
  notify('error', TOO_EARLY);
}

function startTheRest(): void {
  addEventListener('error', explain);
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
      <Guard>
        <TopBar />
      </Guard>
      <SaveTrouble />
      <Guard>
        <Guide />
      </Guard>
      <Group {...remembered('columns')}>
        <GuardedPanel id="tree" defaultSize={190} minSize={140}>
          <ProjectTree />
        </GuardedPanel>
        <Separator aria-label="Resize the tree" />
        <Panel id="middle" minSize={300}>
          <Group orientation="vertical" {...remembered('middle')}>
            <GuardedPanel id="main" minSize={160}>
              <MainPanel />
            </GuardedPanel>
            <Separator aria-label="Resize the lower panel" />
            <GuardedPanel id="lower" defaultSize={innerHeight < 800 ? '27%' : '30%'} minSize={32}>
              <LowerPanel />
            </GuardedPanel>
          </Group>
        </Panel>
        <Separator aria-label="Resize the preview and the inspector" />
        <Panel id="side" defaultSize="31%" minSize={300}>
          <Group orientation="vertical" {...remembered('side')}>
            <GuardedPanel id="preview" defaultSize="38%" minSize={150}>
              <PreviewPanel />
            </GuardedPanel>
            <Separator aria-label="Resize the preview" />
            <GuardedPanel id="meter" defaultSize={Math.min(246, innerHeight * 0.27)} minSize={32}>
              <MeterPanel />
            </GuardedPanel>
            <Separator aria-label="Resize the meter" />
            <GuardedPanel id="inspector" minSize={100}>
              <Inspector />
            </GuardedPanel>
          </Group>
        </Panel>
      </Group>
      <Guard onFailure={closeWhatFailed}>
        <ImportReport />
        <Popups />
      </Guard>
    </div>
  );
}
