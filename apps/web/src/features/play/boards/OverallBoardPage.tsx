import { listingPath, PAGES, PLACES } from '@playloft/contracts';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '../../../messages';
import { Board } from '../../../shared/boards/Board';
import { BoardLinks } from '../../../shared/boards/BoardLinks';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { ButtonLink } from '../../../ui/Button';
import { Card, Muted } from '../../../ui/layout';
import { Tabs } from '../../../ui/Tabs';
import { PeriodBoard } from './PeriodBoard';

const RANKINGS = { places: t('Best this week'), coins: t('Most coins') };
const INVITATION = <ButtonLink to={listingPath('coin-games')}>{t('Play a game')}</ButtonLink>;

function WeeklyBoard(): ReactNode {
  return (
    <Card>
      <Board
        path="games/get_weekly_leaderboard"
        request={{}}
        unit="point"
        invitation={INVITATION}
      />
      <Muted>
        {t(
          'Each place on a game’s board this week earns points: 100 for first, 91 for second, 53 for tenth. Your {games} best games are added up.',
          { games: PLACES.games },
        )}
      </Muted>
    </Card>
  );
}

function CoinBoard(): ReactNode {
  return (
    <PeriodBoard>
      {(period) => (
        <Board
          key={period}
          path="games/get_leaderboard_userV2"
          request={{ period }}
          unit="coin"
          invitation={INVITATION}
        />
      )}
    </PeriodBoard>
  );
}

export function OverallBoardPage(): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  // Only coins have a choice of period.
  const ranking = parameters.has('period') ? 'coins' : 'places';
  return (
    <FixedPageFrame
      page={PAGES.overallBoard}
      icon={Trophy}
      hue="sun"
      width="text"
      nav={<BoardLinks />}
    >
      <Tabs
        label={t('Ranking by')}
        choices={RANKINGS}
        value={ranking}
        onChange={(chosen) =>
          setParameters(chosen === 'coins' ? { period: 'all' } : {}, { replace: true })
        }
      />
      {ranking === 'coins' ? <CoinBoard /> : <WeeklyBoard />}
    </FixedPageFrame>
  );
}
