import { type BoardPage, type BoardWindow, MESSAGES, PAGES } from '@playloft/contracts';
import { ChevronLeft, ChevronRight, LocateFixed } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../messages';
import { Button, ButtonLink, IconButton } from '../../ui/Button';
import { Countdown } from '../../ui/Countdown';
import { Stack } from '../../ui/layout';
import { rich } from '../../ui/rich';
import { Empty } from '../../ui/states';
import { Loaded } from '../api/Loaded';
import styles from './Board.module.css';
import { LevelsNote } from './LevelsNote';
import { Podium, PODIUM_PLACES } from './Podium';
import { MyRow, Rows, type Unit } from './Rows';
import { type BoardPath, type BoardSource, useBoard } from './useBoard';
import { useCircle } from './useCircle';

type View = Partial<Pick<BoardWindow, 'cursor' | 'around_me'>>;

const PAGE_SIZE = 20;

interface BoardProps<Path extends BoardPath> extends BoardSource<Path> {
  unit: Unit;
  /** Offered while nobody is on the board. */
  invitation?: ReactNode;
}

/** A ranking with its podium, paging and the player's own row. Key it by what it ranks. */
export function Board<Path extends BoardPath>(props: BoardProps<Path>): ReactNode {
  const { unit, invitation } = props;
  const [view, setView] = useState<View>({});
  const { friends, tabs } = useCircle(() => setView({}));
  const query = useBoard(props, { ...view, friends, limit: PAGE_SIZE });

  const nobody = friends ? (
    <Empty
      title={t('No friends here yet')}
      action={<ButtonLink to={PAGES.friends.path}>{t('Add friends')}</ButtonLink>}
    >
      {t('Neither you nor a friend is on this board.')}
    </Empty>
  ) : (
    <Empty title={t('First place is free')} action={invitation}>
      {t('Nobody is on this board yet.')}
    </Empty>
  );
  return (
    <>
      {tabs}
      <Loaded query={query} failure={MESSAGES.leaderboardFailed}>
        {(page) =>
          page.total === 0 ? nobody : <Standings page={page} unit={unit} onView={setView} />
        }
      </Loaded>
    </>
  );
}

interface StandingsProps {
  page: BoardPage;
  unit: Unit;
  onView: (view: View) => void;
}

function Standings({ page, unit, onView }: StandingsProps): ReactNode {
  const { entries, me, previous_cursor: previous, next_cursor: next, resets_at } = page;
  const onPodium = entries[0]?.rank === 1 ? PODIUM_PLACES : 0;
  const isMeShown = entries.some(({ rank }) => rank === me?.rank);

  return (
    <Stack>
      <LevelsNote page={page} />
      {onPodium > 0 && <Podium entries={entries} unit={unit} />}
      <Rows entries={entries} skip={onPodium} myRank={me?.rank} unit={unit} />
      {me && <MyRow me={me} unit={unit} />}
      <div className={styles.paging}>
        <p>
          {t('{total, plural, one {# player} other {# players}}', { total: page.total })}
          {resets_at && (
            <>
              {' · '}
              {rich((slot) =>
                t('starts afresh in {countdown}', {
                  countdown: slot(<Countdown until={resets_at} />),
                }),
              )}
            </>
          )}
        </p>
        {me && !isMeShown && (
          <Button tone="plain" onClick={() => onView({ around_me: true })}>
            <LocateFixed size={20} /> {t('Find me')}
          </Button>
        )}
        {(previous ?? next) && (
          <>
            <IconButton
              label={t('Previous page')}
              disabled={!previous}
              onClick={() => onView({ cursor: previous })}
            >
              <ChevronLeft />
            </IconButton>
            <IconButton
              label={t('Next page')}
              disabled={!next}
              onClick={() => onView({ cursor: next })}
            >
              <ChevronRight />
            </IconButton>
          </>
        )}
      </div>
    </Stack>
  );
}
