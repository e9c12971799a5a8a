import type { Notice } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Flag, Gift, Hourglass, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { call } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { personalKey, personalQuery, queryClient } from '../../../shared/api/queries';
import { useUserId } from '../../../shared/session/session';
import { Badge } from '../../../ui/Badge';
import { Dialog } from '../../../ui/Dialog';
import { formatMoment } from '../../../ui/format';
import { Empty } from '../../../ui/states';
import styles from './inbox.module.css';
import { PushSwitch } from './PushSwitch';

const ICONS: Partial<Record<Notice['kind'], LucideIcon>> = { turn: Hourglass, prize: Gift };

function NoticeLine({ notice, onFollow }: { notice: Notice; onFollow: () => void }): ReactNode {
  const { kind, text, link, from, created_at, read } = notice;
  return (
    <li data-unread={!read}>
      <Link to={link} onClick={onFollow}>
        {from ? (
          <Avatar name={from.avatar} frame={from.frame} sizePx={44} />
        ) : (
          <Badge icon={ICONS[kind] ?? Flag} hue={kind === 'prize' ? 'sun' : 'mint'} sizePx={44} />
        )}
        <p>
          {text}
          <small>
            {!read && <b>{t('New')}</b>} {formatMoment(created_at)}
          </small>
        </p>
        <ChevronRight size={20} />
      </Link>
    </li>
  );
}

export function InboxDialog({ onClose }: { onClose: () => void }): ReactNode {
  const userId = useUserId();
  // What was new when it opened stays marked for as long as it is open.
  const query = useQuery({
    ...personalQuery(userId, 'inbox/get_notices', {}),
    gcTime: 0,
    staleTime: Infinity,
  });
  const notices = query.data?.notices;

  useEffect(() => {
    const ids = (notices ?? []).flatMap(({ id, read }) => (read ? [] : id));
    if (ids.length === 0) return;
    // If this is lost, they are only new once more.
    call('inbox/mark_read', { ids })
      .then(() => queryClient.invalidateQueries({ queryKey: personalKey(userId, 'inbox/check') }))
      .catch(() => undefined);
  }, [notices, userId]);

  function follow(): void {
    void queryClient.invalidateQueries({ queryKey: personalKey(userId, 'friends/get_friends') });
    onClose();
  }

  return (
    <Dialog title={t('Inbox')} onClose={onClose}>
      <Loaded query={query}>
        {({ notices: shown, push_key, is_pushing }) => (
          <>
            {shown.length === 0 ? (
              <Empty title={t('Nothing new')}>
                {t('Your turns, invitations, beaten scores and prizes come here.')}
              </Empty>
            ) : (
              <ul className={styles.notices}>
                {shown.map((notice) => (
                  <NoticeLine key={notice.id} notice={notice} onFollow={follow} />
                ))}
              </ul>
            )}
            {push_key && <PushSwitch siteKey={push_key} wasOn={is_pushing} />}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
