import { MESSAGES } from '@playloft/contracts';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Badge } from '../../ui/Badge';
import { ButtonLink } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { Empty } from '../../ui/states';
import { Loaded } from '../api/Loaded';
import { LevelsNote } from './LevelsNote';
import { MyRow, Rows } from './Rows';
import styles from './TopTen.module.css';
import { type BoardPath, type BoardSource, useBoard } from './useBoard';

const PLACES = 10;

/** The head of a board, beside a player. */
export function TopTen<Path extends BoardPath>(
  props: BoardSource<Path> & { wholeBoard: string },
): ReactNode {
  const query = useBoard(props, { limit: PLACES });
  return (
    <Card title={t('Top ten')} icon={<Badge icon={Trophy} hue="sun" />} className={styles.card}>
      <Loaded query={query} failure={MESSAGES.leaderboardFailed}>
        {({ entries, me, ...page }) => (
          <>
            {entries.length === 0 && <Empty title={t('First place is free')} />}
            {entries.length > 0 && <LevelsNote page={{ entries, me, ...page }} />}
            <Rows entries={entries} myRank={me?.rank} unit="point" />
            {me && me.rank > PLACES && <MyRow me={me} unit="point" />}
            <ButtonLink tone="plain" to={props.wholeBoard}>
              {t('Whole board')}
            </ButtonLink>
          </>
        )}
      </Loaded>
    </Card>
  );
}
