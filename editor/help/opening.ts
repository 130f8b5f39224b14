// Opens the Help tab, and remembers the way through it. The manual itself is fetched only when that tab shows.
import { create } from 'zustand';
import { show } from '../shell/views.ts';

export interface Visit {
  /** A page of docs/, and perhaps a heading: "scenes.md#layers". The ".md" may be left out. */
  readonly address: string;
  /** While there is one, what it finds is shown in place of the page. */
  readonly query: string;
}

export const CONTENTS_PAGE = 'README.md';

/** The last is the one that shows. */
export const useHelp = create<{ visits: readonly Visit[] }>(() => ({
  visits: [{ address: CONTENTS_PAGE, query: '' }],
}));

function visit(change: Partial<Visit>): void {
  const { visits } = useHelp.getState();
  const last = visits[visits.length - 1];
  const next = { ...last, ...change };
  const isSame = next.address === last.address && next.query === last.query;
  useHelp.setState({ visits: [...(isSame ? visits.slice(0, -1) : visits), next] });
  show({ kind: 'help', id: '' });
}

/** Without a page, it opens where it was left. */
export function openHelp(page?: string): void {
  visit(page === undefined ? {} : { address: page, query: '' });
}

export function searchHelp(query: string): void {
  visit({ query });
}
