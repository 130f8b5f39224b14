// Shows the current notice until it is dismissed, grows old, or is overtaken by the next edit.
import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useHistory } from '../project/store.ts';
import { IconButton } from './controls.tsx';
import { dismissNotice, useNotice } from './notices.ts';

const INFO_MS = 6000;

export function NoticeBar(): ReactNode {
  const { notice } = useNotice();
  useEffect(() => {
    if (!notice) return undefined;
    const timer = notice.level === 'info' ? setTimeout(dismissNotice, INFO_MS) : undefined;
    const unsubscribe = useHistory.subscribe(() => useNotice.getState().notice === notice && dismissNotice());
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [notice]);
  if (!notice) return null;
  return (
    <div className={`notice ${notice.level}`} role={notice.level === 'error' ? 'alert' : 'status'}>
      <span>{notice.text}</span>
      <IconButton icon={X} label="Dismiss" onClick={dismissNotice} />
    </div>
  );
}
