// The dialog of the starter set, which fetches the gallery when it opens.
import type { ReactNode } from 'react';
import { Dialog } from '../shell/dialog.tsx';
import { whenReachable } from '../shell/fetching.ts';
import { useAwaited } from '../shell/use-awaited.ts';
import { AwaitedSet } from './awaited-set.tsx';
import type * as GalleryModule from './gallery.tsx';
import type { Offer } from './offer.ts';

let fetching: Promise<typeof GalleryModule> | undefined;

function fetchGallery(): Promise<typeof GalleryModule> {
  return (fetching ??= whenReachable(() => import('./gallery.tsx')));
}

export function StarterDialog({ offer }: { offer: Offer }): ReactNode {
  const { value, failure } = useAwaited(fetchGallery);
  return (
    <Dialog label="Starter set">{value ? <value.Gallery offer={offer} /> : <AwaitedSet failure={failure} />}</Dialog>
  );
}
