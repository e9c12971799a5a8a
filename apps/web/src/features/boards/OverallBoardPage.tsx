import { listingPath, PAGES } from '@playloft/contracts';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Board } from '../../shared/boards/Board';
import { BoardLinks } from '../../shared/boards/BoardLinks';
import { FixedPageFrame } from '../../shared/FixedPageFrame';
import { ButtonLink } from '../../ui/Button';
import { PeriodBoard } from './PeriodBoard';

export function OverallBoardPage(): ReactNode {
  return (
    <FixedPageFrame
      page={PAGES.overallBoard}
      icon={Trophy}
      hue="sun"
      width="text"
      nav={<BoardLinks />}
    >
      <PeriodBoard>
        {(period) => (
          <Board
            key={period}
            path="games/get_leaderboard_userV2"
            request={{ period }}
            unit="coin"
            invitation={<ButtonLink to={listingPath('coin-games')}>Play for coins</ButtonLink>}
          />
        )}
      </PeriodBoard>
    </FixedPageFrame>
  );
}
