// The page of one image or sound.
import './assets.css';
import { type ReactNode, useEffect, useState } from 'react';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import { notify } from '../shell/notices.ts';
import { useSheet } from './frame.tsx';
import { ImageView } from './image-view.tsx';
import { Waveform } from './waveform.tsx';

function SoundView({ bytes, duration }: { bytes: Uint8Array; duration: number }): ReactNode {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return undefined;
    const audio = new Audio(URL.createObjectURL(new Blob([bytes.slice()])));
    audio.addEventListener('ended', () => setPlaying(false));
    audio
      .play()
      .catch(
        (error: DOMException) => error.name !== 'AbortError' && notify('error', 'This browser cannot play that sound.'),
      );
    return () => {
      audio.pause();
      URL.revokeObjectURL(audio.src);
    };
  }, [playing, bytes]);
  return (
    <>
      <Waveform bytes={bytes} bars={120} />
      <div className="line">
        <button type="button" className="steady" onClick={() => setPlaying(!playing)}>
          {playing ? 'Stop' : 'Play'}
        </button>
        <span className="hint">{duration.toFixed(3)} seconds</span>
      </div>
    </>
  );
}

export function AssetView({ project, id }: { project: Project; id: string }): ReactNode {
  const asset = project.settings.assets[id];
  const sheet = useSheet(project, id);
  const bytes = lookUp(project.binaries, asset.file);
  const view =
    asset.kind === 'image'
      ? sheet && <ImageView asset={asset} sheet={sheet} />
      : asset.kind === 'sound' && bytes && <SoundView bytes={bytes} duration={asset.duration} />;
  return (
    <section className="page">
      <h2>
        {asset.name} <span className="hint">{asset.file}</span>
      </h2>
      {view ?? (
        <p className="failed">Its file is missing or damaged. Put the file back, or remove this {asset.kind}.</p>
      )}
    </section>
  );
}
