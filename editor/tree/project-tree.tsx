// The tree of everything in the project.
import './tree.css';
import { Copy, LayoutGrid, ListChecks, PanelTop, Pencil, Plus, Trash2 } from 'lucide-react';
import { memo, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { lineageOf } from '../../compiler/project/bases.ts';
import {
  compareText,
  effectsOf,
  fileName,
  GAME,
  type Project,
  replaysOf,
  scriptsOf,
  stemOf,
} from '../../compiler/project/project.ts';
import { subgraphsOf } from '../../compiler/project/subgraphs.ts';
import { additions } from '../assets/asset-actions.ts';
import { activeCanvas } from '../graph/canvas.ts';
import { usePreview } from '../preview/state.ts';
import { byName } from '../project/edit.ts';
import { transact, useProject } from '../project/store.ts';
import { checkAllReplays } from '../replays/checking.ts';
import { saveRecording } from '../replays/recording.ts';
import type { Thing } from '../search/mentions.ts';
import { findUses, removeThing } from '../search/thing-actions.ts';
import { IconButton } from '../shell/controls.tsx';
import { type Entry, openMenuAt } from '../shell/popups.ts';
import { sameView, show, titleOf, useViews, type View } from '../shell/views.ts';
import { addItem, openItem, readyMade, useRenaming } from './adding.ts';
import { DRAGGED_ITEM, duplicateScene, type ItemKind, isGraph, removeItem, renameItem } from './tree-edits.ts';

interface Item {
  readonly id: string;
  readonly name: string;
  readonly mark?: string;
  /** How many objects it is based on. */
  readonly depth?: number;
}

const GAME_VIEWS: readonly View[] = [
  { kind: 'graph', id: GAME },
  { kind: 'inputs', id: '' },
  { kind: 'variables', id: '' },
  { kind: 'options', id: '' },
  { kind: 'messages', id: '' },
  { kind: 'settings', id: '' },
  { kind: 'history', id: '' },
];

/** Each says what its section's + is for. */
const WHEN_EMPTY: Readonly<Record<ItemKind, string>> = {
  scene: 'Add a level or a screen',
  object: 'Add a hero or a foe',
  subgraph: 'Make nodes of your own',
  effect: 'Add a glow or a ripple',
  table: 'List waves, items or cards',
  script: 'Write a node in TypeScript',
  asset: 'Pick, draw or drop art',
  replay: 'Keep a play as a test',
};

function Renamer({ kind, item, onDone }: { kind: ItemKind; item: Item; onDone: () => void }): ReactNode {
  return (
    <input
      autoFocus
      className="field"
      aria-label="New name"
      defaultValue={item.name}
      onFocus={({ target }) => target.select()}
      onKeyDown={(event) => {
        const { key, currentTarget } = event;
        if (key === 'Escape') currentTarget.value = item.name;
        if (key !== 'Escape' && key !== 'Enter') return;
        const line = currentTarget.parentElement;
        event.preventDefault();
        flushSync(() => currentTarget.blur());
        // The keys go to the graph that is open, which for a new object is where the work goes on.
        const canvas = activeCanvas.current;
        (canvas?.graphId === item.id ? canvas.element : line?.querySelector('button'))?.focus();
      }}
      onBlur={({ target }) => {
        const name = target.value.trim();
        if (name && name !== item.name) transact('Rename', renameItem(kind, item.id, name));
        onDone();
      }}
    />
  );
}

interface SectionProps {
  readonly kind: ItemKind;
  readonly title: string;
  readonly items: readonly Item[];
  readonly addLabel: string;
  readonly onAdd: (event: MouseEvent) => void;
  /** More buttons for its heading. */
  readonly children?: ReactNode;
}

const Line = memo(function Line({
  kind,
  isCurrent,
  ...item
}: Item & { kind: ItemKind; isCurrent: boolean }): ReactNode {
  const { id, name, mark, depth = 0 } = item;
  const key = `${kind} ${id}`;
  const isRenaming = useRenaming((renaming) => renaming.item === key);
  const thing: Thing = { kind: isGraph(kind) ? 'graph' : kind, id };
  const rename = (): void => useRenaming.setState({ item: key });
  const duplicate = (): void => addItem('scene', (copy) => duplicateScene(id, copy));
  const remove = (): void => removeThing(thing, name, removeItem(kind, id));
  const items: Entry[] = [
    { title: 'Rename', keys: 'F2', run: rename },
    { title: 'Find uses', keys: 'U', run: () => findUses(thing, name) },
    ...(kind === 'scene' ? [{ title: 'Duplicate', run: duplicate }] : []),
    { title: 'Remove', keys: 'Delete', run: remove },
  ];
  return (
    <li aria-current={isCurrent} style={{ paddingLeft: depth * 12 }}>
      {isRenaming ? (
        <Renamer kind={kind} item={item} onDone={() => useRenaming.setState({ item: undefined })} />
      ) : (
        <>
          <button
            type="button"
            data-item={id}
            draggable
            onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_ITEM, key)}
            onClick={() => openItem(kind, id)}
            onDoubleClick={rename}
            onKeyDown={(event) =>
              !event.ctrlKey && items.find(({ keys }) => keys?.toLowerCase() === event.key.toLowerCase())?.run()
            }
            onContextMenu={(event) => {
              event.preventDefault();
              openMenuAt(event.currentTarget, name, items);
            }}
          >
            {name} {mark}
          </button>
          <IconButton icon={Pencil} label={`Rename ${name}`} onClick={rename} />
          {kind === 'scene' && <IconButton icon={Copy} label={`Duplicate ${name}`} onClick={duplicate} />}
          <IconButton icon={Trash2} label={`Remove ${name}`} onClick={remove} />
        </>
      )}
    </li>
  );
});

