// The export dialog: what goes into the game, how large that is, and the two kinds of file.
import './export.css';
import { type ReactNode, useCallback, useState } from 'react';
import type { ExportFormat, Shipment } from '../../compiler/export/shipping.ts';
import { listed } from '../../compiler/listed.ts';
import { optionsOf, SERVER } from '../../compiler/project/options.ts';
import { slugOf } from '../../compiler/project/paths.ts';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import { reasonOf } from '../../runtime/log.ts';
import { bytesOf, formatBytes } from '../../runtime/meter/figures.ts';
import { Sizes } from '../meter/sizes.tsx';
import { useSaving } from '../project/autosave.ts';
import { downloadBytes } from '../project/downloading.ts';
import { useProject } from '../project/store.ts';
import { Working } from '../shell/controls.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { notify } from '../shell/notices.ts';
import { closePopup } from '../shell/popups.ts';
import { useAwaited } from '../shell/use-awaited.ts';
import { useViews } from '../shell/views.ts';
import { Branding } from './branding.tsx';
import { useExported } from './exported.ts';
import { afterPaint, pack } from './packing.ts';

const FORMATS = {
  zip: {
    label: 'Zip for itch.io',
    type: 'application/zip',
    next: 'Upload it to itch.io as an HTML game, to be played in the browser.',
  },
  html: { label: 'One HTML file', type: 'text/html', next: 'It plays in a browser, with no network.' },
};

function Contents({ size, lost, unused, libraries }: Shipment): ReactNode {
  return (
    <>
      <div className="meter">
        <h3>Size: {formatBytes(bytesOf(size))}</h3>
        <Sizes label="Size of the export" kinds={size} />
      </div>
      {lost.length > 0 && (
        <p className="failed" role="alert">
          These have no whole file, so placeholders stand in: {listed(lost)}. See Problems.
        </p>
      )}
      {unused.length > 0 && <p className="hint">Left out, since the game never uses them: {listed(unused)}.</p>}
      <p className="hint">It carries the licence notices of {libraries.join(', ')}.</p>
    </>
  );
}

function ServerNote({ project }: { project: Project }): ReactNode {
  const address = lookUp(optionsOf(project), SERVER)?.value as string | undefined;
  if (address === undefined) return null;
  return (
    <p className="hint">
      To play online, this version of the project must be running under <code>wirecade serve</code>
      {address
        ? ` at ${address}.`
        : ', which serves the page too. For an export to find it, give its address under Options.'}
    </p>
  );
}

export function ExportDialog(): ReactNode {
  const project = useProject();
  const { value: shipment, failure, isStale } = useAwaited(useCallback(() => pack(project), [project]));
  const isCutOff = useSaving((saving) => saving.failure !== undefined);
  const [refusal, setRefusal] = useState<string>();
  const [isWriting, setWriting] = useState(false);
  const save = async (format: ExportFormat): Promise<void> => {
    await afterPaint();
    // A title that was typed just before the click is not packed yet.
    const bytes = (isStale || !shipment ? await pack(project) : shipment).file(format);
    const name = `${slugOf(project.settings.title)}.${format}`;
    downloadBytes(name, bytes, FORMATS[format].type);
    useExported.setState({ file: name });
    closePopup(() => notify('info', `Exported ${name} (${formatBytes(bytes.length)}). ${FORMATS[format].next}`));
  };
  const begin = (format: ExportFormat): void => {
    setWriting(true);
    setRefusal(undefined);
    save(format)
      .catch((error: unknown) => setRefusal(reasonOf(error)))
      .finally(() => setWriting(false));
  };
  const trouble = failure ?? refusal;
  return (
    <Dialog label="Export the game">
      <div className="line export-heading">
        {shipment && <img src={shipment.icon} alt="" />}
        <div className="grow">
          <Branding settings={project.settings} />
        </div>
      </div>
      {shipment ? (
        <Contents {...shipment} />
      ) : (
        !failure && <Working label={isCutOff ? 'Waiting for Wirecade to answer' : 'Packing'} />
      )}
      <ServerNote project={project} />
      {trouble && (
        <p className="failed" role="alert">
          The game cannot be exported yet. {trouble}
        </p>
      )}
      <div className="line dialog-buttons">
        {isWriting && <Working label="Writing the file" />}
        <button
          type="button"
          data-first
          onClick={() => closePopup(() => failure && useViews.setState({ lower: 'problems' }))}
        >
          {failure ? 'Show the problems' : 'Cancel'}
        </button>
        {(['zip', 'html'] as const).map((format) => (
          <button
            key={format}
            type="button"
            className={format === 'html' ? 'primary' : undefined}
            disabled={!shipment}
            onClick={() => isWriting || begin(format)}
          >
            {FORMATS[format].label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
