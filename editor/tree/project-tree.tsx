// The tree of everything in the project.
import './tree.css';
import { Copy, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { lineageOf } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/paths.ts';
import {
  compareText,
  fileName,
  GAME,
  type Project,
  replaysOf,
  scriptsOf,
  stemOf,
} from '../../compiler/project/project.ts';
import { addFilesAndShow, chooseFiles } from '../assets/dropping.ts';
import { addTable } from '../data/record-edits.ts';
import { usePreview } from '../preview/link.ts';
import { byName, type Edit } from '../project/edit.ts';
import { transact, useProject } from '../project/store.ts';
import { saveRecording } from '../replays/recording.ts';
import { DRAGGED_OBJECT } from '../scene/scene-edits.ts';
import { addScript } from '../script/script-edits.ts';
import { IconButton } from '../shell/controls.tsx';
import { notify } from '../shell/notices.ts';
import { sameView, show, showScript, titleOf, useViews, type View } from '../shell/views.ts';
import { addObject, addScene, duplicateScene, type ItemKind, removeItem, renameItem } from './tree-edits.ts';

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
];

function open(kind: ItemKind, id: string): void {
  if (kind === 'script') showScript(id);
  else show({ kind: kind === 'object' ? 'graph' : kind, id });
}

function Renamer({ kind, item, onDone }: { kind: ItemKind; item: Item; onDone: () => void }): ReactNode {
  return (
    <input
      autoFocus
      className="field"
      aria-label="New name"
      defaultValue={item.name}
      onFocus={({ target }) => target.select()}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = item.name;
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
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
  /** Returns the id of a new item that should be named at once. */
  readonly onAdd: () => string | void;
}

function Section({ kind, title, items, addLabel, onAdd }: SectionProps): ReactNode {
  const [renaming, setRenaming] = useState<string | void>();
  const current = useViews(({ active, lower, script }) =>
    kind === 'script' ? lower === 'script' && script?.id : active.id,
  );
  const remove = ({ id, name }: Item): void => {
    if (transact(`Remove ${name}`, removeItem(kind, id))) notify('info', `Removed ${name}. Undo brings it back.`);
  };
  return (
    <section aria-label={title}>
      <h2>
        {title} <IconButton icon={Plus} label={addLabel} onClick={() => setRenaming(onAdd())} />
      </h2>
      <ul>
        {items.map((item) => (
          <li key={item.id} aria-current={item.id === current} style={{ paddingLeft: (item.depth ?? 0) * 12 }}>
            {renaming === item.id ? (
              <Renamer kind={kind} item={item} onDone={() => setRenaming(undefined)} />
            ) : (
              <>
                <button
                  type="button"
                  draggable={kind === 'object'}
                  onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_OBJECT, item.id)}
                  onClick={() => open(kind, item.id)}
                  onDoubleClick={() => setRenaming(item.id)}
                >
                  {item.name} {item.mark}
                </button>
                <IconButton icon={Pencil} label={`Rename ${item.name}`} onClick={() => setRenaming(item.id)} />
                {kind === 'scene' && (
                  <IconButton
                    icon={Copy}
                    label={`Duplicate ${item.name}`}
                    onClick={() => setRenaming(add(kind, (id) => duplicateScene(item.id, id)))}
                  />
                )}
                <IconButton icon={Trash2} label={`Remove ${item.name}`} onClick={() => remove(item)} />
              </>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function add(kind: ItemKind, edit: (id: string) => Edit): string | undefined {
  const id = newId();
  if (!transact(`Add ${kind}`, edit(id))) return undefined;
  open(kind, id);
  return kind === 'script' ? undefined : id;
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

export function ProjectTree(): ReactNode {
  const project = useProject();
  const active = useViews((views) => views.active);
  const verdicts = usePreview((preview) => preview.verdicts);
  const scenes = byName(project.graphs).flatMap(([, graph]) => (graph.kind === 'scene' ? [graph] : []));
  const scripts = Object.entries(scriptsOf(project)).map(([id, path]) => ({ id, name: fileName(path) }));
  const replays = replaysOf(project).map((id) => ({
    id,
    name: stemOf(id),
    mark: verdicts.has(id) ? (verdicts.get(id)?.unmet.length ? '✗' : '✓') : undefined,
  }));
  return (
    <nav className="project-tree" aria-label="Project">
      <section aria-label="Game">
        <h2>Game</h2>
        <ul>
          {GAME_VIEWS.map((view) => (
            <li key={view.kind} aria-current={sameView(view, active)}>
              <button type="button" onClick={() => show(view)}>
                {titleOf(project, view)}
              </button>
            </li>
          ))}
        </ul>
      </section>
      <Section kind="scene" title="Scenes" items={scenes} addLabel="Add scene" onAdd={() => add('scene', addScene)} />
      <Section
        kind="object"
        title="Objects"
        items={objectsInOrder(project)}
        addLabel="Add object"
        onAdd={() => add('object', addObject)}
      />
      <Section
        kind="table"
        title="Tables"
        items={byName(project.tables).map(([, table]) => table)}
        addLabel="Add table"
        onAdd={() => add('table', addTable)}
      />
      <Section
        kind="script"
        title="Scripts"
        items={scripts.sort((a, b) => a.name.localeCompare(b.name))}
        addLabel="Add script"
        onAdd={() => add('script', addScript)}
      />
      <Section
        kind="asset"
        title="Assets"
        items={byName(project.settings.assets).map(([id, { name }]) => ({ id, name }))}
        addLabel="Add images or sounds"
        onAdd={() => chooseFiles(addFilesAndShow)}
      />
      <Section
        kind="replay"
        title="Replays"
        items={replays}
        addLabel="Save the play since the last restart as a replay"
        onAdd={saveRecording}
      />
    </nav>
  );
}
