// The middle of the workspace: the open tabs, and the view of the one in front.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { GraphCanvas } from '../graph/graph-canvas.tsx';
import { useProject } from '../project/store.ts';
import { Tab } from './controls.tsx';
import { Guard } from './guard.tsx';
import { NoticeBar } from './notice-bar.tsx';
import { closeTab } from './places.ts';
import { Loading, later } from './stages.tsx';
import { openTabs, show, titleOf, useViews } from './views.ts';

const OtherView = later('OtherView', Loading);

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
        <Guard key={`${shown.kind} ${shown.id}`}>
          {shown.kind === 'graph' ? (
            <GraphCanvas project={project} graph={project.graphs[shown.id]} />
          ) : (
            <OtherView project={project} view={shown} />
          )}
        </Guard>
      </div>
      <NoticeBar />
    </main>
  );
}
