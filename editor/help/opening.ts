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

/** Without a page, it opens where it was left. */
export function openHelp(page?: string): void {
  if (page !== undefined) useHelp.setState(({ visits }) => ({ visits: [...visits, { address: page, query: '' }] }));
  show({ kind: 'help', id: '' });
}

/** One search is one step on the way, however often its words change. With no words, the page shows again. */
export function searchHelp(query: string): void {
  const { visits } = useHelp.getState();
  const { address, query: earlier } = visits[visits.length - 1];
  const before = earlier === '' ? visits : visits.slice(0, -1);
  useHelp.setState({ visits: query === '' ? before : [...before, { address, query }] });
  openHelp();
}
