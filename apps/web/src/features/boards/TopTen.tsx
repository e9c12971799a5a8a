import { MESSAGES, PAGES } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../shared/api/Loaded';
import { viewQuery } from '../../shared/api/queries';
import { MyRow, Rows } from '../../shared/boards/Rows';
import { useUserId } from '../../shared/session';
import { Badge } from '../../ui/Badge';
import { ButtonLink } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { Empty } from '../../ui/states';
import styles from './TopTen.module.css';

const PLACES = 10;

export function TopTen({ slug }: { slug: string }): ReactNode {
  const query = useQuery(
    viewQuery(useUserId(), 'games/get_game_leaderboard', { navigate: slug, limit: PLACES }),
  );
  return (
    <Card title="Top ten" icon={<Badge icon={Trophy} hue="sun" />} className={styles.card}>
      <Loaded query={query} failure={MESSAGES.leaderboardFailed}>
        {({ entries, me }) => (
          <>
            {entries.length === 0 && <Empty title="First place is free" />}
            <Rows entries={entries} myRank={me?.rank} unit="point" />
            {me && me.rank > PLACES && <MyRow me={me} unit="point" />}
            <ButtonLink tone="plain" to={`${PAGES.gameBoard.path}?game=${slug}`}>
              Whole board
            </ButtonLink>
          </>
        )}
      </Loaded>
    </Card>
  );
}
