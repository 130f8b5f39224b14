// All of a project's images, sounds and fonts, as pictures in folders, with how much each is used.
import './asset-browser.css';
import { Ellipsis, Folder } from 'lucide-react';
import { type DragEvent, memo, type ReactNode, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { Asset } from '../../compiler/project/asset-schema.ts';
import { fileName, type Project } from '../../compiler/project/project.ts';
import { takeFiles } from '../importing/dropped-files.ts';
import { importFiles } from '../importing/importing.ts';
import { byName, inTurn } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { findUses } from '../search/thing-actions.ts';
import { countAssetUses } from '../search/uses.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { notify } from '../shell/notices.ts';
import { openMenuAt, openPopup } from '../shell/popups.ts';
import { show } from '../shell/views.ts';
import { STARTER_TITLE } from '../starter/offer.ts';
import { DRAGGED_ITEM, removeItem } from '../tree/tree-edits.ts';
import { actionsOn, additions, isWithin, moveAsset, moveFolder, starterAddition, tidyFolder } from './asset-actions.ts';
import { Thumbnail } from './thumbnail.tsx';

const PAGE = 120;
const FILTERS = [
  ['', 'Everything'],
  ['image', 'Images'],
  ['sound', 'Sounds'],
  ['font', 'Fonts'],
  ['unused', 'Unused'],
] as const;

/** It is as it was left when its tab is opened again. */
const useBrowsing = create<{ folder: string; query: string; filter: (typeof FILTERS)[number][0] }>(() => ({
  folder: '',
  query: '',
  filter: '',
}));

const Card = memo(function Card({
  id,
  asset,
  bytes,
  uses,
}: {
  id: string;
  asset: Asset;
  bytes?: Uint8Array;
  uses: number;
}): ReactNode {
  const { name, folder, kind, file } = asset;
  const menu = (element: Element): void => openMenuAt(element, name, actionsOn(id));
  return (
    <li className="asset-card">
      <button
        type="button"
        aria-label={name}
        title={`${folder ? `${folder}/` : ''}${name}: ${kind}, ${Math.ceil((bytes?.length ?? 0) / 1000)} kB, ${file}`}
        draggable
        onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_ITEM, `asset ${id}`)}
        onClick={() => show({ kind: 'asset', id })}
        onKeyDown={(event) => {
          const action =
            event.ctrlKey || event.metaKey
              ? undefined
              : actionsOn(id).find(({ keys }) => keys?.toLowerCase() === event.key.toLowerCase());
          if (action) event.preventDefault();
          action?.run();
        }}
        onContextMenu={(event) => (event.preventDefault(), menu(event.currentTarget))}
      >
        <Thumbnail id={id} />
        <span>{name}</span>
      </button>
      <div className="line">
        <button
          type="button"
          className={uses > 0 ? 'quiet' : 'quiet unused'}
          onClick={() => findUses({ kind: 'asset', id }, name)}
        >
          {uses === 0 ? 'unused' : uses === 1 ? '1 use' : `${uses} uses`}
        </button>
        <IconButton icon={Ellipsis} label={`More for ${name}`} onClick={({ currentTarget }) => menu(currentTarget)} />
      </div>
    </li>
  );
});

function dropInto(folder: string, event: DragEvent): void {
  const item = event.dataTransfer.getData(DRAGGED_ITEM);
  if (!item.startsWith('asset ')) return takeFiles(event, (files) => importFiles(files, { folder }));
  event.stopPropagation();
  transact('Move to folder', moveAsset(item.slice('asset '.length), folder));
}

function FolderButton({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const take = (name: string): unknown =>
    transact('Rename folder', moveFolder(path, path.slice(0, -fileName(path).length) + name));
  const rename = (): void => openPopup({ kind: 'name', label: `Rename ${path}`, name: fileName(path), take });
  return (
    <button
      type="button"
      className="quiet"
      onClick={() => useBrowsing.setState({ folder: path })}
      onKeyDown={({ key }) => path && key === 'F2' && rename()}
      onContextMenu={(event) =>
        path &&
        (event.preventDefault(), openMenuAt(event.currentTarget, path, [{ title: 'Rename', keys: 'F2', run: rename }]))
      }
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => dropInto(path, event)}
    >
      {children}
    </button>
  );
}

