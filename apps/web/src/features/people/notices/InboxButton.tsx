import { INBOX_POLL_MS } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Bell } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { t } from '../../../messages';
import { personalQuery } from '../../../shared/api/queries';
import { lazyPart } from '../../../shared/device/chunks';
import { useUserId } from '../../../shared/session/session';
import { IconButton } from '../../../ui/Button';
import styles from './inbox.module.css';

const InboxDialog = lazyPart('InboxDialog', () => import('./InboxDialog'));

export function InboxButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const check = personalQuery(useUserId(), 'inbox/check', {});
  // A hidden tab does not ask, so friends see her as online only while she is looking.
  const unread =
    useQuery({ ...check, staleTime: 0, refetchInterval: INBOX_POLL_MS }).data?.unread ?? 0;
  return (
    <>
      <IconButton
        label={unread > 0 ? t('Inbox, {unread} unread', { unread }) : t('Inbox')}
        className={styles.bell}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Bell />
        {unread > 0 && <b key={unread}>{unread > 9 ? '9+' : unread}</b>}
      </IconButton>
      <Suspense>{isOpen && <InboxDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
