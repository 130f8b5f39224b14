// Which tab of each image's page is in front. It is not saved.
import { create } from 'zustand';

export type ImageTab = 'Frames' | 'Pixels' | 'Texture';

export const useImageTabs = create<{ tabs: ReadonlyMap<string, ImageTab> }>(() => ({ tabs: new Map() }));

export function chooseTab(id: string, tab: ImageTab): void {
  useImageTabs.setState(({ tabs }) => ({ tabs: new Map(tabs).set(id, tab) }));
}
