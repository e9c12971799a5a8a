/** After a match: the way to befriend those who played, and to their profiles, where one blocks or reports. */
import { type Match, playerPath } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { personalQuery, refreshPersonalData } from '../../../shared/api/queries';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { useSettings } from '../../../shared/page/settings';
import { useUserId } from '../../../shared/session/session';
import { ButtonLink } from '../../../ui/Button';
import { Row } from '../../../ui/layout';
import styles from './table.module.css';

export function Opponents({ match: { match_id, seats } }: { match: Match }): ReactNode {
  const userId = useUserId();
  const accounts = seats.filter(({ is_guest, computer, left }) => !is_guest && (!computer || left));
  const others = accounts.some(({ is_you }) => is_you)
    ? accounts.filter(({ is_you }) => !is_you)
    : [];
  const { data } = useQuery({
    ...personalQuery(userId, 'friends/get_friends', {}),
    enabled: !!userId && others.length > 0,
  });
  const { allows_strangers } = useSettings();
  if (!data || !allows_strangers) return null;

  return others.map(({ seat, name }) => {
    const status = data.friends.find(({ user_name }) => user_name === name)?.status;
    const isOpen =
      (!status || status === 'asking') && data.blocked.every(({ user_name }) => user_name !== name);
    return (
      <Row key={seat} className={styles.buttons}>
        {isOpen && (
          <ActionButton
            tone="plain"
            action={() =>
              call('friends/ask_opponent', { match_id, seat }).then(refreshPersonalData)
            }
          >
            <UserRoundPlus size={20} /> {t('Add {name}', { name })}
          </ActionButton>
        )}
        <ButtonLink tone="text" to={playerPath(name)}>
          {status === 'asked'
            ? t('You have asked {name}', { name })
            : isOpen
              ? t('Profile')
              : t('{name}’s profile', { name })}
        </ButtonLink>
      </Row>
    );
  });
}
