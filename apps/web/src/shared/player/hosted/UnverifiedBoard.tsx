import type { Game, UnverifiedBoard as Board } from '@playloft/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Badge } from '../../../ui/Badge';
import { LOCALE } from '../../../ui/format';
import { Card, Muted } from '../../../ui/layout';
import { viewQuery } from '../../api/queries';
import { Avatar } from '../../account/Avatar';
import styles from '../../boards/Rows.module.css';
import { useCircle } from '../../boards/useCircle';
import { useUserId } from '../../session/session';

export function formatScore(score: number): string {
  return score.toLocaleString(LOCALE, { maximumFractionDigits: 3 });
}

function Line({ entry, isMine }: { entry: Board['entries'][number]; isMine: boolean }): ReactNode {
  return (
    <li className={clsx(styles.row, isMine && styles.mine)}>
      <span className={styles.rank} data-rank={entry.rank}>
        {entry.rank}
      </span>
      <Avatar name={entry.avatar} sizePx={36} />
      <span className={styles.name}>
        <bdi>{entry.user_name}</bdi>
      </span>
      <strong>{formatScore(entry.score)}</strong>
    </li>
  );
}

/** An added game's own board. Most such games post no scores, so it shows only once there is one. */
export function UnverifiedBoard({ game }: { game: Game }): ReactNode {
  const { friends, tabs } = useCircle();
  const { data, isPlaceholderData } = useQuery({
    ...viewQuery(useUserId(), 'sdk/get_board', { navigate: game.slug, friends }),
    placeholderData: keepPreviousData,
  });
  if (!data || (data.entries.length === 0 && !friends && !isPlaceholderData)) return null;
  const { entries, me } = data;
  return (
    <Card title={t('Unverified scores')} icon={<Badge icon={Trophy} hue="sky" />}>
      {tabs}
      <ol aria-label={t('Ranking')}>
        {[...entries, ...(me && me.rank > entries.length ? [me] : [])].map((entry) => (
          <Line key={entry.rank} entry={entry} isMine={entry.rank === me?.rank} />
        ))}
      </ol>
      <Muted>{t('The game reports these itself. They earn no coins.')}</Muted>
    </Card>
  );
}
