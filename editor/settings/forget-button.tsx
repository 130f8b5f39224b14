// Makes the preview a new player's again.
import type { ReactNode } from 'react';
import { forgetPlayer } from '../preview/link.ts';
import { notify } from '../shell/notices.ts';

export function ForgetButton(): ReactNode {
  const forget = (): void => {
    forgetPlayer();
    notify('info', 'The preview has forgotten its options, keys, saved variables and saves.');
  };
  return (
    <button
      type="button"
      title="The preview remembers these as a player's browser does, and they win over the defaults."
      onClick={forget}
    >
      Forget what the preview has saved
    </button>
  );
}
