// Plays an example over the start screen. It is exported on the spot, and runs in a sandboxed frame.
import '../shell/popups.css';
import { X } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { readProject } from '../../compiler/project/files.ts';
import { IconButton, Working } from '../shell/controls.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { whenReachable } from '../shell/fetching.ts';
import { fetchParsers } from '../shell/late-libraries.ts';
import { useAwaited } from '../shell/use-awaited.ts';
import { type Example, filesOfExample } from './examples.ts';

async function pageOf(example: Example): Promise<string> {
  const [files, [{ pack }]] = await Promise.all([
    filesOfExample(example),
    whenReachable(() => Promise.all([import('../export/packing.ts'), fetchParsers()])),
  ]);
  return new TextDecoder().decode((await pack(readProject(files))).file('html'));
}

interface Props {
  readonly example: Example;
  readonly onClose: () => void;
  /** Further buttons. */
  readonly children: ReactNode;
}

export function ExamplePlayer({ example, onClose, children }: Props): ReactNode {
  const { value: page, failure } = useAwaited(useCallback(() => pageOf(example), [example]));
  return (
    <Dialog label={example.title} bare onClose={onClose}>
      <div className="example-player">
        <div className="line">
          <h2>{example.title}</h2>
          <span className="hint grow">{example.note ?? example.about}</span>
          {children}
          <IconButton icon={X} label="Close the game" onClick={onClose} />
        </div>
        {page ? (
          <iframe
            title={example.title}
            sandbox="allow-scripts"
            allow="autoplay; fullscreen; gamepad"
            srcDoc={page}
            onLoad={({ currentTarget }) => currentTarget.focus()}
          />
        ) : (
          <div>
            {failure ? (
              <p role="alert" className="failed">
                {failure}
              </p>
            ) : (
              <Working label={`Loading ${example.title}`} />
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