function Section({ kind, title, items, addLabel, onAdd, children }: SectionProps): ReactNode {
  const current = useViews(({ active, lower, script }) =>
    kind === 'script' ? lower === 'script' && script?.id : active.id,
  );
  return (
    <section aria-label={title}>
      <h2>
        <span className="grow">{title}</span> {children} <IconButton icon={Plus} label={addLabel} onClick={onAdd} />
      </h2>
      {items.length === 0 && <p className="hint">{WHEN_EMPTY[kind]}</p>}
      <ul>
        {items.map(({ id, name, mark, depth }) => (
          <Line key={id} {...{ kind, id, name, mark, depth }} isCurrent={id === current} />
        ))}
      </ul>
    </section>
  );
}

/** Each object is listed under its base. */
function objectsInOrder(project: Project): Item[] {
  const objects = byName(project.graphs).flatMap(([, graph]) => (graph.kind === 'object' ? [graph] : []));
  const places = new Map(objects.map(({ id }, place) => [id, String(place).padStart(6, '0')]));
  const items = objects.map((object) => {
    const path = lineageOf(project, object)
      .map(({ id }) => places.get(id))
      .reverse();
    return { id: object.id, name: object.name, depth: path.length - 1, key: path.join() };
  });
  return items.sort((a, b) => compareText(a.key, b.key));
}

function Views({ title, project, views }: { title: string; project: Project; views: readonly View[] }): ReactNode {
  const active = useViews((state) => state.active);
  if (views.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 className={views[0].kind === 'damaged' ? 'failed' : undefined}>{title}</h2>
      <ul>
        {views.map((view) => (
          <li key={`${view.kind} ${view.id}`} aria-current={sameView(view, active)}>
            <button type="button" onClick={() => show(view)}>
              {titleOf(project, view)}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ProjectTree(): ReactNode {
  const project = useProject();
  const verdicts = usePreview((preview) => preview.verdicts);
  const scenes = byName(project.graphs).flatMap(([, graph]) => (graph.kind === 'scene' ? [graph] : []));
  const scripts = Object.entries(scriptsOf(project)).map(([id, path]) => ({ id, name: fileName(path) }));
  const replays = replaysOf(project).map((id) => ({
    id,
    name: stemOf(id),
    mark: verdicts.has(id) ? (verdicts.get(id)?.unmet.length ? '✗' : '✓') : undefined,
  }));
  return (
    <nav className="project-tree" aria-label="Project" data-stop>
      <Views title="Game" project={project} views={GAME_VIEWS} />
      <Views
        title="Damaged files"
        project={project}
        views={Object.keys(project.damaged).map((id) => ({ kind: 'damaged', id }))}
      />
      <Section kind="scene" title="Scenes" items={scenes} addLabel="Add scene" onAdd={() => addItem('scene')}>
        <IconButton
          icon={PanelTop}
          label="Ready-made screens"
          onClick={({ currentTarget }) => openMenuAt(currentTarget, 'Ready-made screens', readyMade('screen'))}
        />
      </Section>
      <Section
        kind="object"
        title="Objects"
        items={objectsInOrder(project)}
        addLabel="Add object"
        onAdd={() => addItem('object')}
      />
      <Section
        kind="subgraph"
        title="Subgraphs"
        items={subgraphsOf(project).sort((a, b) => a.name.localeCompare(b.name))}
        addLabel="Add subgraph"
        onAdd={() => addItem('subgraph')}
      />
      <Section
        kind="effect"
        title="Effects"
        items={effectsOf(project).sort((a, b) => a.name.localeCompare(b.name))}
        addLabel="Add effect"
        onAdd={({ currentTarget }) =>
          openMenuAt(currentTarget, 'Add an effect', [
            { title: 'New effect', run: () => addItem('effect') },
            'line',
            ...readyMade('effect'),
          ])
        }
      />
      <Section
        kind="table"
        title="Tables"
        items={byName(project.tables).map(([, table]) => table)}
        addLabel="Add table"
        onAdd={() => addItem('table')}
      />
      <Section
        kind="script"
        title="Scripts"
        items={scripts.sort((a, b) => a.name.localeCompare(b.name))}
        addLabel="Add script"
        onAdd={() => addItem('script')}
      />
      <Section
        kind="asset"
        title="Assets"
        items={byName(project.settings.assets).map(([id, { name }]) => ({ id, name }))}
        addLabel="Import or make assets"
        onAdd={({ currentTarget }) => openMenuAt(currentTarget, 'Add assets', additions())}
      >
        <IconButton icon={LayoutGrid} label="Browse the assets" onClick={() => show({ kind: 'assets', id: '' })} />
      </Section>
      <Section
        kind="replay"
        title="Replays"
        items={replays}
        addLabel="Save the play since the last restart as a replay"
        onAdd={saveRecording}
      >
        {replays.length > 0 && (
          <IconButton icon={ListChecks} label="Run all replays" onClick={() => void checkAllReplays()} />
        )}
      </Section>
    </nav>
  );
}
