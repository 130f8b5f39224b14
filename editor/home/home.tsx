// The list of projects, and the form that makes a new one.
import './home.css';
import { type ReactNode, useState } from 'react';
import type { Listing } from '../../compiler/project/listing.ts';
import { reasonOf } from '../../runtime/log.ts';
import { createProject } from '../project/server.ts';

export const HOME_ADDRESS = '?projects';

export function addressOf(id: string): string {
  return `?${new URLSearchParams({ project: id })}`;
}

/** "coin-run" is shown as "Coin Run". */
function nameOf(template: string): string {
  return template.replace(/(^|-)(.)/g, (_, dash: string, letter: string) => (dash ? ' ' : '') + letter.toUpperCase());
}

export function Home({ listing }: { listing: Listing }): ReactNode {
  const [title, setTitle] = useState('');
  const [failure, setFailure] = useState<string>();
  const [first, ...examples] = listing.templates;
  const create = (template: string, fallback: string): void => {
    createProject(title.trim() || fallback, template).then(
      (id) => location.assign(addressOf(id)),
      (error: unknown) => setFailure(reasonOf(error)),
    );
  };
  return (
    <main className="home">
      <h1>Wirecade</h1>
      <p className="hint">Wire a 2D game from nodes, play it as you edit, and export one file.</p>
      <h2>New project</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          create(first, 'My Game');
        }}
      >
        <input
          aria-label="Title"
          placeholder="My Game"
          maxLength={80}
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
        <button type="submit" className="primary">
          Start blank
        </button>
      </form>
      <div className="examples">
        {examples.map((template) => (
          <button key={template} type="button" onClick={() => create(template, nameOf(template))}>
            Copy {nameOf(template)}
          </button>
        ))}
      </div>
      {failure && (
        <p role="alert" className="failed">
          {failure}
        </p>
      )}
      <h2>Your projects</h2>
      {listing.projects.length === 0 && <p className="hint">None yet. New ones are kept in {listing.home}.</p>}
      <ul>
        {listing.projects.map(({ id, title: name, folder }) => (
          <li key={id}>
            <a href={addressOf(id)}>
              <strong>{name}</strong>
              <span className="hint">{folder}</span>
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
