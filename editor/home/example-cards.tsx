// The examples as pictured cards, each of which plays at a click or opens as a copy.
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ExamplePlayer } from './example-player.tsx';
import { EXAMPLES, type Example } from './examples.ts';

export function ExampleCards({ onCopy }: { onCopy: (example: Example) => void }): ReactNode {
  const [playing, play] = useState<Example>();
  const copyButton = (example: Example, className?: string): ReactNode => (
    <button
      type="button"
      className={className}
      aria-label={`Open a copy of ${example.title}`}
      onClick={() => {
        play(undefined);
        onCopy(example);
      }}
    >
      Open a copy
    </button>
  );
  return (
    <section aria-label="Examples">
      <h2>
        Examples <span className="hint">Play one now, or open a copy to see how it is wired.</span>
      </h2>
      <div className="example-cards">
        {EXAMPLES.map((example) => (
          <article key={example.name} aria-label={example.title}>
            <button type="button" className="cover" aria-label={`Play ${example.title}`} onClick={() => play(example)}>
              <img src={example.cover} alt="" />
              <span>
                <Play size={14} aria-hidden /> Play
              </span>
            </button>
            <div className="line">
              <h3 className="grow">{example.title}</h3>
              {copyButton(example)}
            </div>
            <p>{example.about}</p>
            <p className="hint">{example.shows}</p>
          </article>
        ))}
      </div>
      {playing && (
        <ExamplePlayer example={playing} onClose={() => play(undefined)}>
          {copyButton(playing, 'primary')}
        </ExamplePlayer>
      )}
    </section>
  );
}