export function AssetBrowser({ project }: { project: Project }): ReactNode {
  const { folder, query, filter } = useBrowsing();
  const [most, setMost] = useState(PAGE);
  const uses = useMemo(() => countAssetUses(project), [project]);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const isSearching = words.length > 0 || filter !== '';
  const all = byName(project.settings.assets);
  const within = all.filter(([, asset]) => isWithin(asset.folder, folder));
  const listed = isSearching
    ? all.filter(
        ([id, { name, kind, folder: own = '' }]) =>
          (filter === 'unused' ? !uses.has(id) : filter === '' || filter === kind) &&
          words.every((word) => `${own}/${name}`.toLowerCase().includes(word)),
      )
    : within.filter(([, asset]) => (asset.folder ?? '') === folder);
  const steps = folder ? folder.split('/') : [];
  const inner = new Set(isSearching ? [] : within.flatMap(([, asset]) => asset.folder?.split('/')[steps.length] ?? []));
  const newFolder = (): void =>
    openPopup({
      kind: 'name',
      label: 'New folder',
      name: '',
      take: (name) => useBrowsing.setState({ folder: tidyFolder(`${folder}/${name}`), query: '', filter: '' }),
    });
  const removeListed = (): void => {
    if (transact('Remove unused assets', inTurn(...listed.map(([id]) => removeItem('asset', id)))))
      notify('info', `Removed ${listed.length}. Undo brings them back.`);
  };
  return (
    <section
      className="panel asset-browser"
      aria-label="Asset browser"
      onDrop={(event) => takeFiles(event, (files) => importFiles(files, { folder }))}
    >
      <div className="toolbar">
        <input
          className="field"
          type="search"
          aria-label="Search assets"
          placeholder="Search"
          value={query}
          onChange={({ target }) => useBrowsing.setState({ query: target.value })}
        />
        <Select
          label="Show"
          value={filter}
          options={FILTERS}
          onChange={(next) => useBrowsing.setState({ filter: next })}
        />
        {filter === 'unused' && listed.length > 0 && (
          <button type="button" onClick={removeListed}>
            Remove these {listed.length}
          </button>
        )}
        <span className="grow" />
        <button type="button" onClick={starterAddition(folder).run}>
          {STARTER_TITLE}
        </button>
        <button type="button" onClick={newFolder}>
          New folder
        </button>
        <button
          type="button"
          className="primary"
          onClick={({ currentTarget }) => openMenuAt(currentTarget, 'Add assets', additions(folder))}
        >
          Import or make…
        </button>
      </div>
      {!isSearching && (
        <nav className="toolbar folder-trail" aria-label="Folders">
          {['All assets', ...steps].map((name, depth) => (
            <FolderButton key={depth} path={steps.slice(0, depth).join('/')}>
              {name}
            </FolderButton>
          ))}
        </nav>
      )}
      <div className="panel-body scrolls">
        <ul className="asset-cards" aria-label="Assets found">
          {[...inner].sort().map((name) => (
            <li key={`/${name}`} className="asset-card">
              <FolderButton path={[...steps, name].join('/')}>
                <Folder className="thumbnail" strokeWidth={1} aria-hidden />
                <span>{name}</span>
              </FolderButton>
            </li>
          ))}
          {listed.slice(0, most).map(([id, asset]) => (
            <Card key={id} id={id} asset={asset} bytes={project.binaries[asset.file]} uses={uses.get(id) ?? 0} />
          ))}
        </ul>
        {listed.length > most && (
          <button type="button" className="more" onClick={() => setMost(most + 4 * PAGE)}>
            Show more of the {listed.length}
          </button>
        )}
        {listed.length + inner.size === 0 && (
          <p className="nothing-here">
            {isSearching
              ? 'Nothing matches. Try another word, or show Everything.'
              : 'Pick from the starter set, or drop files, folders or a zip here: images, sounds, fonts, sprite sheets, Tiled and LDtk maps, and CSV tables.'}
          </p>
        )}
      </div>
    </section>
  );
}
