// Shows how far an import has come, and afterwards what it left out, refused or still needs.
import './importing.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../compiler/import/batch.ts';
import { baseName } from '../../compiler/import/sources.ts';
import { listed } from '../../compiler/listed.ts';
import { IconButton } from '../shell/controls.tsx';
import { chooseFiles } from './dropped-files.ts';
import { closeReport, importFiles, useImporting } from './importing.ts';

const MAX_SHOWN = 200;

function Remarks({ outcomes }: { outcomes: readonly Outcome[] }): ReactNode {
  const refusals = outcomes.flatMap((one) => (one.result === 'refused' ? [one.message] : []));
  const skipped = outcomes.flatMap((one) => (one.result === 'skipped' ? [baseName(one.path)] : []));
  const warnings = outcomes.flatMap((one) =>
    one.result === 'imported'
      ? one.warnings.map((text) => (outcomes.length > 1 ? `${baseName(one.path)}: ${text}` : text))
      : [],
  );
  if (skipped.length > 0) warnings.push(`Wirecade does not import ${listed(skipped, 20)}.`);
  const items = (texts: readonly string[]): ReactNode => (
    <ul>
      {texts.slice(0, MAX_SHOWN).map((text, n) => (
        <li key={n}>{text}</li>
      ))}
      {texts.length > MAX_SHOWN && <li>And {texts.length - MAX_SHOWN} more.</li>}
    </ul>
  );
  return (
    <>
      {refusals.length > 0 && (
        <div className="failed" role="alert">
          {items(refusals)}
        </div>
      )}
      {warnings.length > 0 && <div className="import-warnings">{items(warnings)}</div>}
    </>
  );
}

export function ImportReport(): ReactNode {
  const { progress, report, waiting } = useImporting();
  if (progress)
    return (
      <section className="import-report" aria-label="Import">
        <h2>
          <span className="grow">Importing {progress.file}</span>
          <button type="button" onClick={progress.stop}>
            Cancel
          </button>
        </h2>
        <progress aria-label="Files imported" max={progress.all} value={progress.all > 1 ? progress.done : undefined} />
      </section>
    );
  if (!report) return null;
  return (
    <section className="import-report" aria-label="Import">
      <h2>
        <span className="grow">{report.lines.length > 0 ? 'Imported' : 'Nothing was imported'}</span>
        <IconButton icon={X} label="Close the report" onClick={closeReport} />
      </h2>
      <div className="remarks" tabIndex={0}>
        {report.lines.length > 0 && <p role="status">{report.lines.join(' ')}</p>}
        <Remarks outcomes={report.outcomes} />
      </div>
      {waiting && (
        <div className="line">
          <span className="hint grow">Drop {waiting.missing.length > 1 ? 'them' : 'it'} here, or find</span>
          <button type="button" className="primary" onClick={() => chooseFiles(importFiles)}>
            Files…
          </button>
          <button type="button" onClick={() => chooseFiles(importFiles, true)}>
            A folder…
          </button>
        </div>
      )}
    </section>
  );
}
