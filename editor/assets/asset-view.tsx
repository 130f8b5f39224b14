// The page of one image, sound or font, with the maker that can change it.
import './assets.css';
import { Ellipsis } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { FontAsset } from '../../compiler/project/asset-schema.ts';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import { TextField } from '../fields/typed-field.tsx';
import { chooseTab, type ImageTab, useImageTabs } from '../makers/asset-tabs.ts';
import { IconButton, Tab, Working } from '../shell/controls.tsx';
import { whenReachable } from '../shell/fetching.ts';
import { openMenuAt } from '../shell/popups.ts';
import { actionsOn } from './asset-actions.ts';
import { FontSample } from './font-sample.tsx';
import { useSheet } from './frame.tsx';
import { ImageView } from './image-view.tsx';
import { SoundView } from './sound-view.tsx';

const PixelEditor = lazy(() =>
  whenReachable(() => import('../makers/pixels/pixel-editor.tsx')).then((loaded) => ({ default: loaded.PixelEditor })),
);
const SoundMaker = lazy(() =>
  whenReachable(() => import('../makers/sound/sound-maker.tsx')).then((loaded) => ({ default: loaded.SoundMaker })),
);
const TextureMaker = lazy(() =>
  whenReachable(() => import('../makers/texture/texture-maker.tsx')).then((loaded) => ({
    default: loaded.TextureMaker,
  })),
);

function FontView({ asset, bytes }: { asset: FontAsset; bytes: Uint8Array }): ReactNode {
  const [text, setText] = useState('Score 1234567890');
  const own = asset.bitmap?.size ?? 16;
  return (
    <>
      <TextField label="Sample text" value={text} onChange={setText} />
      {[own, 2 * own, 3 * own].map((size) => (
        <p key={size} className="font-sample">
          <span className="hint">{size} px</span> <FontSample {...{ asset, bytes, text, size }} />
        </p>
      ))}
      <p className="hint">
        Pick it as the font of a Text node.{asset.bitmap && ` It has ${asset.bitmap.glyphs.length} characters.`}
      </p>
    </>
  );
}

export function AssetView({ project, id }: { project: Project; id: string }): ReactNode {
  const asset = project.settings.assets[id];
  const sheet = useSheet(project, id);
  const bytes = lookUp(project.binaries, asset.file);
  const tabs: ImageTab[] =
    asset.kind !== 'image' ? [] : asset.recipe ? ['Texture', 'Frames', 'Pixels'] : ['Frames', 'Pixels'];
  const tab = useImageTabs((all) => tabs.find((one) => one === all.tabs.get(id))) ?? tabs.at(0);
  let body: ReactNode = (
    <p className="failed">Its file is missing or damaged. Put the file back, or remove this {asset.kind}.</p>
  );
  if (bytes && asset.kind === 'font') body = <FontView asset={asset} bytes={bytes} />;
  if (bytes && asset.kind === 'sound')
    body = asset.recipe ? (
      <SoundMaker id={id} asset={asset} bytes={bytes} />
    ) : (
      <SoundView bytes={bytes} duration={asset.duration} />
    );
  if (sheet && asset.kind === 'image')
    body = tab === 'Texture' ? <TextureMaker id={id} asset={asset} /> : <ImageView asset={asset} sheet={sheet} />;
  return (
    <section className="panel asset-view">
      <div className="tabs">
        <h2>{asset.name}</h2>
        {tabs.length > 0 && (
          <div className="tab-list" role="tablist" aria-label="Sides of the image">
            {tabs.map((one) => (
              <Tab key={one} selected={one === tab} onSelect={() => chooseTab(id, one)}>
                {one}
              </Tab>
            ))}
          </div>
        )}
        <span className="hint grow">{asset.file}</span>
        <IconButton
          icon={Ellipsis}
          label={`More for ${asset.name}`}
          onClick={({ currentTarget }) => openMenuAt(currentTarget, asset.name, actionsOn(id))}
        />
      </div>
      <div className="panel-body">
        <Suspense
          fallback={
            <p className="nothing-here">
              <Working label="Loading the maker" />
            </p>
          }
        >
          {tab === 'Pixels' && sheet && bytes ? (
            <PixelEditor sheet={sheet} bytes={bytes} />
          ) : (
            <div className="page">{body}</div>
          )}
        </Suspense>
      </div>
    </section>
  );
}
